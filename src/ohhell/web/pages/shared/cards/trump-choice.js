// Trump, for a question about real cards: what the rules fix, or else what was tapped.

import { useApi } from "../server/api.js";
import { Chips, Select } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { listed, say } from "../words/say.js";
import { rankFace, SUITS } from "./card-names.js";
import { RANKS, suitChoices } from "./card-picker.js";
import { JOKER_TITLES, JOKERS, jokersIn } from "./jokers.js";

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
  SUITS[trump] ??
  (trump === "none"
    ? say("no_trump", "no trump")
    : say("highest_bidders_choice", "the highest bidder's choice"));

/**
 * `trump` is empty where the rules leave several, and a guess until `request` has its answer.
 * @param {Api.RulesJson | undefined} rules @param {number} players @param {number} cards @param {TrumpForm} form
 */
export function useTrump(rules, players, cards, form) {
  const request = useApi(rules ? "/real-cards/trumps" : null, { rules, players, cards });
  const fixed = request.earlier?.fixed ?? [];
  let trump = form.trump || "S";
  if (fixed.length && !form.insists && !fixed.includes(form.trump))
    trump = fixed.length === 1 ? fixed[0] : "";
  const jokers = (rules ? jokersIn(rules) : []).filter((each) =>
    each === "LO" ? trump === "none" : trump in SUITS,
  );
  const turnable = fixed.includes(trump) ? [] : [...(trump in SUITS ? RANKS : []), ...jokers];
  const rank = turnable.includes(form.turnedRank) ? form.turnedRank : "";
  const turned = rank in JOKERS ? rank : rank ? rank + trump : null;
  return { request, fixed, trump, turnable, mayBeTurned: turnable.length > 0, rank, turned };
}

/** @typedef {ReturnType<typeof useTrump>} Trump */

/** @param {{choice: Trump, onChange: (changes: Partial<TrumpForm>) => void}} props */
export function TrumpChips({ choice: { fixed, trump }, onChange }) {
  const named = fixed.includes("?") ? [["?", say("not_named_yet", "Not named yet")]] : [];
  /** @param {string} tapped */
  const isAgainstTheRules = (tapped) => fixed.length > 0 && !fixed.includes(tapped);
  const allowed = listed(fixed.map(inWords), "or");
  return html`
    <${Chips} label=${say("trump", "Trump")} value=${trump} choices=${[...suitChoices(), ["none", say("trump_none", "None")], ...named]}
      onChange=${(/** @type {string} */ tapped) => onChange({ trump: tapped, insists: isAgainstTheRules(tapped) })} />
    ${fixed.length > 0 && html`<p class="note">${say("these_rules_say_allowed", "These rules say {allowed}.", { allowed })}${trump && isAgainstTheRules(trump) && html` <b>${say("you_chose_trump_instead", "You chose {trump} instead.", { trump: inWords(trump) })}</b>`}</p>`}
  `;
}

/** @param {{choice: Trump, onChange: (changes: Partial<TrumpForm>) => void}} props */
export function TurnedRank({ choice: { mayBeTurned, turnable, rank }, onChange }) {
  if (!mayBeTurned) return null;
  return html`
    <${Select} label=${say("trump_that_is_turned_up", "The trump that is turned up")} value=${rank}
      choices=${[["", say("turned_card_none", "None")], ...turnable.map((each) => [each, JOKER_TITLES[each] ?? rankFace(each)])]}
      onChange=${(/** @type {string} */ turnedRank) => onChange({ turnedRank })} />
  `;
}
