import { Card } from "../shared/cards/card.js";
import { cardName } from "../shared/cards/card-names.js";
import { RANKS, rankFace, suitChoices } from "../shared/cards/card-picker.js";
import { TrumpChips, TurnedRank } from "../shared/cards/trump-choice.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { Chips, Field } from "../shared/ui/fields.js";
import { go, keepForVisit } from "../shared/ui/navigation.js";
import { html, typed, useState } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { heardFirst, seatedAt } from "./entries.js";

/**
 * All that is known before your own bid.
 * @param {{entries: import("./entries.js").Entries, choices: Choices, rules: Keys, sealed: boolean,
 *   choice: import("../shared/cards/trump-choice.js").Trump, change: import("./entries.js").Change}} props
 */
export function HandForm({ entries, choices, rules, sealed, choice, change }) {
  const { hand, players, seat, bids } = entries;
  const [suit, setSuit] = useState("S");
  const [hadMore] = useState(Boolean(entries.turnedRank || entries.scores || entries.toCome));
  /** @param {string} card */
  const toggle = (card) =>
    change({ hand: hand.includes(card) ? hand.filter((each) => each !== card) : [...hand, card] });
  /** The odds page starts from this table, not from the rules last played. @param {Event} click */
  function askOdds(click) {
    const { trump, insists, turnedRank } = entries;
    const heard = Object.fromEntries(Object.entries(bids).filter(([, bid]) => bid <= 1));
    click.preventDefault();
    go("/odds");
    keepForVisit("odds", { rules, players, seat, bids: heard, trump, insists, turnedRank });
  }
  return html`
    <section class="paper" aria-label="Your question">
      <${Chips} label="Your cards: pick a suit" value=${suit} choices=${suitChoices()} onChange=${setSuit} />
      <div class="chips" role="group" aria-label="Your cards of that suit">
        ${RANKS.map(
          (rank) => html`
          <button type="button" aria-label=${cardName(rank + suit)} aria-pressed=${hand.includes(rank + suit)}
            onClick=${() => toggle(rank + suit)}>${rankFace(rank)}</button>
        `,
        )}
      </div>
      <div class="small-cards dealt">${hand.map((card) => html`<${Card} card=${card} small trump=${card[1] === choice.trump} />`)}</div>
      ${rules.forehead && hand.length <= 1 && html`<p class="note">With one card on your forehead, ask the <a href="#/odds" onClick=${askOdds}>one-card odds</a>.</p>`}
      <${TrumpChips} choice=${choice} onChange=${change} />
      <${Chips} label="Players" value=${players} choices=${range(9).map((at) => [at + 2, at + 2])}
        onChange=${(/** @type {number} */ size) => change({ players: size, ...seatedAt(entries, Math.min(seat, size - 1)) })} />
      <${Chips} label=${sealed ? "You play" : "You bid"} value=${seat} choices=${range(players).map((at) => [at, ordinal(at + 1)])}
        onChange=${(/** @type {number} */ at) => change(seatedAt(entries, at))} />
      ${heardFirst(entries, sealed).map(
        (at) => html`
        <${Chips} label="The ${ordinal(at + 1)} bid" value=${bids[at]} choices=${range(hand.length + 1).map((bid) => [bid, bid])}
          onChange=${(/** @type {number} */ bid) => change({ bids: { ...bids, [at]: bid } })} />
      `,
      )}
      <${RulesMenu} choices=${choices} rules=${rules} onChange=${(/** @type {Keys} */ picked) => change({ rules: picked, insists: false })} />
      <details open=${hadMore}>
        <summary>${choice.mayBeTurned ? "The turned card and the scores" : "The scores"}</summary>
        <${TurnedRank} choice=${choice} onChange=${change} />
        <${Field} label="The totals, in bidding order"><input value=${entries.scores} placeholder="100, 105, 80, 92" onInput=${typed((scores) => change({ scores }))} /><//>
        <${Field} label="The cards in each round after this one"><input value=${entries.toCome} placeholder="2, 1" onInput=${typed((toCome) => change({ toCome }))} /><//>
      </details>
    </section>
  `;
}
