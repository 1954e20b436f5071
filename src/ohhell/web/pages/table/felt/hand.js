import { Card, CardBack, Suit } from "../../shared/cards/card.js";
import { cardName, SUIT_TITLES, SUITS } from "../../shared/cards/card-names.js";
import { classes, html, useSize } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { labels, say } from "../../shared/words/say.js";

/** The least of a card that shows, in pixels, so that a thumb can pick it out. */
const THUMB = 32;
const LIFT = 14;

/** @typedef {{round: Api.RoundView, barred: View["barred"], lifted: Move | null, active: boolean, onTap: (move: Move) => void}} Props */

/** The arrow keys move between the buttons of a group. @param {KeyboardEvent} event */
function arrows(event) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  buttons
    .at((buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step) % buttons.length)
    ?.focus();
  event.preventDefault();
}

/** @param {Props & {children: Children}} props */
export function Hand({ round, barred, lifted, active, onTap, children }) {
  const { ref, width } = useSize();
  const card = Math.round(Math.max(62, Math.min(104, width / 6, innerHeight / 8.5)));
  const fit = Math.max(1, Math.floor((width - card) / THUMB) + 1);
  // The height follows the cards dealt, not those left, so that the table does not jump about.
  const rows = Math.ceil(round.cards / fit);
  const perRow = Math.ceil(round.hand.length / Math.ceil(round.hand.length / fit || 1));
  const rowStep = card * 0.82;
  const height = LIFT + card * 1.4 + (rows - 1) * rowStep;
  const step = Math.min(card + 6, (width - card) / Math.max(1, perRow - 1));
  const usedRows = Math.ceil(round.hand.length / perRow);

  /** @param {number} index */
  function place(index) {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, round.hand.length - row * perRow);
    const x = (width - card - (inRow - 1) * step) / 2 + (index % perRow) * step;
    return {
      "--x": `${x}px`,
      "--y": `${LIFT + (row + (rows - usedRows) / 2) * rowStep}px`,
      "--order": index,
    };
  }

  return html`
    <div ref=${ref} class=${classes({ hand: true, active })} role="group" aria-label=${say("your_hand", "Your hand")} onKeyDown=${arrows}
      style=${{ height: `${height}px`, "--card-width": `${card}px` }}>
      ${children}
      ${round.forehead && round.phase !== "over" && round.seat !== null && html`<div class="forehead"><${CardBack} /><p>${say("your_card_is_on_your_forehead", "Your card is on your forehead. Only the others can see it.")}</p></div>`}
      ${
        width > 0 &&
        round.hand.map((each, index) => {
          const trump = each[1] === round.trump;
          const illegal = active && each in barred;
          const label = labels(
            cardName(each),
            trump && say("card_is_trump", "trump"),
            illegal && say("not_allowed_now", "not allowed now"),
          );
          return html`
          <button type="button" key="${round.number} ${each}" data-move=${each} data-twice style=${place(index)}
            class=${classes({ legal: active && !illegal, illegal })} aria-label=${label}
            aria-pressed=${lifted === each} onClick=${() => onTap(each)}>
            <${Card} card=${each} trump=${trump} silent />
          </button>
        `;
        })
      }
    </div>
  `;
}

/** The bids, or the suits where trump is to be named. @param {Props} props */
export function Calls({ round, barred, lifted, active, onTap }) {
  const naming = round.phase === "naming";
  /** @type {Move[]} */
  const moves = naming ? Object.keys(SUITS) : range(round.cards + 1);
  const columns = Math.ceil(moves.length / Math.ceil(moves.length / 9));
  return html`
    <div class=${classes({ calls: true, many: moves.length > 18 })} role="group" aria-label=${naming ? say("name_trump", "Name trump") : say("your_bid", "Your bid")} onKeyDown=${arrows}
      style=${{ "--columns": columns, "--all": moves.length }}>
      ${moves.map((move) => {
        const illegal = active && move in barred;
        const label = naming
          ? SUIT_TITLES[move]
          : labels(
              say("make_bid", "Bid {bid}", { bid: move }),
              illegal && say("not_allowed", "not allowed"),
            );
        return html`
          <button type="button" key=${move} data-move=${move} data-twice disabled=${!active} aria-label=${label}
            class=${classes({ legal: active && !illegal, illegal })} aria-pressed=${lifted === move}
            onClick=${() => onTap(move)}>
            ${naming ? html`<${Suit} suit=${move} silent />` : move}
          </button>
        `;
      })}
    </div>
  `;
}
