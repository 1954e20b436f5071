// Trump, for a question about real cards: what the rules fix, or else what was tapped.

import { useApi } from "../server/api.js";
import { Chips, Select } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { SUITS } from "./card-names.js";
import { RANKS, rankFace, suitChoices } from "./card-picker.js";

/**
 * @typedef {object} TrumpForm
 * @property {string} trump The last one tapped.
 * @property {boolean} insists Whether it was tapped in spite of the rules.
 * @property {string} turnedRank
 */

/** @type {TrumpForm} */
export const NO_TRUMP_TAPPED = { trump: "", insists: false, turnedRank: "" };

/** @param {string} trump */
const inWords = (trump) =>
  SUITS[trump] ?? (trump === "none" ? "no trump" : "the highest bidder's choice");

/**
 * `trump` is empty where the rules leave several, and a guess until `request` has its answer.
 * @param {Keys | undefined} rules @param {number} players @param {number} cards @param {TrumpForm} form
 */
export function useTrump(rules, players, cards, form) {
  const request = useApi(rules ? "/real-cards/trumps" : null, { rules, players, cards });
  /** @type {string[]} */
  const fixed = request.earlier?.fixed ?? [];
  let trump = form.trump || "S";
  if (fixed.length && !form.insists && !fixed.includes(form.trump))
    trump = fixed.length === 1 ? fixed[0] : "";
  const mayBeTurned = trump in SUITS && !fixed.includes(trump);
  const turned = mayBeTurned && form.turnedRank ? form.turnedRank + trump : null;
  return { request, fixed, trump, mayBeTurned, turned };
}

/** @typedef {ReturnType<typeof useTrump>} Trump */

/** @param {{choice: Trump, onChange: (changes: Partial<TrumpForm>) => void}} props */
export function TrumpChips({ choice: { fixed, trump }, onChange }) {
  const named = fixed.includes("?") ? [["?", "Not named yet"]] : [];
  /** @param {string} tapped */
  const isAgainstTheRules = (tapped) => fixed.length > 0 && !fixed.includes(tapped);
  const allowed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(fixed.map(inWords));
  return html`
    <${Chips} label="Trump" value=${trump} choices=${[...suitChoices(), ["none", "None"], ...named]}
      onChange=${(/** @type {string} */ tapped) => onChange({ trump: tapped, insists: isAgainstTheRules(tapped) })} />
    ${fixed.length > 0 && html`<p class="note">These rules say ${allowed}.${trump && isAgainstTheRules(trump) && html` <b>You chose ${inWords(trump)} instead.</b>`}</p>`}
  `;
}

/** @param {{choice: Trump, onChange: (changes: Partial<TrumpForm>) => void}} props */
export function TurnedRank({ choice: { mayBeTurned, turned }, onChange }) {
  if (!mayBeTurned) return null;
  return html`
    <${Select} label="The trump that is turned up" value=${turned?.[0] ?? ""}
      choices=${[["", "None"], ...RANKS.map((rank) => [rank, rankFace(rank)])]}
      onChange=${(/** @type {string} */ turnedRank) => onChange({ turnedRank })} />
  `;
}
