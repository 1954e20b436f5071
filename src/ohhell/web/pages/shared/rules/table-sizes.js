import { range } from "../values.js";

export const MOST_WITH_ONE_DECK = 10;
export const MOST_WITH_TWO = 12;

/** In a dealt game. @param {Pick<Api.RulesJson, "decks">} rules */
export const mostSeats = ({ decks }) => (decks === 2 ? MOST_WITH_TWO : MOST_WITH_ONE_DECK);

/** For a menu. @param {number} most */
export const tableSizes = (most) => range(most - 1).map((at) => [at + 2, at + 2]);
