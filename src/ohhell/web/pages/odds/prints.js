import { inPocket } from "../shared/pocket/state.js";
import { downloadAnswer } from "../shared/server/files.js";
import { Field } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Problem } from "../shared/ui/page.js";
import { html, typed, useAction } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

const CHART_TYPES = inPocket ? ["pdf"] : ["png", "pdf"];
const LABELS = {
  message: say("postcard_message_label", "Message"),
  to: say("postcard_to", "To"),
  sender: say("postcard_from", "From"),
};

/** @param {{chart: Api.ChartQuery}} props */
export function Prints({ chart }) {
  const [texts, setTexts] = useVisitState("postcard", /** @type {Record<string, string>} */ ({}));
  const { run, error } = useAction();
  /** @param {string} file @param {Api.ChartQuery | Api.PostcardOrder} body */
  const fetchFile = (file, body) =>
    run(() => downloadAnswer(`oh-hell-${file}`, `/odds/${file}`, body));
  return html`
    <section class="paper">
      <h2>${say("chart_and_postcard", "The chart and the postcard")}</h2>
      <div class="buttons">
        ${CHART_TYPES.map(
          (type) => html`
          <button type="button" onClick=${fetchFile(`chart.${type}`, chart)}>${say("chart_as_format", "Chart as {format}", { format: type.toUpperCase() })}</button>
        `,
        )}
      </div>
      <details>
        <summary>${say("make_postcard", "Make a postcard")}</summary>
        ${Object.entries(LABELS).map(
          ([key, label]) => html`
          <${Field} label=${label}>
            <textarea rows="3" value=${texts[key] ?? ""} onInput=${typed((text) => setTexts({ ...texts, [key]: text }))}></textarea>
          <//>
        `,
        )}
        <button type="button" class="primary" onClick=${fetchFile("postcard.pdf", { rules: chart.rules, ...texts })}>${say("download_postcard", "Download the postcard")}</button>
      </details>
      <${Problem} text=${error} />
    </section>
  `;
}
