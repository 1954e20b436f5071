import { say } from "../words/say.js";

/** Whether a table is overbid or underbid. @param {(number | null)[]} bids @param {number} cards */
export function balance(bids, cards) {
  const total = bids.reduce((/** @type {number} */ sum, bid) => sum + (bid ?? 0), 0);
  if (total > cards)
    return {
      kind: "over",
      words: say("overbid_by_tricks", "Overbid by {tricks}", { tricks: total - cards }),
    };
  if (bids.includes(null))
    return { kind: "open", words: say("total_bid_so_far", "Bid so far: {total}", { total }) };
  if (total < cards)
    return {
      kind: "under",
      words: say("underbid_by_tricks", "Underbid by {tricks}", { tricks: cards - total }),
    };
  return { kind: "even", words: say("bids_add_up_title", "Bids add up") };
}
