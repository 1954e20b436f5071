/** @type {Record<string, string>} */
export const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {string} card */
export function cardName(card) {
  return `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
}

/** @param {{trump: string | null}} round */
export function trumpWords({ trump }) {
  if (trump === "?") return "The highest bidder names trump";
  return trump ? `Trump is ${SUITS[trump]}` : "No trump";
}
