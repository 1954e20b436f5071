// One error: the move made, the better one and why, and the table as its player saw it.

import { moveWords } from "../shared/advice/advice.js";
import { Card } from "../shared/cards/card.js";
import { trumpSentence } from "../shared/cards/card-names.js";
import { classes, html } from "../shared/ui/ui.js";
import { rounded } from "../shared/words/numbers.js";
import { labels, say, sayRich } from "../shared/words/say.js";

/** @type {Record<string, string>} */
const MARKS = {
  inaccuracy: `?! ${say("inaccuracy_title", "Inaccuracy")}`,
  mistake: `? ${say("mistake_title", "Mistake")}`,
  blunder: `?? ${say("blunder_title", "Blunder")}`,
};

/** @param {{decision: Api.Decision}} props */
export function MarkAndCost({ decision: { mark: kind, cost } }) {
  const mark = html`<b class="mark ${kind}">${MARKS[kind ?? ""]}</b>`;
  return html`<span>${sayRich("error_and_cost", "{mark}: {points} lost", { mark, points: rounded(cost, 1) })}</span>`;
}

/** @param {{decision: Api.Decision}} props */
export function BetterMove({ decision }) {
  const made = html`<b class="made">${moveWords(decision.move)}</b>`;
  const better = html`<b class="better">${moveWords(/** @type {Move} */ (decision.better))}</b>`;
  return html`
    <p>${sayRich("move_and_better_move", "The move was {made}. Better was {better}.", { made, better })}</p>
    <p>${decision.reason}</p>
    ${decision.detail && html`<details><summary>${say("what_was_wrong_with", "What was wrong with {move}", { move: moveWords(decision.move) })}</summary><p>${decision.detail}</p></details>`}
  `;
}

/** @param {{error: Api.ErrorView, decision: Api.Decision, names: string[], allHands: boolean}} props */
export function Scene({ error, decision, names, allHands }) {
  /** @param {string} card */
  const small = (card) => html`<${Card} card=${card} small trump=${card[1] === error.trump} />`;
  /** @param {Api.SeatAtError} seat */
  function standing({ seat, bid, taken }) {
    if (bid === null) return seat !== decision.seat && say("bid_not_known", "bid not known yet");
    return decision.phase === "playing"
      ? say("taken_of_bid", "{taken} of {bid}", { taken, bid })
      : say("seat_bid", "bid {bid}", { bid });
  }
  /** @param {Api.SeatAtError} seat */
  function row(seat) {
    const cards = allHands ? seat.hand : seat.seen;
    const isToMove = seat.seat === decision.seat;
    const held = cards.map((card, at) => {
      const [made, better] = [decision.move, decision.better].map(
        (move) => move === card && cards.indexOf(card) === at,
      );
      return html`<span class=${classes({ made, better })}>${small(card)}${(made || better) && html`<span aria-hidden="true">${better ? "✓" : "✗"}</span>`}</span>`;
    });
    return html`
      <li class=${classes({ "to-move": isToMove })}>
        <p><b><bdi>${names[seat.seat]}</bdi></b> <span class="note">${labels(standing(seat), isToMove && say("to_move", "to move"))}</span></p>
        ${seat.played && html`<div class="small-cards on-table"><span class="note">${say("has_played_card", "played")}</span>${small(seat.played)}</div>`}
        ${held.length > 0 && html`<div class="small-cards">${held}</div>`}
      </li>
    `;
  }
  return html`
    <p class="note">${trumpSentence(error)}</p>
    <ol class="scene">${error.seats.map(row)}</ol>
  `;
}
