// `#/puzzles/playing.hard` is the kind `playing`, narrowed to a difficulty. `own` and `theme` take a theme.

import { lastDealtRules } from "../shared/rules/starting-rules.js";
import { useApi } from "../shared/server/api.js";
import { ownNames } from "../shared/settings/settings.js";
import { useMemo } from "../shared/ui/ui.js";
import { nameKey } from "../shared/words/names.js";
import { say } from "../shared/words/say.js";
import { due, triedIds } from "./tried.js";

/** @typedef {{kind: string, narrowed?: string}} Wanted */

/** @type {Record<string, string>} */
export const KINDS = {
  bidding: say("what_would_you_bid", "What would you bid?"),
  playing: say("which_card", "Which card?"),
  own: say("your_own_mistakes", "Your own mistakes"),
  theme: say("puzzles_by_theme", "Puzzles by theme"),
};

/** @type {Record<string, string>} */
export const DIFFICULTIES = {
  easy: say("easy", "Easy"),
  medium: say("normal", "Normal"),
  hard: say("hard", "Hard"),
};

/** A missed puzzle of this kind, if one is due. @param {Wanted} wanted */
export function returning({ kind, narrowed }) {
  const { name, formerly } = ownNames();
  const own = [name, ...formerly].map(nameKey);
  return due().find(({ by, phase, difficulty, saved }) => {
    if (kind === "own" ? !by || !own.includes(nameKey(by)) : by) return false;
    if (kind === "own" || kind === "theme") return !narrowed || saved.theme === narrowed;
    return phase === kind && (!narrowed || difficulty === narrowed);
  });
}

/**
 * Asks once: for the saved puzzle, or with none, for a fresh one.
 * @param {Wanted} wanted @param {Api.SavedPuzzle | null} saved
 * @returns {import("../shared/server/api.js").Asked<Api.Puzzle>}
 */
export function usePuzzle({ kind, narrowed }, saved) {
  const { path, body } = useMemo(() => {
    const seed = Math.floor(Math.random() * 1e9);
    if (saved) return { path: "/puzzles/saved", body: { saved } };
    if (kind === "own")
      return {
        path: "/puzzles/own",
        body: { seed, theme: narrowed, skip: triedIds(), ...ownNames() },
      };
    const order = kind === "theme" ? { theme: narrowed } : { phase: kind, difficulty: narrowed };
    return { path: "/puzzles", body: { seed, ...order } };
  }, []);
  const isNew = path === "/puzzles";
  const choices = useApi(isNew ? "/rules" : null);
  const puzzle = useApi(
    /** @type {"/puzzles" | null} */ (isNew && !choices.data ? null : path),
    choices.data ? { ...body, rules: lastDealtRules(choices.data) } : body,
  );
  return choices.pending || choices.error ? { ...choices, data: null, earlier: null } : puzzle;
}
