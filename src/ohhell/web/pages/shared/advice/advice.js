import { Card, Suit } from "../cards/card.js";
import { cardName, SUITS } from "../cards/card-names.js";
import { ShowAll } from "../ui/buttons.js";
import { classes, html, useEffect, useState } from "../ui/ui.js";
import { percent, rounded } from "../words/numbers.js";
import { say, sayRich } from "../words/say.js";
import { CardChances, Rivals } from "./chances.js";

const SHOWN_AT_FIRST = 4;
const UNUSUALLY_LONG = 4000;

/** @param {Move} move */
export function moveWords(move) {
  if (typeof move === "number") return say("bid_of_bid", "a bid of {bid}", { bid: move });
  return SUITS[move] ?? say("the_card", "the {card}", { card: cardName(move) });
}

/** A bid, a suit or a card, small. @param {{move: Move}} props */
function MoveFace({ move }) {
  if (typeof move === "number")
    return html`<span class="move-face"><small>${say("bid_heading", "Bid")}</small>${move}</span>`;
  if (move in SUITS) return html`<span class="move-face"><${Suit} suit=${move} /></span>`;
  return html`<span class="move-face held"><${Card} card=${move} small /></span>`;
}

export function Thinking() {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), UNUSUALLY_LONG);
    return () => clearTimeout(timer);
  }, []);
  return html`<p role="status">${say("coach_is_thinking", "The coach is thinking…")} ${long && say("coach_slow_at_first", "The very first time, this can take a minute.")}</p>`;
}

/** The chance of each number of tricks. @param {{advised: Api.AdvisedMoveView}} props */
function Tricks({ advised: { tricks, move } }) {
  const likely = tricks.map((chance, at) => chance >= 0.005 || at === move);
  const [first, last] = [likely.indexOf(true), likely.lastIndexOf(true)];
  return html`
    <ol class="tricks-chart" aria-label=${say("tricks_that_you_take", "The tricks that you take, having bid {bid}", { bid: move })}>
      ${tricks.slice(first, last + 1).map(
        (chance, at) => html`
        <li class=${first + at === move ? "aim" : ""}>
          <small>${percent(chance)}</small>
          <span style=${{ height: `${44 * chance}px` }}></span>
          <b>${sayRich("chance_for_tricks", "<unseen>for </unseen>{tricks}", { tricks: first + at })}</b>
        </li>
      `,
      )}
      <li class="note">${say("tricks_axis", "tricks")}</li>
    </ol>
  `;
}

/** @param {Api.AdvisedMoveView} advised @param {{tied: boolean, asAbove: boolean, chosen: boolean}} standing */
function labelOf({ rank }, { tied, asAbove, chosen }) {
  if (rank === 1 && tied)
    return chosen
      ? say("equal_best_your_choice", "Equal best, your choice")
      : say("equal_best", "Equal best");
  if (rank === 1)
    return chosen ? say("best_your_choice", "Best, your choice") : say("best", "Best");
  if (asAbove)
    return chosen
      ? say("as_above_your_choice", "Equal to the one above, your choice")
      : say("as_above", "Equal to the one above");
  return chosen ? say("your_choice", "Your choice") : "";
}

/** @param {Api.AdvisedMoveView} advised */
function outlook({ points, make, win }) {
  return [
    say("expected_points", "{points} points", { points: rounded(points, 1) }),
    say("makes_bid_chance", "makes the bid {chance}", { chance: percent(make) }),
    ...(win === null
      ? []
      : [say("wins_game_chance", "wins the game {chance}", { chance: percent(win) })]),
  ].join(" · ");
}

/** Every move, best first. @param {{advice: Api.AdviceView, chosen?: Move}} props */
export function AdviceList({ advice: { moves, notes, rivals }, chosen }) {
  const [all, setAll] = useState(false);
  const shown = moves.filter((each, at) => all || at < SHOWN_AT_FIRST || each.move === chosen);
  const tied = moves.filter((each) => each.rank === 1).length > 1;
  return html`
    ${notes.map((note) => html`<p class="inset"><b>${note}</b></p>`)}
    <ol class="advice">
      ${shown.map((each, at) => {
        const asAbove = each.rank === shown[at - 1]?.rank;
        const label = labelOf(each, { tied, asAbove, chosen: each.move === chosen });
        return html`
          <li class=${classes({ best: each.rank === 1 })}>
            <${MoveFace} move=${each.move} />
            <div>
              ${label && html`<b class="label">${label}</b>`}
              ${each.reason !== shown[at - 1]?.reason && html`<p>${each.reason}</p>`}
              <p class="note">${outlook(each)}</p>
            </div>
            ${at === 0 && html`<${CardChances} chances=${each.cards} />`}
            <details>
              <summary>${say("more_about_move", "More about {move}", { move: moveWords(each.move) })}</summary>
              <p>${each.detail}</p>
              ${at > 0 && html`<${CardChances} chances=${each.cards} />`}
              ${typeof each.move === "number" && html`<${Tricks} advised=${each} />`}
            </details>
          </li>
        `;
      })}
    </ol>
    <${ShowAll} shown=${shown.length} total=${moves.length} onClick=${() => setAll(true)} />
    ${rivals?.length ? html`<${Rivals} rivals=${rivals} />` : null}
  `;
}
