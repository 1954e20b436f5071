import { Chips } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { say } from "../words/say.js";

const SHORT_GAMES_TOP = 4;
const LENGTHS = [
  [true, say("short_game", "Short")],
  [false, say("full_game", "Full")],
];

/** A game whose hands are listed one by one has no shorter form, nor has one that singles out rounds. @param {Api.RulesJson} rules */
const canBeShortened = ({ schedule, top, blind_rounds = [], multipliers = {} }) =>
  typeof schedule === "string" &&
  !blind_rounds.length &&
  !Object.keys(multipliers).length &&
  (typeof top === "string" || top > SHORT_GAMES_TOP);

/** The length is kept apart from the house rules, which the next game starts from. @param {Api.RulesJson} rules @param {boolean} isShort */
export const atLength = (rules, isShort) =>
  isShort && canBeShortened(rules) ? { ...rules, top: SHORT_GAMES_TOP } : rules;

/** @param {{rules: Api.RulesJson, value: boolean, onChange: (isShort: boolean) => void}} props */
export function LengthChips({ rules, value, onChange }) {
  if (!canBeShortened(rules)) return null;
  return html`<${Chips} big label=${say("how_long", "How long?")} value=${value} choices=${LENGTHS} onChange=${onChange} />`;
}
