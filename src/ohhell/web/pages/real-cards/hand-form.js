import { Card } from "../shared/cards/card.js";
import { cardName, rankFace } from "../shared/cards/card-names.js";
import { RANKS, suitChoices } from "../shared/cards/card-picker.js";
import { copiesOf, JOKER_TITLES, jokersIn } from "../shared/cards/jokers.js";
import { TrumpChips, TurnedRank } from "../shared/cards/trump-choice.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { PlayersChips, SeatChips } from "../shared/rules/seat-chips.js";
import { Chips, Field } from "../shared/ui/fields.js";
import { go, keepForVisit } from "../shared/ui/navigation.js";
import { html, typed, useState } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { say, sayRich } from "../shared/words/say.js";
import { heardFirst, seatedAt } from "./entries.js";

/**
 * All that is known before your own bid.
 * @param {{entries: import("./entries.js").Entries, choices: Api.RuleChoices, rules: Api.RulesJson, sealed: boolean,
 *   choice: import("../shared/cards/trump-choice.js").Trump, change: import("./entries.js").Change}} props
 */
export function HandForm({ entries, choices, rules, sealed, choice, change }) {
  const { hand, players, seat, bids } = entries;
  const [suit, setSuit] = useState("S");
  const [hadMore] = useState(Boolean(entries.turnedRank || entries.scores || entries.toCome));
  /** Each tap adds a copy while the deck has more, and the next takes them all out. @param {string} card @param {string} face */
  function cardButton(card, face) {
    const others = hand.filter((each) => each !== card);
    const held = hand.length - others.length;
    const tap = () => change({ hand: held < copiesOf(rules, card) ? [...hand, card] : others });
    const times = held > 1 ? ` ×${held}` : "";
    return html`<button type="button" aria-label=${cardName(card) + times} aria-pressed=${held > 0} onClick=${tap}>${face}${times}</button>`;
  }
  /** @param {import("../shared/rules/seat-chips.js").Place} place */
  const sit = (place) => change({ players: place.players, ...seatedAt(entries, place.seat) });
  /** The odds page starts from this table, not from the rules last played. @param {Event} click */
  function askOdds(click) {
    const { trump, insists, turnedRank } = entries;
    const heard = Object.fromEntries(Object.entries(bids).filter(([, bid]) => bid <= 1));
    click.preventDefault();
    go("/odds");
    keepForVisit("odds", { rules, players, seat, bids: heard, trump, insists, turnedRank });
  }
  /** @param {Children} words */
  const oddsLink = (words) => html`<a href="#/odds" onClick=${askOdds}>${words}</a>`;
  return html`
    <section class="paper" aria-label=${say("your_question", "Your question")}>
      <${Chips} label=${say("pick_a_suit", "Your cards: pick a suit")} value=${suit} choices=${suitChoices()} onChange=${setSuit} />
      <div class="chips" role="group" aria-label=${say("your_cards_of_that_suit", "Your cards of that suit")}>
        ${RANKS.map((rank) => cardButton(rank + suit, rankFace(rank)))}
        ${jokersIn(rules).map((joker) => cardButton(joker, JOKER_TITLES[joker]))}
      </div>
      ${(rules.decks === 2 || jokersIn(rules).length > 0) && html`<p class="note">${say("tap_again_for_a_copy", "Tap a card again if you hold another like it.")}</p>`}
      <div class="small-cards dealt">${hand.map((card) => html`<${Card} card=${card} small trump=${card[1] === choice.trump} />`)}</div>
      ${rules.forehead && hand.length <= 1 && html`<p class="note">${sayRich("forehead_odds_link", "With one card on your forehead, ask the <link>one-card odds</link>.", { link: oddsLink })}</p>`}
      <${TrumpChips} choice=${choice} onChange=${change} />
      <${PlayersChips} place=${entries} rules=${rules} onChange=${sit} />
      <${SeatChips} place=${entries} rules=${rules} onChange=${sit} />
      ${heardFirst(entries, sealed).map(
        (at) => html`
        <${Chips} label=${say("nth_bid_label", "The {nth} bid", { nth: ordinal(at + 1) })} value=${bids[at]} choices=${range(hand.length + 1).map((bid) => [bid, bid])}
          onChange=${(/** @type {number} */ bid) => change({ bids: { ...bids, [at]: bid } })} />
      `,
      )}
      <${RulesMenu} choices=${choices} rules=${rules} onChange=${(/** @type {Api.RulesJson} */ picked) => change({ rules: picked, insists: false })} />
      <details open=${hadMore}>
        <summary>${choice.mayBeTurned ? say("turned_card_and_scores", "The turned card and the scores") : say("the_scores", "The scores")}</summary>
        <${TurnedRank} choice=${choice} onChange=${change} />
        <${Field} label=${say("totals_in_bidding_order", "The totals, in bidding order")}><input value=${entries.scores} placeholder="100, 105, 80, 92" onInput=${typed((scores) => change({ scores }))} /><//>
        <${Field} label=${say("rounds_after_this_one", "The cards in each round after this one")}><input value=${entries.toCome} placeholder="2, 1" onInput=${typed((toCome) => change({ toCome }))} /><//>
      </details>
    </section>
  `;
}
