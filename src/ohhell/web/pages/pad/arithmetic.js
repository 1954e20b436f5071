// The pad's sums, from the schedule, points tables and hook that the server sent ahead. They restate
// core/sheet.py for a pad that is offline, and test_pad_arithmetic.py compares the two.

import { replaced } from "../shared/values.js";
import { say, sayCount } from "../shared/words/say.js";

const MOST_TIE_BREAKS = 10;
/** For a view that was kept in the browser before there were streaks or multipliers. */
const NO_STREAK = { length: 0, made: 0, missed: 0, from_cards: 1 };

/** The entries, less those that a later one takes back. @param {PadEntry[]} entries */
export function standing(entries) {
  const retracted = new Set(entries.map(({ entry }) => entry));
  return entries.filter(({ id }) => !retracted.has(id));
}

/** The view as it will be once these entries are in. @param {Api.PadView} view @param {PadEntry[]} entries @returns {Api.PadView} */
export function withEntries(view, entries) {
  if (!entries.length) return view;
  const pad = standing(entries).reduce(withEntry, view);
  const { finished, winners, due } = outcome(pad);
  return { ...pad, finished, winners, rounds: [...pad.rounds.slice(0, pad.begun), ...due] };
}

/** @param {Api.PadView} pad @param {PadEntry} entry @returns {Api.PadView} */
function withEntry(pad, { type, round: index, cards, cells }) {
  const retracts = type === "retract";
  const begins = index === pad.begun && !retracts && !midRound(pad) && outcome(pad).due.length > 0;
  if ((index >= pad.begun && !begins) || pad.rounds[index].cards !== cards) return pad;
  const round = { ...pad.rounds[index] };
  for (const { player, column, value, was } of cells) {
    if (!retracts) round[column] = replaced(round[column], player, value);
    else if (round[column][player] === value) round[column] = replaced(round[column], player, was);
  }
  const rubbedOut = index === pad.begun - 1 && isBlank(round) && !round.adjustments.length;
  const begun = pad.begun + Number(begins) - Number(rubbedOut);
  return withJoinersStarts({ ...pad, begun, rounds: replaced(pad.rounds, index, round) });
}

/** @param {Api.PadView} pad @returns {Api.PadView} */
function withJoinersStarts(pad) {
  const last = pad.rounds[pad.begun - 1];
  const joiners = pad.joiners.filter(
    ({ player, round }) => pad.begun <= round && !(last?.order.includes(player) && !isBlank(last)),
  );
  const starts = [...pad.starts];
  for (const { player, start, among } of joiners) {
    const { totals } = sheetOf({ ...pad, starts });
    const theirs = among.map((each) => totals[each]);
    starts[player] = start === "lowest" ? Math.min(...theirs) : average(theirs);
  }
  return { ...pad, starts };
}

/** A half goes to the even number, as in Python. @param {number[]} numbers */
function average(numbers) {
  const mean = numbers.reduce((sum, each) => sum + each) / numbers.length;
  return (Math.abs(mean % 1) === 0.5 ? 2 * Math.round(mean / 2) : Math.round(mean)) + 0;
}

/** @param {number[]} players @param {number[]} numbers */
function best(players, numbers) {
  const most = Math.max(...players.map((player) => numbers[player]));
  return players.filter((player) => numbers[player] === most);
}

/** Whether the game goes on, and with which of the rounds that were sent ahead. @param {Api.PadView} pad */
function outcome(pad) {
  const { totals, made, target } = sheetOf(pad);
  const { ties } = pad.rules;
  const contenders = [...totals.keys()].filter((player) => !pad.withdrawn.includes(player));
  const leaders = best(contenders, totals);
  const scoring = midRound(pad);
  const tieBreaks = pad.rounds.slice(0, pad.begun).filter((round) => round.tie_break).length;
  const reached = target !== null && pad.begun > 0 && !scoring && totals[leaders[0]] >= target;
  const roundsLeft = !reached && !tieBreaks && pad.scheduled > pad.begun;
  const playsOff = ties === "play-off" && leaders.length > 1 && tieBreaks < MOST_TIE_BREAKS;
  const finished = pad.ended_early || !(scoring || roundsLeft || playsOff);
  const isDue = (/** @type {Api.PadRound} */ round) =>
    !finished && (round.tie_break ? !scoring && !roundsLeft : roundsLeft);
  const isWon = finished && pad.begun > Number(scoring);
  return {
    finished,
    winners: isWon ? best(leaders, ties === "most-made" ? made : totals) : [],
    due: pad.rounds.slice(pad.begun).filter(isDue),
  };
}

/** Null until the bid and the tricks are both in. @param {Api.PadView} pad @param {Api.PadRound} round @param {number} player */
export function pointsOf(pad, round, player) {
  const [bid, tricks] = [round.bids[player], round.tricks[player]];
  return bid === null || tricks === null
    ? round.written[player]
    : pad.points[round.cards][bid][tricks] * (round.multiplier ?? 1);
}

/** A run after one more bid, and the points that it brings. @param {Api.StreakJson} streak @param {number} before @param {boolean} isMade */
function runAfter({ length, made, missed }, before, isMade) {
  const run = isMade ? Math.max(before, 0) + 1 : Math.min(before, 0) - 1;
  return Math.abs(run) < length ? [run, 0] : [0, isMade ? made : missed];
}

/** Whether every cell is empty. @param {Api.PadRound} round */
function isBlank({ bids, tricks, written }) {
  return [...bids, ...tricks, ...written].every((cell) => cell === null);
}

/** Whether the last round begun is still being filled in. @param {Api.PadView} pad */
function midRound(pad) {
  const last = pad.rounds[pad.begun - 1];
  return Boolean(last?.order.some((player) => pointsOf(pad, last, player) === null));
}

/** The round being scored, or -1. An old sheet may have empty cells further up. @param {Api.PadView} pad */
export function currentRound(pad) {
  const index = pad.begun - Number(midRound(pad));
  return pad.finished || index === pad.rounds.length ? -1 : index;
}

/** The round in which a change of seats first counts. A misdeal leaves one with only penalties. @param {Api.PadView} pad */
export function firstUndealt(pad) {
  const last = pad.rounds[pad.begun - 1];
  return pad.begun - Number(Boolean(last?.adjustments.length) && isBlank(last));
}

/** @param {Api.PadRound} round @param {Column} column */
export function tally(round, column) {
  const empty = round.order.filter((player) => round[column][player] === null);
  return { empty, sum: round.order.reduce((sum, player) => sum + (round[column][player] ?? 0), 0) };
}

/** The bid that the hook denies to this player. @param {Api.PadRound} round @param {number} player */
export function forbiddenBid(round, player) {
  const { empty, sum } = tally(round, "bids");
  const last = empty.every((each) => each === player);
  return round.hooked && last ? round.cards - sum + (round.bids[player] ?? 0) : null;
}

/** By column, the rule that it breaks. @param {Api.PadRound} round */
export function warningsOf(round) {
  const [bids, tricks] = [tally(round, "bids"), tally(round, "tricks")];
  const hooked = round.hooked && !bids.empty.length && bids.sum === round.cards;
  const miscounted = tricks.sum > round.cards || (!tricks.empty.length && tricks.sum < round.cards);
  return {
    bids: hooked
      ? say("bids_break_hook", "The bids add up to the tricks, which the hook forbids.")
      : "",
    tricks: miscounted
      ? sayCount(
          "tricks_miscounted",
          "The tricks add up to {sum}, with {count} card dealt.",
          "The tricks add up to {sum}, with {count} cards dealt.",
          { sum: tricks.sum, count: round.cards },
        )
      : "",
  };
}

/** The hand sizes of the rounds not yet begun, tie-breaks aside. @param {Api.PadView} pad */
export function toCome(pad) {
  return pad.rounds.slice(pad.begun).flatMap((round) => (round.tie_break ? [] : [round.cards]));
}

/** @param {Api.PadView} pad @returns {Sheet} */
export function sheetOf(pad) {
  const totals = [...pad.starts];
  const made = pad.players.map(() => 0);
  const { streak = NO_STREAK, scoring } = pad.rules;
  const runs = streak.length ? pad.players.map(() => 0) : [];
  const lines = pad.rounds.slice(0, pad.begun).map((round) => {
    for (const { player, points } of round.adjustments) totals[player] += points;
    const cells = pad.players.map((_, player) => {
      if (!round.order.includes(player)) return null;
      const [bid, tricks] = [round.bids[player], round.tricks[player]];
      const isMade = bid !== null && bid === tricks;
      let forRun = 0;
      if (round.counts_for_streaks && bid !== null && tricks !== null)
        [runs[player], forRun] = runAfter(streak, runs[player], isMade);
      totals[player] += (pointsOf(pad, round, player) ?? 0) + forRun;
      made[player] += Number(isMade);
      const tookAll = isMade && bid === round.cards && bid > 1;
      const all_tricks = tookAll && scoring.all_tricks ? scoring.all_tricks * round.multiplier : 0;
      return { bid, tricks, total: totals[player], all_tricks, streak: forRun };
    });
    return { ...round, cells, warnings: Object.values(warningsOf(round)).filter(Boolean) };
  });
  const { finished, winners, withdrawn, rules } = pad;
  const target = typeof rules.target === "number" ? rules.target : null;
  return {
    lines,
    to_come: toCome(pad),
    totals,
    made,
    finished,
    winners,
    withdrawn,
    target,
    runs,
    streak,
  };
}
