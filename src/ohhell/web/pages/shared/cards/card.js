import { PAGES } from "../place.js";
import { html } from "../ui/ui.js";
import { say } from "../words/say.js";
import { cardName, rankFace, SUITS } from "./card-names.js";
import { Cap, JOKER_ARROWS, JOKER_TITLES, JOKERS } from "./jokers.js";

/** Each in a box of 100 by 100. @type {Record<string, string>} */
const PIPS = {
  ...JOKER_ARROWS,
  S: "M50 2C42 22 6 38 6 62c0 22 30 27 41 8-1 14-6 22-13 28h32c-7-6-12-14-13-28 11 19 41 14 41-8C94 38 58 22 50 2Z",
  H: "M50 97C42 76 4 54 4 29 4 1 43-3 50 25 57-3 96 1 96 29c0 25-38 47-46 68Z",
  D: "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z",
  C: "M50 2a22 22 0 0 0-14 39A22 22 0 1 0 47 67c-1 16-6 25-13 31h32c-7-6-12-15-13-31a22 22 0 1 0 11-26A22 22 0 0 0 50 2Z",
};

/** For each rank: the heights of the pips in the two side columns, and in the middle one. @type {Record<string, number[][]>} */
const PIP_HEIGHTS = {
  2: [[], [85, 265]],
  3: [[], [85, 175, 265]],
  4: [[85, 265], []],
  5: [[85, 265], [175]],
  6: [[85, 175, 265], []],
  7: [[85, 175, 265], [130]],
  8: [
    [85, 175, 265],
    [130, 220],
  ],
  9: [[70, 140, 210, 280], [175]],
  T: [
    [70, 140, 210, 280],
    [105, 245],
  ],
};

/** @param {{suit: string, x: number, y: number, size: number, upsideDown?: boolean}} props */
function Pip({ suit, x, y, size, upsideDown }) {
  const scale = (upsideDown ? -size : size) / 100;
  return html`<path d=${PIPS[suit]} transform="translate(${x} ${y}) scale(${scale}) translate(-50 -50)" />`;
}

/** @param {{card: string, x: number, y: number, size: number}} props */
function Rank({ card, x, y, size }) {
  if (card in JOKERS) return html`<${Cap} x=${x} y=${y - 0.36 * size} size=${0.8 * size} />`;
  const face = rankFace(card[0]);
  return face.length > 1
    ? html`<text x=${x} y=${y} font-size=${size} textLength=${size * 0.82} lengthAdjust="spacingAndGlyphs">${face}</text>`
    : html`<text x=${x} y=${y} font-size=${size}>${face}</text>`;
}

/** @param {{card: string}} props */
function Middle({ card }) {
  if (card in JOKERS)
    return html`
      <${Cap} x=${150} y=${190} size=${140} />
      <text x="125" y="316" font-size="42" textLength="196" lengthAdjust="spacingAndGlyphs">${JOKER_TITLES[card]}</text>
    `;
  const [rank, suit] = card;
  if (rank === "A") return html`<${Pip} suit=${suit} x=${125} y=${175} size=${112} />`;
  if (!PIP_HEIGHTS[rank]) {
    return html`
      <image href="${PAGES}shared/cards/courts/${card}.svg" x="39" y="39" width="172" height="272" />
      <rect class="frame" x="39" y="39" width="172" height="272" rx="6" />
      <path class="stock" d="M10 10h66v128a14 14 0 0 1-14 14H10ZM240 340h-66V212a14 14 0 0 1 14-14h52Z" />
    `;
  }
  const [sides, middle] = PIP_HEIGHTS[rank];
  const places = [
    ...sides.flatMap((y) => [
      [97, y],
      [153, y],
    ]),
    ...middle.map((y) => [125, y]),
  ];
  return places.map(
    ([x, y]) => html`<${Pip} suit=${suit} x=${x} y=${y} size=${40} upsideDown=${y > 175} />`,
  );
}

/**
 * A card's face. A small one drops the picture, so that its rank and suit can still be read.
 * A large one has them as big as will show in a fan.
 * @param {{card: string, small?: boolean, large?: boolean, trump?: boolean, silent?: boolean}} props
 */
export function Card({ card, small, large, trump, silent }) {
  const suit = card in JOKERS ? card : card[1];
  const corner = html`
    <${Rank} card=${card} x=${42} y=${80} size=${84} />
    <${Pip} suit=${suit} x=${42} y=${120} size=${54} />
  `;
  const plain = (/** @type {number} */ x, /** @type {number} */ size) =>
    html`<${Rank} card=${card} x=${x} y=${0.87 * size} size=${size} /><${Pip} suit=${suit} x=${x} y=${1.39 * size} size=${0.76 * size} />`;
  const face =
    small || large
      ? plain(large ? 76 : 125, large ? 156 : 185)
      : html`<${Middle} card=${card} />${corner}${!(card in JOKERS) && html`<g transform="rotate(180 125 175)">${corner}</g>`}`;
  const label = silent ? { "aria-hidden": true } : { role: "img", "aria-label": cardName(card) };
  return html`
    <svg class="card suit-${suit} ${trump ? "trump" : ""}" viewBox="0 0 250 350" ...${label}>
      <rect class="stock edge" x="2" y="2" width="246" height="346" rx="20" />
      ${face}
      ${trump && !small && html`<path class="star" transform=${large && "translate(34 134)"} d="m42 156 6 14 15 1-11 10 3 15-13-8-13 8 3-15-11-10 15-1Z" />`}
    </svg>
  `;
}

export function CardBack() {
  return html`<div class="card back" role="img" aria-label=${say("card_face_down", "a card face down")}></div>`;
}

/** A card in a line of text. @param {{card: string, silent?: boolean}} props */
export function CardSign({ card, silent }) {
  if (card in JOKERS) return JOKER_TITLES[card];
  return html`${rankFace(card[0])}<${Suit} suit=${card[1]} silent=${silent} />`;
}

/** @param {{suit: string, silent?: boolean}} props */
export function Suit({ suit, silent }) {
  const label = silent ? { "aria-hidden": true } : { role: "img", "aria-label": SUITS[suit] };
  return html`<svg class="pip suit-${suit}" viewBox="0 0 100 100" ...${label}><path d=${PIPS[suit]} /></svg>`;
}
