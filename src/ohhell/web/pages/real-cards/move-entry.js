import { Card, Suit } from "../shared/cards/card.js";
import { cardName, rankFace, SUIT_TITLES } from "../shared/cards/card-names.js";
import { RANKS, suitChoices } from "../shared/cards/card-picker.js";
import { JOKER_TITLES, JOKERS } from "../shared/cards/jokers.js";
import { Chips } from "../shared/ui/fields.js";
import { Problem } from "../shared/ui/page.js";
import { classes, html, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** By the suit that is picked. @type {Record<string, string>} */
const SUIT_PROMPTS = {
  S: say("spade_picked", "A spade, or tap another suit"),
  H: say("heart_picked", "A heart, or tap another suit"),
  D: say("diamond_picked", "A diamond, or tap another suit"),
  C: say("club_picked", "A club, or tap another suit"),
};

/**
 * The next bid, named suit or card at a real table. A card that follows suit takes one tap.
 * @param {{view: Api.RealRoundView, mine: boolean, best: Move[], onMove: (move: Move) => void}} props
 */
export function MoveEntry({ view: { phase, choices, barred, led, trump }, mine, best, onMove }) {
  const mayFollow = led && RANKS.some((rank) => !barred[rank + led]);
  const [suit, setSuit] = useState(mayFollow ? led : "");
  const [reason, setReason] = useState("");
  /** @param {Move} move @param {Children} face @param {string} [name] */
  const button = (move, face, name) => html`
    <button type="button" class=${classes({ barred: barred[move], advised: best.includes(move) })} aria-label=${name}
      onClick=${() => (barred[move] ? setReason(barred[move]) : onMove(move))}>${face}</button>
  `;
  const words = choices.map(String);
  let buttons = choices.map((bid) => button(bid, bid));
  if (phase === "naming")
    buttons = words.map((each) =>
      button(each, html`<${Suit} suit=${each} silent />`, SUIT_TITLES[each]),
    );
  else if (phase === "playing" && mine)
    buttons = words.map((card) =>
      button(
        card,
        html`<${Card} card=${card} small silent trump=${card[1] === trump} />`,
        cardName(card),
      ),
    );
  else if (phase === "playing")
    buttons = [
      ...RANKS.map((rank) =>
        suit
          ? button(rank + suit, rankFace(rank), cardName(rank + suit))
          : html`<button type="button" disabled>${rankFace(rank)}</button>`,
      ),
      ...words.filter((card) => card in JOKERS).map((joker) => button(joker, JOKER_TITLES[joker])),
    ];
  /** @param {string} picked */
  function pickSuit(picked) {
    setSuit(picked);
    setReason("");
  }
  return html`
    ${phase === "playing" && !mine && html`<${Chips} label=${SUIT_PROMPTS[suit] ?? say("first_tap_its_suit", "First tap its suit")} value=${suit} choices=${suitChoices()} onChange=${pickSuit} />`}
    <div class=${classes({ chips: true, moves: true, held: phase === "playing" && mine })}>${buttons}</div>
    <${Problem} text=${reason} />
  `;
}
