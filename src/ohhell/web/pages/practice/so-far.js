import { CardSign } from "../shared/cards/card.js";
import { trumpSentence } from "../shared/cards/card-names.js";
import { html } from "../shared/ui/ui.js";
import { sayRich } from "../shared/words/say.js";

/** What someone who sits down in mid-round would have seen: the trump, and the cards gone. @param {{view: View, round: Api.RoundView}} props */
export function SoFar({ view, round }) {
  const played = view.plays
    .slice(0, view.plays.length - round.trick.length)
    .map(([, card]) => card);
  const gone =
    round.phase === "playing" && played.length
      ? [...played, ...(round.turned ? [round.turned] : [])]
      : [];
  const cards = gone.map((card) => html`<span class="gone"><${CardSign} card=${card} /></span> `);
  return html`${trumpSentence(round)}${gone.length > 0 && html` <span class="all-gone">${sayRich("cards_gone", "Gone: {cards}", { cards })}</span>`}`;
}
