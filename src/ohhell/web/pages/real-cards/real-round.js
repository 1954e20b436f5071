import { AdviceList, moveWords, Thinking } from "../shared/advice/advice.js";
import { trumpSentence } from "../shared/cards/card-names.js";
import { useApi } from "../shared/server/api.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useEffect, useRef, useState } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { listed, say, sayCount, sayRich, sentences } from "../shared/words/say.js";
import { hasBid, movesOf, whoIs, withMoves } from "./entries.js";
import { MoveEntry } from "./move-entry.js";
import { Entered, RealSeats } from "./real-table.js";

/** @typedef {import("./entries.js").Entries} Entries */

/** @param {Api.RealRoundView} view @param {Entries} entries */
function prompt({ phase, to_move, led, bids, taken, points }, entries) {
  if (to_move === null) {
    const { seat } = entries;
    return sayCount(
      "your_real_result",
      "You bid {bid} and took {taken}: {count} point.",
      "You bid {bid} and took {taken}: {count} points.",
      { bid: bids[seat] ?? 0, taken: taken[seat], count: points?.[seat] ?? 0 },
    );
  }
  if (to_move === entries.seat) {
    if (phase === "naming") return say("which_trump_do_you_name", "Which trump do you name?");
    if (phase === "bidding") return say("what_do_you_bid", "What do you bid?");
    return led
      ? say("what_do_you_play", "What do you play?")
      : say("what_do_you_lead", "What do you lead?");
  }
  const nth = ordinal(to_move + 1);
  if (phase === "naming")
    return say("what_did_nth_name", "Which trump did the {nth} player name?", { nth });
  if (phase === "bidding")
    return say("what_did_nth_bid", "What did the {nth} player bid?", { nth });
  return led
    ? say("what_did_nth_play", "What did the {nth} player play?", { nth })
    : say("what_did_nth_lead", "What did the {nth} player lead?", { nth });
}

/** @param {Entries} entries @param {number} seat @param {number} number */
function tookWords(entries, seat, number) {
  if (seat === entries.seat)
    return say("you_took_trick_number", "You took trick {number}.", { number });
  return say("nth_took_trick", "The {nth} player took trick {number}.", {
    nth: ordinal(seat + 1),
    number,
  });
}

/** @param {Api.RealRoundView} view @param {Entries} entries */
function state(view, entries) {
  const cards = entries.hand.length;
  const done = view.taken.reduce((sum, tricks) => sum + tricks, 0);
  return sentences(
    view.phase === "playing"
      ? say("this_is_trick", "Trick {number} of {tricks}.", { number: done + 1, tricks: cards })
      : sayCount("hand_size", "{count} card.", "{count} cards.", { count: cards }),
    trumpSentence(view),
    view.winner !== null && tookWords(entries, view.winner, done),
  );
}

/** @param {Move[]} best @param {boolean} pending */
function inShort(best, pending) {
  if (!best.length) return pending ? say("asking_coach", "Asking the coach…") : "";
  const moves = listed(best.map(moveWords));
  return best.length > 1
    ? sayRich("equally_good_moves", "<b>Equally good:</b> {moves}.", { moves })
    : sayRich("coachs_choice", "<b>The coach's choice:</b> {moves}.", { moves });
}

/**
 * Follows a round with real cards move by move, and asks the coach on each of your turns.
 * @param {{entries: Entries, rules: Api.RulesJson, sealed: boolean, choice: import("../shared/cards/trump-choice.js").Trump,
 *   change: import("./entries.js").Change}} props
 */
export function RealRound({ entries, rules, sealed, choice, change }) {
  const { players, seat, hand, scores, toCome } = entries;
  const [correcting, setCorrecting] = useState(/** @type {number | null} */ (null));
  const moves = movesOf(entries, sealed);
  const followed = useApi(choice.request.data && "/real-cards/round", {
    ...{ rules, players, seat, hand, scores, to_come: toCome },
    trump: choice.trump,
    turned: choice.turned,
    moves: moves.slice(0, correcting ?? moves.length),
  });
  const question = followed.data?.question;
  const names = range(players).map((at) => whoIs(entries, at));
  const advice = useApi(question && "/advice", { ...question, rules, names });
  const view = followed.error ? null : followed.earlier;
  const following = hasBid(entries);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(
    () => panel.current?.scrollIntoView({ block: "nearest" }),
    [following, correcting, followed.error, !following && advice.data],
  );

  /** @param {Move[]} changed */
  function setMoves(changed) {
    setCorrecting(null);
    change(withMoves(entries, sealed, changed));
  }
  // The view stops at the next move, or at one that is being corrected. Later ones are kept.
  const place = view?.moves.length ?? 0;
  /** @param {Move} move */
  const enter = (move) => setMoves([...moves.slice(0, place), move, ...moves.slice(place + 1)]);
  /** @type {Move[]} */
  const best = (advice.data?.moves ?? []).flatMap((each) => (each.rank === 1 ? [each.move] : []));
  const slip = followed.data?.slip;
  const coach =
    question &&
    html`
    <${Awaited} request=${advice}><${Thinking} /><//>
    ${advice.data && question.to_come?.length === 0 && html`<p class="note">${say("taken_as_last_round", "This is taken to be the last round, as you gave none after it.")}</p>`}
    ${advice.data && html`<${AdviceList} advice=${advice.data} />`}
  `;
  return html`
    <section ref=${panel} class="paper" aria-label=${following ? say("this_round", "The round") : say("advice", "The advice")}>
      ${view && html`<p class="note">${state(view, entries)}</p>`}
      ${view && following && html`<${RealSeats} view=${view} entries=${entries} />`}
      ${slip && html`<${Problem} text=${sentences(say("this_entry_does_not_fit", "This entry does not fit."), slip, say("tap_what_it_was", "Tap what it was, or correct another."))} />`}
      ${
        followed.data &&
        correcting !== null &&
        html`<p class="inset">${say("you_had_entered_move", "You had entered {move}.", { move: moveWords(moves[place]) })} <button type="button" onClick=${() => setCorrecting(null)}>${say("leave_it_as_it_was", "Leave it as it was")}</button></p>`
      }
      ${
        view &&
        html`
        <fieldset class="move-entry" disabled=${!followed.data}>
          <legend><h2 aria-live="polite">${followed.data ? prompt(view, entries) : say("one_moment", "One moment…")}</h2></legend>
          <${MoveEntry} key=${JSON.stringify(view.moves)} view=${view} mine=${view.to_move === seat} best=${best} onMove=${enter} />
        </fieldset>
      `
      }
      ${!view && html`<${Awaited} request=${choice.request.data ? followed : choice.request} />`}
      ${following && question && html`<p class="in-short">${inShort(best, advice.pending)}</p>`}
      ${!following && view && html`<p class="note">${say("tap_your_bid", "Tap your bid, and the coach goes on to say what to play.")}</p>`}
      ${!following && coach}
      ${
        following &&
        correcting === null &&
        html`
        <div class="buttons">
          <button type="button" onClick=${() => setMoves(moves.slice(0, slip ? place : -1))}>${slip ? say("enter_again_from_here", "Enter again from here") : `↶ ${say("take_back", "Take back")}`}</button>
          <button type="button" onClick=${() => change({ asked: false })}>${say("change_my_hand", "Change my hand")}</button>
        </div>
        ${view && html`<${Entered} view=${view} entries=${entries} onPick=${(/** @type {number} */ index) => followed.data && setCorrecting(index)} />`}
      `
      }
    </section>
    ${following && coach && html`<section class="paper" aria-label=${say("advice", "The advice")}>${coach}</section>`}
  `;
}
