import { Card, Suit } from "../cards/card.js";
import { cardName, SUITS } from "../cards/card-names.js";
import { classes, html, useEffect, useState } from "../ui/ui.js";
import { percent, rounded } from "../words/numbers.js";
import { capital } from "../words/phrases.js";

const SHOWN_AT_FIRST = 4;
const UNUSUALLY_LONG = 4000;

/** @param {Move} move */
export function moveWords(move) {
  if (typeof move === "number") return `a bid of ${move}`;
  return SUITS[move] ?? `the ${cardName(move)}`;
}

/** A bid, a suit or a card, small. @param {{move: Move}} props */
export function MoveFace({ move }) {
  if (typeof move === "number")
    return html`<span class="move-face"><small>Bid</small>${move}</span>`;
  if (move in SUITS) return html`<span class="move-face"><${Suit} suit=${move} /></span>`;
  return html`<span class="move-face held"><${Card} card=${move} small /></span>`;
}

export function Thinking() {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), UNUSUALLY_LONG);
    return () => clearTimeout(timer);
  }, []);
  return html`<p role="status">The coach is thinking… ${long && "The very first time, this can take a minute."}</p>`;
}

/** The chance of each number of tricks. @param {{advised: AdvisedMove}} props */
function Tricks({ advised: { tricks, move } }) {
  const likely = tricks.map((chance, at) => chance >= 0.005 || at === move);
  const [first, last] = [likely.indexOf(true), likely.lastIndexOf(true)];
  return html`
    <ol class="tricks-chart" aria-label="The tricks that you take, having bid ${move}">
      ${tricks.slice(first, last + 1).map(
        (chance, at) => html`
        <li class=${first + at === move ? "aim" : ""}>
          <small>${percent(chance)}</small>
          <span style=${{ height: `${44 * chance}px` }}></span>
          <b><span class="unseen">for </span>${first + at}</b>
        </li>
      `,
      )}
      <li class="note">tricks</li>
    </ol>
  `;
}

/** Every move, best first. @param {{advice: Advice, chosen?: Move}} props */
export function AdviceList({ advice: { moves, notes }, chosen }) {
  const [all, setAll] = useState(false);
  const shown = moves.filter((each, at) => all || at < SHOWN_AT_FIRST || each.move === chosen);
  const tied = moves.filter((each) => each.rank === 1).length > 1;
  return html`
    ${notes.map((note) => html`<p class="inset"><b>${note}</b></p>`)}
    <ol class="advice">
      ${shown.map((each, at) => {
        const labels = [
          each.rank === 1 && (tied ? "equal best" : "best"),
          each.rank > 1 && each.rank === shown[at - 1].rank && "equal to the one above",
          each.move === chosen && "your choice",
        ];
        const label = capital(labels.filter(Boolean).join(", "));
        return html`
          <li class=${classes({ best: each.rank === 1 })}>
            <${MoveFace} move=${each.move} />
            <div>
              ${label && html`<b class="label">${label}</b>`}
              <p>${each.reason}</p>
              <p class="note">
                ${rounded(each.points, 1)} points · makes the bid ${percent(each.make)}${each.win !== null && ` · wins the game ${percent(each.win)}`}
              </p>
              ${typeof each.move === "number" && (at < 2 || all) && html`<${Tricks} advised=${each} />`}
            </div>
          </li>
        `;
      })}
    </ol>
    ${shown.length < moves.length && html`<button type="button" onClick=${() => setAll(true)}>Show all ${moves.length}</button>`}
  `;
}
