import { inPocket } from "../shared/pocket/state.js";
import { downloadAnswer, forThisReader } from "../shared/server/files.js";
import { Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** @param {{path: string, types: string[], onDownload?: () => void}} props */
export function Exports({ path, types, onDownload }) {
  const { run, error } = useAction();
  const name = path === "/history" ? "history" : "game";
  /** A server's file may be huge, so the browser fetches it by the link. @param {string} type */
  function link(type) {
    const address = `${path}/export.${type}?${forThisReader()}`;
    const kind = type.toUpperCase();
    const make = run(() => downloadAnswer(`oh-hell-${name}.${type}`, address).then(onDownload));
    return html`<a class="button" href=${inPocket ? location.hash : `/api${address}`} download onClick=${inPocket ? make : onDownload}>${type === "pdf" ? `${say("print", "Print")} (${kind})` : kind}</a>`;
  }
  return html`
    <div class="buttons" role="group" aria-label=${say("download", "Download")}>${types.map(link)}</div>
    <${Problem} text=${error} />
  `;
}
