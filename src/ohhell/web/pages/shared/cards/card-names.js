import { say } from "../words/say.js";
import { JOKERS } from "./jokers.js";

/** As they stand in a sentence. @type {Record<string, string>} */
export const SUITS = {
  S: say("spades", "spades"),
  H: say("hearts", "hearts"),
  D: say("diamonds", "diamonds"),
  C: say("clubs", "clubs"),
};

/** As they stand alone. @type {Record<string, string>} */
export const SUIT_TITLES = {
  S: say("spades_title", "Spades"),
  H: say("hearts_title", "Hearts"),
  D: say("diamonds_title", "Diamonds"),
  C: say("clubs_title", "Clubs"),
};

/** @type {Record<string, string>} */
const RANKS = {
  T: "10",
  J: say("jack", "jack"),
  Q: say("queen", "queen"),
  K: say("king", "king"),
  A: say("ace", "ace"),
};

/** @param {string} rank */
export const rankFace = (rank) => rank.replace("T", "10");

/** @param {string} card */
export function cardName(card) {
  if (card in JOKERS) return JOKERS[card];
  return say("card", "{rank} of {suit}", { rank: RANKS[card[0]] ?? card[0], suit: SUITS[card[1]] });
}

/** @param {{trump: string | null, turned?: string | null}} round */
export function trumpLabel({ trump, turned }) {
  if (trump === "?" && turned) return say("dealer_names_trump_label", "Dealer's choice");
  if (trump === "?") return say("trump_to_be_named_label", "The highest bidder names trump");
  return trump
    ? say("trump_is_label", "Trump is {suit}", { suit: SUITS[trump] })
    : say("no_trump_label", "No trump");
}

/** @param {{trump: string | null, turned?: string | null}} round */
export function trumpSentence({ trump, turned }) {
  if (trump === "?" && turned) return say("dealer_names_trump", "The dealer names trump.");
  if (trump === "?") return say("trump_to_be_named", "The highest bidder names trump.");
  return trump
    ? say("trump_is", "Trump is {suit}.", { suit: SUITS[trump] })
    : say("trump_is_none", "No trump.");
}
