// The odds page's form, as a question for the server. Half a question is never asked.

import { NO_TRUMP_TAPPED } from "../shared/cards/trump-choice.js";
import { lastRules } from "../shared/rules/starting-rules.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { listed, say, sayCount } from "../shared/words/say.js";

const BLANK = {
  ...NO_TRUMP_TAPPED,
  rules: /** @type {Api.RulesJson | null} */ (null),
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

/** @typedef {Pick<Api.OddsQuery, "card" | "sees" | "seat" | "bids" | "scores">} Facts */

/** One form serves the page's three screens. @param {Api.RuleChoices} choices @param {Partial<OddsForm>} filledIn */
export function useOddsForm(choices, filledIn) {
  const [form, setForm] = useVisitState("odds", { ...BLANK, ...filledIn });
  /** @param {Partial<OddsForm>} changes */
  const change = (changes) => setForm({ ...form, ...changes });
  /** @param {Api.RulesJson} rules */
  const changeRules = (rules) => change({ rules, insists: false, forehead: null });
  return { form, change, rules: form.rules ?? lastRules(choices), changeRules };
}

/** @param {number[]} seats */
const places = (seats) => ({
  nth: listed(seats.map((at) => ordinal(at + 1))),
  count: seats.length,
});

/** @param {OddsForm} form @param {number[]} seats */
const totalsOf = (form, seats) =>
  listed(
    seats.map((at) =>
      at === form.seat
        ? say("your_total", "your total")
        : say("nth_players_total", "the {nth} player's total", { nth: ordinal(at + 1) }),
    ),
  );

/**
 * @param {OddsForm} form @param {{forehead: boolean, sealed: boolean, trump: string}} round
 * @returns {{lacks: string, facts?: Facts}}
 */
export function question(form, { forehead, sealed, trump }) {
  const seats = range(form.players);
  const others = seats.filter((at) => at !== form.seat);
  const unseen = others.filter((at) => !form.sees[at]);
  if (forehead && unseen.length)
    return {
      lacks: sayCount(
        "tap_seen_cards",
        "Tap the card that you see on the {nth} player.",
        "Tap the card that you see on the {nth} players.",
        places(unseen),
      ),
    };
  if (!forehead && !form.card)
    return { lacks: say("tap_your_cards_suit_and_rank", "Tap your card's suit and rank.") };
  if (!trump) return { lacks: say("tap_trump", "Tap the trump.") };

  const earlier = range(sealed ? 0 : form.seat);
  const unheard = earlier.filter((at) => form.bids[at] === undefined);
  if (unheard.length && unheard.length < earlier.length)
    return {
      lacks: sayCount(
        "tap_bids_too",
        "Tap the {nth} bid too.",
        "Tap the {nth} bids too.",
        places(unheard),
      ),
    };

  const blank = seats.filter((at) => form.scores[at] === undefined || form.scores[at] === "");
  const unread = seats.filter(
    (at) => !blank.includes(at) && !/^-?\d{1,9}$/.test(form.scores[at] ?? ""),
  );
  if (unread.length)
    return {
      lacks: say("type_one_whole_number_for_totals", "Type one whole number for {totals}.", {
        totals: totalsOf(form, unread),
      }),
    };
  if (blank.length && blank.length < seats.length)
    return {
      lacks: say("type_totals_too", "To play for the win, type {totals} too.", {
        totals: totalsOf(form, blank),
      }),
    };

  const facts = {
    ...(forehead ? { sees: others.map((at) => form.sees[at]) } : { card: form.card }),
    seat: form.seat,
    bids: sealed || unheard.length ? null : earlier.map((at) => Number(form.bids[at])),
    scores: blank.length ? null : seats.map((at) => Number(form.scores[at])),
  };
  return { lacks: "", facts };
}
