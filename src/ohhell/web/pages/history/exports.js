import { html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** Dates are to be this browser's days, wherever the server is. */
function zoneQuery() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const isNamed = /^[A-Z]/.test(timeZone ?? "") && timeZone !== "Etc/Unknown";
  return isNamed ? `?${new URLSearchParams({ zone: timeZone })}` : "";
}

/** @param {{path: string, types: string[], onDownload?: () => void}} props */
export function Exports({ path, types, onDownload }) {
  const query = zoneQuery();
  return html`
    <div class="buttons" role="group" aria-label=${say("download", "Download")}>
      ${types.map((type) => html`<a class="button" href="/api${path}/export.${type}${query}" download onClick=${onDownload}>${type.toUpperCase()}</a>`)}
    </div>
  `;
}
