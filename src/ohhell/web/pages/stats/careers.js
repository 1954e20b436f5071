// The JSON that ohhell.stats writes.

/** @typedef {{name: string, bot: string | null}} Who */
/** @typedef {{rounds: number, made: number, share: number | null, average_points: number | null}} Tally */
/** @typedef {Who & {title: string, value: number, game: string | null, date: string | null}} Feat */
/**
 * @typedef {Who & {
 *   games: number, wins: number, rating: number | null, rating_history: [number, number][],
 *   bids: Tally, by_cards: (Tally & {cards: number})[], by_seat: (Tally & {seat: number})[],
 *   dealing: {as_dealer: Tally, otherwise: Tally, cost: number | null},
 *   habit: {overbid: number, underbid: number, leans: "over" | "under" | null},
 *   head_to_head: (Who & {ahead: number, behind: number, level: number})[],
 *   streaks: {wins: number, wins_now: number, made: number},
 *   points_lost: {game: string, lost: number}[],
 * }} Career
 */
/** @typedef {{games: number, rounds: number, players: Career[], records: Feat[]}} Statistics */

/** A person may have a bot's name. @param {Who} who */
export function keyOf({ name, bot }) {
  return `${bot ?? ""}:${name}`;
}
