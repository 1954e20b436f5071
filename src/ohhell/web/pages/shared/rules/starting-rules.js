// Which rules a page starts from.

import { recall } from "../settings/storage.js";
import { alike } from "../values.js";
import { say } from "../words/say.js";
import { mostSeats } from "./table-sizes.js";

/** A club's rules for the pad may need more players than a table seats. @param {{rules: Api.RulesJson}} set */
const canBeDealt = (set) => set.rules.min_players <= mostSeats(set.rules);

/** Those last used in this browser, or else the family's saved ones. @param {Api.RuleChoices} choices @returns {Api.RulesJson} */
export function lastRules(choices) {
  return inFull(choices, recall("rules", choices.saved.find(canBeDealt)?.rules));
}

/** Rules from a game, or that the browser kept from an earlier release, may lack the later keys. @param {Api.RuleChoices} choices @param {Api.RulesJson | undefined} kept @returns {Api.RulesJson} */
export function inFull({ presets: [{ rules: defaults }] }, kept) {
  return { ...defaults, ...kept, scoring: { ...defaults.scoring, ...kept?.scoring } };
}

/** As `lastRules`, where those can be dealt. @param {Api.RuleChoices} choices @returns {Api.RulesJson} */
export function lastDealtRules(choices) {
  return [{ rules: lastRules(choices) }, ...choices.presets].filter(canBeDealt)[0].rules;
}

/** For a game with no set-up. Saved rules come before one evening's experiment. @param {Api.RuleChoices} choices */
export function usualRules(choices) {
  const last = lastDealtRules(choices);
  const dealable = choices.saved.filter(canBeDealt);
  /** @param {{rules: Api.RulesJson}} set */
  const isLast = (set) => alike(set.rules, last);
  const saved = dealable.find(isLast) ?? dealable[0];
  if (saved) return saved;
  const preset = choices.presets.find(isLast);
  return {
    name:
      preset === choices.presets[0] ? "" : (preset?.title ?? say("our_own_rules", "Our own rules")),
    rules: last,
  };
}
