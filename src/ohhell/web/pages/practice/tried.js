// The puzzles that this browser has tried: a solved one rests, and a missed one comes back.
// docs/formats.md describes what is kept.

import { keep, recall } from "../shared/settings/storage.js";

const VERSION = 1;
const HOUR = 3_600_000;
const REST = 30 * 24 * HOUR;
/** A missed puzzle waits for this many other answers, or for an hour. */
const OTHERS_FIRST = 3;
const [MOST_RESTING, MOST_MISSED] = [800, 100];

/**
 * @typedef {{id: string, at: number}} Solved
 * @typedef {object} Missed
 * @property {string} id
 * @property {number} at
 * @property {number} answers How many there had been by then.
 * @property {string | null} by Whose own error it is, if anyone's.
 * @property {string} phase
 * @property {string} difficulty
 * @property {Api.SavedPuzzle} saved
 * @typedef {{version: number, answers: number, solved: Solved[], missed: Missed[]}} Tried
 */

/** Read each time, since another tab may have added to it. @returns {Tried} */
function tried() {
  const blank = { version: VERSION, answers: 0, solved: [], missed: [] };
  const kept = /** @type {Tried} */ (recall("puzzles", blank));
  if (kept.version > VERSION) return { ...blank, version: kept.version };
  const isSound = Number.isInteger(kept.answers) && [kept.solved, kept.missed].every(Array.isArray);
  if (!isSound) return blank;
  return {
    ...kept,
    solved: kept.solved.filter((each) => each?.id && Date.now() - each.at < REST),
    missed: kept.missed.filter((each) => each?.id && each.saved),
  };
}

/** What a later release has kept is left alone. @param {Tried} changed */
function store(changed) {
  if (changed.version === VERSION) keep("puzzles", changed);
}

/** @param {Api.Puzzle} puzzle @param {{isSolved: boolean, by: string | null}} answer */
export function noteAnswer({ id, theme, difficulty, saved }, { isSolved, by }) {
  const before = tried();
  const [at, answers] = [Date.now(), before.answers + 1];
  const solved = before.solved.filter((each) => each.id !== id);
  const missed = before.missed.filter((each) => each.id !== id);
  if (!isSolved) missed.push({ id, at, answers, by, phase: theme.phase, difficulty, saved });
  // A new puzzle is never dealt twice, so only one's own need be remembered.
  else if (by !== null) solved.push({ id, at });
  store({
    ...before,
    answers,
    solved: solved.slice(-MOST_RESTING),
    missed: missed.slice(-MOST_MISSED),
  });
}

/** For a missed puzzle that can no longer be set. @param {string} id */
export function forget(id) {
  const before = tried();
  store({ ...before, missed: before.missed.filter((each) => each.id !== id) });
}

/** The missed puzzles whose time has come, oldest first. */
export function due() {
  const { answers, missed } = tried();
  return missed.filter(
    (each) => answers - each.answers >= OTHERS_FIRST || Date.now() - each.at >= HOUR,
  );
}

/** The ids that are not to be offered as fresh. */
export function triedIds() {
  const { solved, missed } = tried();
  return [...solved, ...missed].map(({ id }) => id);
}
