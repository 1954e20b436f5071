import { Chips } from "../ui/fields.js";
import { html, useState } from "../ui/ui.js";
import { say } from "../words/say.js";
import { Suit } from "./card.js";
import { SUIT_TITLES } from "./card-names.js";

export const RANKS = [..."23456789TJQKA"];

/** @param {string} rank */
export const rankFace = (rank) => rank.replace("T", "10");

export function suitChoices() {
  return Object.entries(SUIT_TITLES).map(([suit, name]) => [
    suit,
    html`<${Suit} suit=${suit} silent />`,
    name,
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
    <${Chips} label=${say("pick_suit_of", "{card}: suit", { card: label })} value=${picked.suit} choices=${suitChoices()} onChange=${(/** @type {string} */ suit) => pick({ suit })} />
    <${Chips} label=${say("pick_rank_of", "{card}: rank", { card: label })} value=${picked.rank} choices=${RANKS.map((rank) => [rank, rankFace(rank)])}
      onChange=${(/** @type {string} */ rank) => pick({ rank })} />
  `;
}
