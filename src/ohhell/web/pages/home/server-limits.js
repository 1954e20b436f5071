import { api, useApi } from "../shared/server/api.js";
import { Entry } from "../shared/ui/fields.js";
import { Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** The server's rate limits, which only its owner sees. */
export function Limits() {
  const { data: server } = useApi("/server");
  const { data: limits, reload } = useApi(server?.owner ? "/server/limits" : null);
  const { run, error } = useAction();
  if (!limits) return null;
  /** @param {Api.RateLimit} limit */
  const change = (limit) => (/** @type {string} */ text) =>
    run(async () => {
      // A number field also gives no text when it cannot read what was typed.
      if (!/^\d+$/.test(text))
        throw new Error(
          say("limit_needs_whole_number", "{limit} needs a whole number. It is still {value}.", {
            limit: limit.words,
            value: limit.per_minute,
          }),
        );
      await api("/server/limits", { [limit.name]: Number(text) });
      reload();
    })();
  return html`
    <details>
      <summary>${say("servers_limits_each_minute", "The server's limits, each a minute")}</summary>
      ${limits.map((limit) => html`<${Entry} label=${limit.words} type="number" value=${limit.per_minute} onChange=${change(limit)} />`)}
      <${Problem} text=${error} />
    </details>
  `;
}
