import { inPocket } from "../shared/pocket/state.js";
import { downloadAnswer } from "../shared/server/files.js";
import { Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { ownZone } from "../shared/words/dates.js";
import { say } from "../shared/words/say.js";

/** Dates are to be this browser's days, wherever the server is. */
function zoneQuery() {
  const zone = ownZone();
  return zone ? `?${new URLSearchParams({ zone })}` : "";
}

/** @param {{path: string, types: string[], onDownload?: () => void}} props */
export function Exports({ path, types, onDownload }) {
  const { run, error } = useAction();
  const name = path === "/history" ? "history" : "game";
  /** A server's file may be huge, so the browser fetches it by the link. @param {string} type */
  function link(type) {
    const address = `${path}/export.${type}${zoneQuery()}`;
    const make = run(() => downloadAnswer(`oh-hell-${name}.${type}`, address).then(onDownload));
    return html`<a class="button" href=${inPocket ? location.hash : `/api${address}`} download onClick=${inPocket ? make : onDownload}>${type.toUpperCase()}</a>`;
  }
  return html`
    <div class="buttons" role="group" aria-label=${say("download", "Download")}>${types.map(link)}</div>
    <${Problem} text=${error} />
  `;
}
