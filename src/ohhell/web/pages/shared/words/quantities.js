// A number with its noun, to stand alone or in a sentence that counts more than one thing.

import { sayCount } from "./say.js";

/** @param {number} count */
export const cardCount = (count) => sayCount("cards", "{count} card", "{count} cards", { count });

/** @param {number} count */
export const pointCount = (count) =>
  sayCount("points", "{count} point", "{count} points", { count });

/** @param {number} count */
export const roundCount = (count) =>
  sayCount("rounds", "{count} round", "{count} rounds", { count });

/** @param {number} count */
export const gameCount = (count) => sayCount("games", "{count} game", "{count} games", { count });
