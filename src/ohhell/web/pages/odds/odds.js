import { useApi } from "../shared/server/api.js";
import { recall } from "../shared/settings/storage.js";
import { Chips } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Guide } from "./guide.js";
import { OneCard } from "./one-card.js";
import { question } from "./question.js";
import { TwoCards } from "./two-cards.js";

/** @typedef {import("./question.js").OddsForm} OddsForm */

/** The pad knows this round's trump better than the rules do. */
function filledInByThePad() {
  const form = recall("odds", /** @type {Partial<OddsForm>} */ ({}));
  return { ...form, insists: Boolean(form.trump) };
}

/** By the cards in a hand. The last is for any more. */
const SCREENS = [
  { chip: "1", title: say("one_card_odds", "One-card odds"), Screen: OneCard },
  { chip: "2", title: say("two_card_chart", "Two-card chart"), Screen: TwoCards },
  {
    chip: say("three_or_more", "3 or more"),
    title: say("bidding_guide", "Bidding guide"),
    Screen: Guide,
  },
];

/** With an argument, it is the pad that filled the form in. @param {{argument: string}} props */
export function Odds({ argument: padId }) {
  const request = useApi("/rules");
  const [{ shown }, show] = useVisitState("odds-screen", { shown: 0 });
  const { title, Screen } = SCREENS[shown];
  return html`
    <${Page} title=${title} wide back=${padId ? { path: `/pad/${padId}`, label: say("score_pad", "Score pad") } : undefined}>
      ${
        !padId &&
        html`
      <div class="paper">
        <${Chips} label=${say("cards_each", "Cards each")} value=${shown} choices=${SCREENS.map(({ chip }, at) => [at, chip])}
          onChange=${(/** @type {number} */ at) => show({ shown: at })} />
      </div>
      `
      }
      ${request.data ? html`<${Screen} choices=${request.data} filledIn=${padId ? filledInByThePad() : {}} />` : html`<${Awaited} request=${request} />`}
    <//>
  `;
}
