// A round with real cards, as far as it has been entered.

import { Card, Suit } from "../shared/cards/card.js";
import { cardName, SUITS } from "../shared/cards/card-names.js";
import { rankFace } from "../shared/cards/card-picker.js";
import { classes, html } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal, signed } from "../shared/words/numbers.js";
import { capital } from "../shared/words/phrases.js";
import { whoIs } from "./entries.js";

/** @typedef {{view: RealRoundView, entries: import("./entries.js").Entries}} Props */

/** @param {Props["entries"]} entries @param {number} seat */
const shortName = (entries, seat) => (seat === entries.seat ? "You" : ordinal(seat + 1));

/** Each seat, with its card in this trick and how its bid stands. @param {Props} props */
export function RealSeats({ view, entries }) {
  /** @param {number} seat */
  function standing(seat) {
    const bid = view.bids[seat];
    if (bid === null) return "to bid";
    return view.phase === "bidding" ? `bid ${bid}` : `${view.taken[seat]} of ${bid}`;
  }
  return html`
    <ol class="real-seats">
      ${range(view.bids.length).map((seat) => {
        const card = view.trick.find(([at]) => at === seat)?.[1];
        return html`
          <li class=${classes({ next: seat === view.to_move, won: seat === view.winner })}>
            <b>${shortName(entries, seat)}</b>
            ${view.phase !== "bidding" && html`<span class="place">${card && html`<${Card} card=${card} small trump=${card[1] === view.trump} />`}</span>`}
            <small>${standing(seat)}</small>
            ${view.points && html`<b>${signed(view.points[seat])}</b>`}
          </li>
        `;
      })}
    </ol>
  `;
}

/** Every entry, to be tapped if it is wrong. @param {Props & {onPick: (index: number) => void}} props */
export function Entered({ view, entries, onPick }) {
  const isCard = (/** @type {Move} */ move) => typeof move === "string" && !(move in SUITS);
  const all = view.moves.map(([seat, move], index) => ({ seat, move, index }));
  const cards = all.filter(({ move }) => isCard(move));
  const size = view.bids.length;
  const rows = [
    all.filter(({ move }) => !isCard(move)),
    ...range(Math.ceil(cards.length / size)).map((at) => cards.slice(at * size, (at + 1) * size)),
  ];
  /** @param {Move} move @returns {[Children, string]} */
  function shown(move) {
    if (typeof move === "number") return [move, `bid ${move}`];
    if (!isCard(move)) return [html`<${Suit} suit=${move} silent />`, `named ${SUITS[move]}`];
    const face = html`${rankFace(move[0])}<${Suit} suit=${move[1]} silent />`;
    return [face, `played the ${cardName(move)}`];
  }
  return html`
    <details>
      <summary>Correct an earlier bid or card</summary>
      ${rows.map(
        (row, at) => html`
        <fieldset>
          <legend>${at ? `Trick ${at}` : "The bids"}</legend>
          <div class="chips entered">
            ${row.map(({ seat, move, index }) => {
              const [face, did] = shown(move);
              return html`
                <button type="button" aria-label="${capital(whoIs(entries, seat))} ${did}" onClick=${() => onPick(index)}>
                  <small>${shortName(entries, seat)}</small><span>${face}</span>
                </button>
              `;
            })}
          </div>
        </fieldset>
      `,
      )}
    </details>
  `;
}
