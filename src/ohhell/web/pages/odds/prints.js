import { inPocket } from "../shared/pocket/state.js";
import { downloadAnswer } from "../shared/server/files.js";
import { Disclosure, Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Postcard } from "./postcard.js";

const CHART_TYPES = inPocket ? ["pdf"] : ["png", "pdf"];

/** @param {{chart: Api.ChartOrder}} props */
export function Prints({ chart }) {
  const { run, error } = useAction();
  const fetchFile = (/** @type {string} */ file) =>
    run(() => downloadAnswer(`oh-hell-${file}`, `/odds/${file}`, chart));
  return html`
    <section class="paper">
      <h2>${say("chart_and_postcard", "The chart and the postcard")}</h2>
      <div class="buttons">
        ${CHART_TYPES.map(
          (type) => html`
          <button type="button" onClick=${fetchFile(`chart.${type}`)}>${say("chart_as_format", "Chart as {format}", { format: type.toUpperCase() })}</button>
        `,
        )}
      </div>
      <${Problem} text=${error} />
      <${Disclosure} title=${say("make_postcard", "Make a postcard")} name="postcard-form"><${Postcard} chart=${chart} /><//>
    </section>
  `;
}
