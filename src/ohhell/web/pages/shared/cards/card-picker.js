import { Chips } from "../ui/fields.js";
import { html, useState } from "../ui/ui.js";
import { say } from "../words/say.js";
import { Suit } from "./card.js";
import { rankFace, SUIT_TITLES } from "./card-names.js";
import { JOKER_TITLES, JOKERS } from "./jokers.js";

export const RANKS = [..."23456789TJQKA"];

export function suitChoices() {
  return Object.entries(SUIT_TITLES).map(([suit, name]) => [
    suit,
    html`<${Suit} suit=${suit} silent />`,
    name,
  ]);
}

/** A card in two taps, its suit and its rank, or a joker in one. @param {{label: string, value?: string, jokers: string[], onChange: (card: string) => void}} props */
export function CardPicker({ label, value = "", jokers, onChange }) {
  const [picked, setPicked] = useState(
    value in JOKERS ? { rank: "", suit: value } : { rank: value.charAt(0), suit: value.charAt(1) },
  );
  /** @param {Partial<typeof picked>} part */
  function pick(part) {
    const kept = picked.suit in JOKERS || (part.suit ?? "") in JOKERS ? {} : picked;
    const { rank = "", suit = "" } = { ...kept, ...part };
    setPicked({ rank, suit });
    if (suit in JOKERS || (rank && suit) || value in JOKERS)
      onChange(suit && (rank || suit in JOKERS) ? rank + suit : "");
  }
  return html`
    <${Chips} label=${say("pick_suit_of", "{card}: suit", { card: label })} value=${picked.suit} choices=${[...suitChoices(), ...jokers.map((joker) => [joker, JOKER_TITLES[joker]])]} onChange=${(/** @type {string} */ suit) => pick({ suit })} />
    <${Chips} label=${say("pick_rank_of", "{card}: rank", { card: label })} value=${picked.rank} choices=${RANKS.map((rank) => [rank, rankFace(rank)])}
      onChange=${(/** @type {string} */ rank) => pick({ rank })} />
  `;
}
