// The odds page's form, as a question for the server. Half a question is never asked.

import { NO_TRUMP_TAPPED } from "../shared/cards/trump-choice.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { listing } from "../shared/words/phrases.js";

export const BLANK = {
  ...NO_TRUMP_TAPPED,
  rules: /** @type {Keys | null} */ (null),
  players: 4,
  seat: 0,
  card: "",
  /** Null leaves it to the rules. */
  forehead: /** @type {boolean | null} */ (null),
  sees: /** @type {Record<number, string>} */ ({}),
  bids: /** @type {Record<number, number | undefined>} */ ({}),
  /** Null where the browser could make no number of what was typed. */
  scores: /** @type {Record<number, string | null>} */ ({}),
};

/** @typedef {typeof BLANK} OddsForm */

/** @param {number[]} seats */
const places = (seats) => listing(seats.map((at) => ordinal(at + 1)));

/** @param {OddsForm} form @param {number[]} seats */
const totalsOf = (form, seats) =>
  listing(
    seats.map((at) => (at === form.seat ? "your total" : `the ${ordinal(at + 1)} player's total`)),
  );

/**
 * @param {OddsForm} form @param {{forehead: boolean, sealed: boolean, trump: string}} round
 * @returns {{lacks: string, facts?: Keys}}
 */
export function question(form, { forehead, sealed, trump }) {
  const seats = range(form.players);
  const others = seats.filter((at) => at !== form.seat);
  const unseen = others.filter((at) => !form.sees[at]);
  if (forehead && unseen.length)
    return {
      lacks: `Tap the card that you see on the ${places(unseen)} player${unseen.length > 1 ? "s" : ""}.`,
    };
  if (!forehead && !form.card) return { lacks: "Tap your card's suit and rank." };
  if (!trump) return { lacks: "Tap the trump." };

  const earlier = range(sealed ? 0 : form.seat);
  const unheard = earlier.filter((at) => form.bids[at] === undefined);
  if (unheard.length && unheard.length < earlier.length)
    return { lacks: `Tap the ${places(unheard)} bid${unheard.length > 1 ? "s" : ""} too.` };

  const blank = seats.filter((at) => form.scores[at] === undefined || form.scores[at] === "");
  const unread = seats.filter(
    (at) => !blank.includes(at) && !/^-?\d{1,9}$/.test(form.scores[at] ?? ""),
  );
  if (unread.length) return { lacks: `Type one whole number for ${totalsOf(form, unread)}.` };
  if (blank.length && blank.length < seats.length)
    return { lacks: `To play for the win, type ${totalsOf(form, blank)} too.` };

  const facts = {
    ...(forehead ? { sees: others.map((at) => form.sees[at]) } : { card: form.card }),
    seat: form.seat,
    bids: sealed || unheard.length ? null : earlier.map((at) => form.bids[at]),
    scores: blank.length ? null : seats.map((at) => Number(form.scores[at])),
  };
  return { lacks: "", facts };
}
