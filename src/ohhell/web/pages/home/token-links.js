// Links that carry a token. Each hands it to the server, and then replaces its own address, which
// keeps the token out of the browser's history.

import { useOwnApi } from "../shared/server/api.js";
import { goInstead } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useEffect } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** @param {{route: string, token: string, next: string}} props */
function Claim({ route, token, next }) {
  const claim = useOwnApi(route, { token });
  const claimed = !claim.pending && !claim.error;
  useEffect(() => {
    if (claimed) goInstead(next);
  }, [claimed]);
  return html`<${Page} title=${say("opening_link", "Opening the link")}><${Awaited} request=${claim} /><//>`;
}

/** @param {{argument: string}} props */
export function Owner({ argument }) {
  return html`<${Claim} route="/server/owner" token=${argument} next="/" />`;
}

/** @param {{argument: string}} props */
export function Follow({ argument }) {
  const [id, token = ""] = argument.split(".");
  return html`<${Claim} route="/pads/${id}/keys" token=${token} next="/pad/${id}" />`;
}

/** @param {{argument: string}} props */
export function Seat({ argument }) {
  const [id, token = ""] = argument.split(".");
  return html`<${Claim} route="/tables/${id}/keys" token=${token} next="/table/${id}" />`;
}
