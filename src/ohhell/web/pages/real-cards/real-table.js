// A round with real cards, as far as it has been entered.

import { Card, CardSign, Suit } from "../shared/cards/card.js";
import { cardName, SUITS } from "../shared/cards/card-names.js";
import { classes, html } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal, signed } from "../shared/words/numbers.js";
import { say } from "../shared/words/say.js";

/** @typedef {{view: Api.RealRoundView, entries: import("./entries.js").Entries}} Props */

/** @param {Props["entries"]} entries @param {number} seat */
const shortName = (entries, seat) =>
  seat === entries.seat ? say("you_title", "You") : ordinal(seat + 1);

/** Each seat, with its card in this trick and how its bid stands. @param {Props} props */
export function RealSeats({ view, entries }) {
  /** @param {number} seat */
  function standing(seat) {
    const bid = view.bids[seat];
    if (bid === null) return say("yet_to_bid", "to bid");
    return view.phase === "bidding"
      ? say("seat_bid", "bid {bid}", { bid })
      : say("taken_of_bid", "{taken} of {bid}", { taken: view.taken[seat], bid });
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

/** @param {Move} move */
const isCard = (move) => typeof move === "string" && !(move in SUITS);

/** @param {Move} move */
function faceOf(move) {
  if (typeof move === "number") return move;
  if (!isCard(move)) return html`<${Suit} suit=${move} silent />`;
  return html`<${CardSign} card=${move} silent />`;
}

/** @param {Props["entries"]} entries @param {number} seat @param {Move} move */
function entryLabel(entries, seat, move) {
  const [yours, nth] = [seat === entries.seat, ordinal(seat + 1)];
  if (typeof move === "number")
    return yours
      ? say("entered_your_bid", "You bid {bid}", { bid: move })
      : say("entered_bid", "The {nth} player bid {bid}", { nth, bid: move });
  const suit = SUITS[move];
  if (suit)
    return yours
      ? say("entered_your_trump", "You named {suit}", { suit })
      : say("entered_trump", "The {nth} player named {suit}", { nth, suit });
  const card = cardName(move);
  return yours
    ? say("entered_your_card", "You played the {card}", { card })
    : say("entered_card", "The {nth} player played the {card}", { nth, card });
}

/** Every entry, to be tapped if it is wrong. @param {Props & {onPick: (index: number) => void}} props */
export function Entered({ view, entries, onPick }) {
  const all = view.moves.map(([seat, move], index) => ({ seat, move, index }));
  const cards = all.filter(({ move }) => isCard(move));
  const size = view.bids.length;
  const rows = [
    all.filter(({ move }) => !isCard(move)),
    ...range(Math.ceil(cards.length / size)).map((at) => cards.slice(at * size, (at + 1) * size)),
  ];
  return html`
    <details>
      <summary>${say("correct_earlier_bid_or_card", "Correct an earlier bid or card")}</summary>
      ${rows.map(
        (row, at) => html`
        <fieldset>
          <legend>${at ? say("trick_number", "Trick {number}", { number: at }) : say("bids", "The bids")}</legend>
          <div class="chips entered">
            ${row.map(
              ({ seat, move, index }) => html`
                <button type="button" aria-label=${entryLabel(entries, seat, move)} onClick=${() => onPick(index)}>
                  <small>${shortName(entries, seat)}</small><span>${faceOf(move)}</span>
                </button>
              `,
            )}
          </div>
        </fieldset>
      `,
      )}
    </details>
  `;
}
