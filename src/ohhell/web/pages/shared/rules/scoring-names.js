import { say } from "../words/say.js";

/** @type {Record<string, string>} */
const TITLES = {
  basic: say("scoring_basic", "Basic"),
  "oh-heck": say("scoring_oh_heck", "Oh heck"),
  "basic-five": say("scoring_basic_five", "Basic five"),
  blackout: say("scoring_blackout", "Blackout"),
  "zero-five": say("scoring_zero_five", "Zero five"),
  "zero-five-plus": say("scoring_zero_five_plus", "Zero five plus"),
  "five-plus": say("scoring_five_plus", "Five plus"),
  "two-plus": say("scoring_two_plus", "Two plus"),
  balanced: say("scoring_balanced", "Balanced"),
  doubles: say("scoring_doubles", "Doubles"),
  "lose-bid": say("scoring_lose_bid", "Lose bid"),
  negative: say("scoring_negative", "Negative"),
  squares: say("scoring_squares", "Squares"),
  triangular: say("scoring_triangular", "Triangular"),
  wizard: say("scoring_wizard", "Wizard"),
};

/** The named ways to score, for a menu. @param {Api.RuleChoices} choices */
export const scoringChoices = ({ scorings }) =>
  scorings.map(({ name }) => [name, TITLES[name] ?? name]);
