// Which rules a page starts from.

import { recall } from "../lib/settings.js";
import { alike } from "../lib/ui.js";

/** Those last used in this browser, or else the family's saved ones. @param {Choices} choices @returns {Keys} */
export function lastRules({ presets, saved }) {
  return { ...presets[0].rules, ...recall("rules", saved[0]?.rules) };
}

/** For a game with no set-up. Saved rules come before one evening's experiment. @param {Choices} choices */
export function usualRules(choices) {
  const last = lastRules(choices);
  /** @param {{rules: Keys}} set */
  const isLast = (set) => alike(set.rules, last);
  const saved = choices.saved.find(isLast) ?? choices.saved[0];
  if (saved) return saved;
  const preset = choices.presets.find(isLast);
  return {
    name: preset === choices.presets[0] ? "" : (preset?.title ?? "Our own rules"),
    rules: last,
  };
}
