import { html } from "../ui/ui.js";
import { say, sayRich } from "../words/say.js";

/** Stands in for whatever would reach another phone. */
export function NeedsAServer() {
  return html`
    <p>${say("other_phones_need_server", "This app keeps its games on this phone alone. For friends on their own phones, you need a server.")}</p>
    <details>
      <summary>${say("how_to_get_server", "How to get one")}</summary>
      <p>${sayRich("get_server_steps", "Any laptop on your wifi can be one. Ask whoever gave you this link for the ohhell program, and in its folder run <b>python run.py</b>. Its page shows a code for the phones to scan.")}</p>
    </details>
  `;
}
