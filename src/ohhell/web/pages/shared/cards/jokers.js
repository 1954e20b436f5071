// The two jokers, and cards that a hand holds more than once.

import { html } from "../ui/ui.js";
import { say } from "../words/say.js";

/** As they stand in a sentence. @type {Record<string, string>} */
export const JOKERS = { HI: say("high_joker", "high joker"), LO: say("low_joker", "low joker") };

/** As they stand alone. @type {Record<string, string>} */
export const JOKER_TITLES = {
  HI: say("high_joker_title", "High joker"),
  LO: say("low_joker_title", "Low joker"),
};

/** Each in a box of 100 by 100. @type {Record<string, string>} */
export const JOKER_ARROWS = { HI: "M50 2 96 54H68v44H32V54H4Z", LO: "M50 98 96 46H68V2H32v44H4Z" };

/** How many of this card the deck has, leaving stripped ranks aside. @param {Api.RulesJson} rules @param {string} card */
export function copiesOf(rules, card) {
  return { HI: rules.high_jokers ?? 0, LO: rules.low_jokers ?? 0 }[card] ?? rules.decks ?? 1;
}

/** @param {Api.RulesJson} rules */
export const jokersIn = (rules) => Object.keys(JOKERS).filter((joker) => copiesOf(rules, joker));

/** A name for each copy, which begins with its card. @param {string[]} cards */
export const toldApart = (cards) =>
  cards.map(
    (card, at) => card + "'".repeat(cards.slice(0, at).filter((each) => each === card).length),
  );

/** @param {string} copy */
export const cardOf = (copy) => copy.slice(0, 2);

/** A fool's cap, in a box of 100 by 100. @param {{x: number, y: number, size: number}} props */
export function Cap({ x, y, size }) {
  return html`
    <g transform="translate(${x} ${y}) scale(${size / 100}) translate(-50 -50)">
      <path d="M24 78C24 58 20 48 9 52 12 30 32 30 40 52 38 34 42 22 50 14 58 22 62 34 60 52 68 30 88 30 91 52 80 48 76 58 76 78ZM21 82h58v12H21Z" />
      ${[
        [8, 59],
        [50, 9],
        [92, 59],
      ].map(([cx, cy]) => html`<circle class="bell" cx=${cx} cy=${cy} r="7" />`)}
    </g>
  `;
}
