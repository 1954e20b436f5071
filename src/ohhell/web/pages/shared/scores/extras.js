// Points beyond the scoring of the bids, and the runs that may bring more.

import { isolated } from "../words/names.js";
import { signed } from "../words/numbers.js";
import { say } from "../words/say.js";

/** Where each of a line's extra points came from. @param {Sheet} sheet @param {Api.SheetLine} line @param {string[]} players */
export function extrasOf({ streak }, line, players) {
  return line.cells.flatMap((cell, player) => {
    if (!cell) return [];
    const [name, { length }] = [isolated(players[player]), streak];
    const points = signed(cell.streak);
    const forRun =
      cell.bid === cell.tricks
        ? say("extra_made", "{name} {points} for {length} made in a row.", { name, points, length })
        : say("extra_missed", "{name} {points} for {length} missed in a row.", {
            name,
            points,
            length,
          });
    const forAll = say("extra_all_tricks", "{name} {points} for taking all the tricks.", {
      name,
      points: signed(cell.all_tricks),
    });
    return [...(cell.all_tricks ? [forAll] : []), ...(cell.streak ? [forRun] : [])];
  });
}

/** A run that can lead to points, or else nothing. @param {Sheet} sheet @param {number} player */
export function runWords({ runs, streak, finished }, player) {
  const run = finished ? 0 : runs[player];
  if (run > 0 && streak.made) return say("run_made", "{run} made in a row", { run });
  if (run < 0 && streak.missed) return say("run_missed", "{run} missed in a row", { run: -run });
  return "";
}

/** What sets a round apart. @param {{blind: boolean, multiplier: number}} round */
export const twistsOf = ({ blind, multiplier }) => [
  ...(blind ? [say("blind_round", "blind")] : []),
  ...(multiplier > 1 ? [say("multiplied_round", "points ×{multiplier}", { multiplier })] : []),
];
