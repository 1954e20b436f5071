// What someone with real cards has entered of a round. The server follows it as one list of moves.

import { NO_TRUMP_TAPPED } from "../shared/cards/trump-choice.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { say } from "../shared/words/say.js";

export const NEW_HAND = {
  hand: /** @type {string[]} */ ([]),
  insists: false,
  turnedRank: "",
  /** By seat, and seats count from 0 in bidding order. */
  bids: /** @type {Record<number, number>} */ ({}),
  /** All that follows the bids: a named trump, and the cards. */
  plays: /** @type {Move[]} */ ([]),
  scores: "",
  toCome: "",
  asked: false,
  /** The rules as they were when this hand was asked about, whatever is played elsewhere since. */
  askedUnder: /** @type {Api.RulesJson | null} */ (null),
};

export const BLANK = {
  ...NO_TRUMP_TAPPED,
  ...NEW_HAND,
  rules: /** @type {Api.RulesJson | null} */ (null),
  players: 4,
  seat: 0,
};

/** @typedef {typeof BLANK} Entries */
/** @typedef {(changes: Partial<Entries>) => void} Change */

/** @param {Entries} entries */
export const hasBid = (entries) => entries.seat in entries.bids;

/** `you`, or `the 2nd player`. @param {Entries} entries @param {number} seat */
export const whoIs = (entries, seat) =>
  seat === entries.seat
    ? say("you", "you")
    : say("nth_player", "the {nth} player", { nth: ordinal(seat + 1) });

/** The seats that bid aloud before yours. @param {Entries} entries @param {boolean} sealed */
export const heardFirst = (entries, sealed) => range(sealed ? 0 : entries.seat);

/** @param {Entries} entries @param {boolean} sealed */
function biddingOrder({ players, seat }, sealed) {
  return sealed ? [seat, ...range(players).filter((at) => at !== seat)] : range(players);
}

/** @param {Entries} entries @param {boolean} sealed @returns {Move[]} */
export function movesOf(entries, sealed) {
  const order = biddingOrder(entries, sealed);
  const bids = order.map((seat) => entries.bids[seat]);
  const missing = order.findIndex((seat) => !(seat in entries.bids));
  return missing < 0 ? [...bids, ...entries.plays] : bids.slice(0, missing);
}

/** The changes that make these the moves. @param {Entries} entries @param {boolean} sealed @param {Move[]} moves */
export function withMoves(entries, sealed, moves) {
  const order = biddingOrder(entries, sealed);
  const bids = moves.slice(0, order.length).map((bid, at) => [order[at], bid]);
  return { bids: Object.fromEntries(bids), plays: moves.slice(order.length) };
}

/** The changes for another seat. A bid that was heard must not become your own. @param {Entries} entries @param {number} seat */
export function seatedAt(entries, seat) {
  if (hasBid(entries)) return { seat };
  const heard = Object.entries(entries.bids).filter(([at]) => Number(at) < seat);
  return { seat, bids: Object.fromEntries(heard) };
}
