import { useApi } from "../shared/server/api.js";
import { downloadAnswer } from "../shared/server/files.js";
import { Field } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, typed, useAction, useEffect, useMemo, useSettled } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

const LABELS = {
  message: say("postcard_message_label", "Message"),
  to: say("postcard_to", "To"),
  sender: say("postcard_from", "From"),
};

/** @param {{side: string, order: Api.PostcardOrder, title: string}} props */
function Side({ side, order, title }) {
  const request = useApi(`/odds/postcard/${side}.svg`, useSettled(order));
  const picture = /** @type {Blob | null} */ (request.error ? null : request.earlier);
  const address = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  return html`
    <div class="postcard-side ${side}">
      ${address ? html`<img src=${address} alt=${title} />` : html`<${Awaited} request=${request} />`}
    </div>
  `;
}

/** @param {{chart: Api.ChartOrder}} props */
export function Postcard({ chart }) {
  const [texts, setTexts] = useVisitState("postcard", /** @type {Record<string, string>} */ ({}));
  const { run, error } = useAction();
  const fetchCard = run(() =>
    downloadAnswer("oh-hell-postcard.pdf", "/odds/postcard.pdf", { ...chart, ...texts }),
  );
  return html`
    <div class="postcard">
      <${Side} side="front" order=${chart} title=${say("postcard_front", "The front of the card, with the chart")} />
      <${Side} side="back" order=${texts} title=${say("postcard_back", "The back of the card, with the message and the addresses")} />
    </div>
    ${Object.entries(LABELS).map(
      ([key, label]) => html`
      <${Field} label=${label}>
        <textarea rows="3" value=${texts[key] ?? ""} onInput=${typed((text) => setTexts({ ...texts, [key]: text }))}></textarea>
      <//>
    `,
    )}
    <p>${say("postcard_printing", "Print it on card, on both sides, at actual size or 100%. Then trim 1/8 inch (3 mm) from each edge of the 6¼ × 4¼ inch page, to leave 6 × 4.")}</p>
    <button type="button" class="primary" onClick=${fetchCard}>${say("download_postcard", "Download the postcard")}</button>
    <${Problem} text=${error} />
  `;
}
