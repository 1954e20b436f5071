/** Whether a table is overbid or underbid. @param {(number | null)[]} bids @param {number} cards */
export function balance(bids, cards) {
  const total = bids.reduce((/** @type {number} */ sum, bid) => sum + (bid ?? 0), 0);
  if (total > cards) return { kind: "over", words: `Overbid by ${total - cards}` };
  if (bids.includes(null)) return { kind: "open", words: `${total} bid so far` };
  if (total < cards) return { kind: "under", words: `Underbid by ${cards - total}` };
  return { kind: "even", words: "Bids add up" };
}
