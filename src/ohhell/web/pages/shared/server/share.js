import { NeedsAServer } from "../pocket/needs-a-server.js";
import { inPocket } from "../pocket/state.js";
import { CopyButton } from "../ui/buttons.js";
import { html } from "../ui/ui.js";
import { say } from "../words/say.js";
import { useApi } from "./api.js";
import { StartSharing, useSharing } from "./far-away.js";
import { AddressPicker, LetPhonesIn } from "./home-network.js";

const ON_THIS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** The address by which other phones reach the server, if they can. @param {{lan: string[]}} server */
const baseForOthers = (server) => (ON_THIS_COMPUTER ? server.lan[0] : `${location.origin}/`);

/** For a link that carries all that it needs, and so opens at any address of this app. */
export function useOwnAddress() {
  const { data: server } = useApi(inPocket ? null : "/server");
  const sharing = useSharing();
  return sharing?.link || (server && baseForOthers(server)) || location.origin + location.pathname;
}

/** A link to a screen, and its QR code, for other people's phones. @param {{path: string}} props */
export function Share({ path }) {
  const { data: server, reload } = useApi("/server");
  const sharing = useSharing();
  if (inPocket) return html`<${NeedsAServer} />`;
  if (!server) return null;
  const nearby = baseForOthers(server);
  const base = nearby ?? sharing?.link;
  const link = `${base ?? `${location.origin}/`}#${path}`;
  const far = sharing?.link && `${sharing.link}#${path}`;
  return html`
    <div class="share">
      ${base && html`<img src="/api/qr.svg?text=${encodeURIComponent(link)}" alt=${say("qr_code_of_link", "A QR code of the link")} />`}
      <p class="link">${link}</p>
      ${base && link !== far && html`<${CopyButton} text=${link} />`}
      ${!base && html`<p>${say("link_closed_to_phones", "For now, only this computer can open that link.")}</p>`}
      ${!nearby && server.owner && html`<${LetPhonesIn} onChange=${reload} />`}
      ${nearby && server.owner && ON_THIS_COMPUTER && html`<${AddressPicker} onChange=${reload} />`}
      ${
        !base &&
        !server.owner &&
        html`
        <p>${say("owner_lets_phones_in", "To let phones join, open the owner's link that ohhell printed when it started.")}</p>
      `
      }
      ${far && far !== link && html`<p>${say("link_for_far_away", "For far-away friends:")}</p><p class="link">${far}</p>`}
      ${far && html`<${CopyButton} text=${far} label=${say("copy_for_far_away", "Copy the link for far-away friends")} />`}
      ${sharing?.problem && html`<p class="problem">${sharing.problem}</p>`}
      ${server.owner && sharing && html`<${StartSharing} sharing=${sharing} />`}
    </div>
  `;
}

/** The code of a table or a night, and its link. @param {{code: string}} props */
export function Invitation({ code }) {
  return html`${!inPocket && html`<p class="code">${code}</p>`}<${Share} path="/join/${code}" />`;
}
