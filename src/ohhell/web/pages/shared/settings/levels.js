import { capitalised, say } from "../words/say.js";
import { settings } from "./settings.js";

/** Each level of bot: in a menu, beside a bot's name, and as it is offered for a seat. */
const LEVELS = new Map(
  Object.entries({
    random: {
      title: say("random_title", "Random"),
      role: say("random_bot", "random bot"),
      offer: say("random_offer", "Random bot: plays any legal card"),
    },
    novice: {
      title: say("novice_title", "Novice"),
      role: say("novice_bot", "novice bot"),
      offer: say("novice_offer", "Novice bot: has just learned"),
    },
    steady: {
      title: say("steady_title", "Steady"),
      role: say("steady_bot", "steady bot"),
      offer: say("steady_offer", "Steady bot: counts cards and listens to the bids"),
    },
    expert: {
      title: say("expert_title", "Expert"),
      role: say("expert_bot", "expert bot"),
      offer: say("expert_offer", "Expert bot: has played millions of deals"),
    },
    master: {
      title: say("master_title", "Master"),
      role: say("master_bot", "master bot"),
      offer: say("master_offer", "Master bot: also works out what you hold"),
    },
  }),
);

/** @param {string} level @param {"title" | "role" | "offer"} use */
export const levelWords = (level, use) => LEVELS.get(level)?.[use] ?? level;

/** The three that are offered first. @type {[level: string, title: string][]} */
export const DIFFICULTIES = [
  ["novice", say("easy", "Easy")],
  ["steady", say("normal", "Normal")],
  ["master", say("hard", "Hard")],
];

/** The level last chosen, unless what was kept is none. */
export const usualLevel = () => (LEVELS.has(settings.level) ? settings.level : "steady");

/** @param {string} name */
export const isLevel = (name) => LEVELS.has(name);

/** As the set-up page first offers it, if it does. @param {string} level */
export const difficultyWords = (level) =>
  new Map(DIFFICULTIES).get(level) ?? levelWords(level, "title");

/** For a menu. One that the set-up page offers first has that name too. @param {Api.RuleChoices} choices */
export const levelChoices = ({ levels }) =>
  Object.keys(levels).map((level) => {
    const [bot, difficulty] = [
      capitalised(levelWords(level, "role")),
      new Map(DIFFICULTIES).get(level),
    ];
    return [level, difficulty ? `${bot} (${difficulty})` : bot];
  });
