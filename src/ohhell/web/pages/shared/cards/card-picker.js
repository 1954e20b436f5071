import { Chips } from "../ui/fields.js";
import { html, useState } from "../ui/ui.js";
import { capital } from "../words/phrases.js";
import { Suit } from "./card.js";
import { SUITS } from "./card-names.js";

export const RANKS = [..."23456789TJQKA"];

/** @param {string} rank */
export const rankFace = (rank) => rank.replace("T", "10");

export function suitChoices() {
  return Object.entries(SUITS).map(([suit, name]) => [
    suit,
    html`<${Suit} suit=${suit} silent />`,
    capital(name),
  ]);
}

/** A card in two taps: its suit and its rank. @param {{label: string, value?: string, onChange: (card: string) => void}} props */
export function CardPicker({ label, value = "", onChange }) {
  const [picked, setPicked] = useState({ rank: value.charAt(0), suit: value.charAt(1) });
  /** @param {Partial<typeof picked>} part */
  function pick(part) {
    const { rank, suit } = { ...picked, ...part };
    setPicked({ rank, suit });
    if (rank && suit) onChange(rank + suit);
  }
  return html`
    <${Chips} label="${label}: suit" value=${picked.suit} choices=${suitChoices()} onChange=${(/** @type {string} */ suit) => pick({ suit })} />
    <${Chips} label="${label}: rank" value=${picked.rank} choices=${RANKS.map((rank) => [rank, rankFace(rank)])}
      onChange=${(/** @type {string} */ rank) => pick({ rank })} />
  `;
}
