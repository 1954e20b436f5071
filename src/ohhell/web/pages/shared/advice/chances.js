// The coach's chances for single cards: that yours take tricks, and that the others hold theirs.

import { Card, Suit } from "../cards/card.js";
import { SUITS } from "../cards/card-names.js";
import { html } from "../ui/ui.js";
import { percent, rounded } from "../words/numbers.js";
import { say } from "../words/say.js";

/** @param {{chances: Record<string, number>}} props */
function Cards({ chances }) {
  return html`<ul>${Object.entries(chances).map(([card, chance]) => html`<li><${Card} card=${card} small />${chance > 1 ? say("tricks_from_copies", "{tricks} tricks", { tricks: rounded(chance, 1) }) : percent(chance)}</li>`)}</ul>`;
}

/** @param {{chances: Record<string, number>}} props */
export function CardChances({ chances }) {
  if (Object.keys(chances).length < 2) return null;
  return html`
    <div class="card-chances">
      <p class="note">${say("each_cards_chance", "Each card's chance of a trick:")}</p>
      <${Cards} chances=${chances} />
    </div>
  `;
}

/** @param {{rivals: Api.RivalView[]}} props */
export function Rivals({ rivals }) {
  return html`
    <details>
      <summary>${say("what_others_may_hold", "What the others may hold")}</summary>
      <p class="note">${say("rivals_guess", "A guess from their bids and cards: about how many of each suit, and any cards that stand out.")}</p>
      <ul class="rivals">
        ${rivals.map(
          ({ name, suits, voids, cards }) => html`
          <li>
            <b>${name}</b>
            <ul class="suit-lengths">
              ${Object.keys(SUITS).map((suit) => html`<li><${Suit} suit=${suit} />${voids.includes(suit) ? say("is_void", "void") : rounded(suits[suit], 1)}</li>`)}
            </ul>
            ${Object.keys(cards).length > 0 && html`<div class="card-chances"><${Cards} chances=${cards} /></div>`}
          </li>
        `,
        )}
      </ul>
    </details>
  `;
}
