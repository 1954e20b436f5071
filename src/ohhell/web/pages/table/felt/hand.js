import { Card, CardBack, Suit } from "../../shared/cards/card.js";
import { cardName, SUIT_TITLES, SUITS } from "../../shared/cards/card-names.js";
import { cardOf } from "../../shared/cards/jokers.js";
import { useSettings } from "../../shared/settings/settings.js";
import { classes, html, useSize, useState } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { percent } from "../../shared/words/numbers.js";
import { labels, say } from "../../shared/words/say.js";
import { useDragging } from "./dragging.js";
import { useSorting } from "./sorting.js";

/** The least of a card that shows, in pixels, so that a thumb can pick it out. */
const THUMB = { usual: 27, large: 44 };
const LIFT = 14;
const KEY = 44;

/** @typedef {{round: Api.RoundView, barred: View["barred"], lifted: Move | null, hinted?: Move, active: boolean, twice: boolean, onTap: (move: Move) => void}} Props */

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

/** @param {Api.RoundView} round */
function whyUnseen({ seat, phase, forehead, blind, has_bid }) {
  if (seat === null || phase === "over") return "";
  if (forehead)
    return say(
      "your_card_is_on_your_forehead",
      "Your card is on your forehead. Only the others can see it.",
    );
  if (!blind || !has_bid.includes(false)) return "";
  return say(
    "this_round_is_blind",
    "This round is blind. You see your cards once everyone has bid.",
  );
}

/** @param {Props & {chances?: Record<string, number>, onFlick: (card: string) => void, children: Children}} props */
export function Hand({
  round,
  barred,
  lifted,
  hinted,
  chances,
  active,
  twice,
  onTap,
  onFlick,
  children,
}) {
  const { ref, width } = useSize();
  const { largeCards } = useSettings();
  const [hand, moveTo] = useSorting(round);
  const [touched, setTouched] = useState("");
  const raised = hand.includes(touched) && cardOf(touched) === lifted ? touched : lifted;
  /** @param {string} copy @param {(card: string) => void} choose */
  function touch(copy, choose) {
    setTouched(copy);
    choose(cardOf(copy));
  }
  const usual = Math.max(60, Math.min(104, width / 5.5, innerHeight / 8.5));
  const card = Math.round(usual * (largeCards ? 1.25 : 1));
  const thumb = largeCards ? Math.max(THUMB.large, 0.58 * card) : THUMB.usual;
  const fit = Math.max(1, Math.floor(((width || innerWidth) - card) / thumb) + 1);
  // The height follows the cards dealt, not those left, so that the table does not jump about.
  const rows = Math.ceil(round.cards / fit);
  const perRow = Math.ceil(hand.length / Math.ceil(hand.length / fit || 1));
  const rowStep = card * (largeCards ? 1.12 : 0.82);
  const height = LIFT + card * 1.4 + (rows - 1) * rowStep;
  const step = Math.min(card + 6, (width - card) / Math.max(1, perRow - 1));
  const usedRows = Math.ceil(hand.length / perRow);
  const places = hand.map((_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, hand.length - row * perRow);
    const x = (width - card - (inRow - 1) * step) / 2 + (index % perRow) * step;
    return { x, y: LIFT + (row + (rows - usedRows) / 2) * rowStep };
  });

  const { drag, handlers } = useDragging(
    (pull) => {
      if (!hand.includes(pull.card)) return;
      const from = places[hand.indexOf(pull.card)];
      if (-pull.y > Math.abs(pull.x)) return touch(pull.card, onFlick);
      const gaps = places.map(({ x, y }) => Math.hypot(x - from.x - pull.x, y - from.y - pull.y));
      moveTo(pull.card, gaps.indexOf(Math.min(...gaps)));
    },
    (copy) => touch(copy, onTap),
  );

  /** @param {number} index */
  function styleAt(index) {
    const pull = drag?.card === hand[index] ? drag : { x: 0, y: 0 };
    const [x, y] = [places[index].x + pull.x, places[index].y + pull.y];
    return { "--x": `${x}px`, "--y": `${y}px`, "--share": index / hand.length };
  }

  const unseen = whyUnseen(round);
  return html`
    <div ref=${ref} class=${classes({ hand: true, active })} role="group" aria-label=${say("your_hand", "Your hand")} onKeyDown=${arrows}
      style=${{ minHeight: `${height}px`, "--card-width": `${card}px` }}>
      ${children}
      ${unseen && html`<div class="unseen-hand"><${CardBack} /><p>${unseen}</p></div>`}
      ${
        width > 0 &&
        hand.map((copy, index) => {
          const each = cardOf(copy);
          const copies = round.hand.filter((held) => held === each).length;
          const trump = each[1] === round.trump;
          const illegal = active && each in barred;
          const chance = chances && each in chances && percent(chances[each] / copies);
          const label = labels(
            cardName(each),
            trump && say("card_is_trump", "trump"),
            illegal && say("not_allowed_now", "not allowed now"),
            chance && say("card_takes_trick", "takes a trick {chance} of the time", { chance }),
          );
          return html`
          <button type="button" key="${round.number} ${copy}" data-move=${each} data-twice=${twice || undefined} style=${styleAt(index)}
            class=${classes({ legal: active && !illegal, illegal, hinted: hinted === each, dragged: drag?.card === copy })} aria-label=${label}
            aria-pressed=${raised === copy} ...${handlers(copy)}>
            <${Card} card=${each} trump=${trump} large=${largeCards} silent />
            ${chance && html`<span class="chance" aria-hidden="true">${chance}</span>`}
          </button>
        `;
        })
      }
    </div>
  `;
}

/** The bids, or the suits where trump is to be named. @param {Props} props */
export function Calls({ round, barred, lifted, hinted, active, twice, onTap }) {
  const { ref, width } = useSize();
  const naming = round.phase === "naming";
  /** @type {Move[]} */
  const moves = naming ? Object.keys(SUITS) : range(round.cards + 1);
  const fit = Math.max(1, Math.floor(((width || innerWidth) + 3) / (KEY + 3)));
  const columns = Math.ceil(moves.length / Math.ceil(moves.length / fit));
  return html`
    <div ref=${ref} class="calls" role="group" aria-label=${naming ? say("name_trump", "Name trump") : say("your_bid", "Your bid")} onKeyDown=${arrows}
      style=${{ "--columns": columns }}>
      ${moves.map((move) => {
        const illegal = active && move in barred;
        const label = naming
          ? SUIT_TITLES[move]
          : labels(
              say("make_bid", "Bid {bid}", { bid: move }),
              illegal && say("not_allowed", "not allowed"),
            );
        return html`
          <button type="button" key=${move} data-move=${move} data-twice=${twice || undefined} disabled=${!active} aria-label=${label}
            class=${classes({ legal: active && !illegal, illegal, hinted: hinted === move })} aria-pressed=${lifted === move}
            onClick=${() => onTap(move)}>
            ${naming ? html`<${Suit} suit=${move} silent />` : move}
          </button>
        `;
      })}
    </div>
  `;
}
