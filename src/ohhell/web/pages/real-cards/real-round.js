import { AdviceList, moveWords, Thinking } from "../shared/advice/advice.js";
import { trumpWords } from "../shared/cards/card-names.js";
import { useApi } from "../shared/server/api.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useEffect, useRef, useState } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { capital, count, listing } from "../shared/words/phrases.js";
import { hasBid, movesOf, whoIs, withMoves } from "./entries.js";
import { MoveEntry } from "./move-entry.js";
import { Entered, RealSeats } from "./real-table.js";

/** @typedef {import("./entries.js").Entries} Entries */

/** @param {RealRoundView} view @param {Entries} entries */
function prompt({ phase, to_move, led, bids, taken, points }, entries) {
  if (to_move === null) {
    const { seat } = entries;
    return `You bid ${bids[seat]} and took ${taken[seat]}: ${count(points?.[seat] ?? 0, "point")}.`;
  }
  const who = whoIs(entries, to_move);
  const does = to_move === entries.seat ? "do" : "did";
  if (phase === "naming") return `Which trump ${does} ${who} name?`;
  const verb = phase === "bidding" ? "bid" : led ? "play" : "lead";
  return `What ${does} ${who} ${verb}?`;
}

/** @param {RealRoundView} view @param {Entries} entries */
function state(view, entries) {
  const cards = entries.hand.length;
  const done = view.taken.reduce((sum, tricks) => sum + tricks, 0);
  const where = view.phase === "playing" ? `Trick ${done + 1} of ${cards}` : count(cards, "card");
  const won =
    view.winner === null ? "" : ` ${capital(whoIs(entries, view.winner))} took trick ${done}.`;
  return `${where}. ${trumpWords(view)}.${won}`;
}

/** @param {Move[]} best @param {boolean} pending */
function inShort(best, pending) {
  if (!best.length) return pending ? "Asking the coach…" : "";
  return html`<b>${best.length > 1 ? "Equally good" : "The coach's choice"}:</b> ${listing(best.map(moveWords))}.`;
}

/**
 * Follows a round with real cards move by move, and asks the coach on each of your turns.
 * @param {{entries: Entries, rules: Keys, sealed: boolean, choice: import("../shared/cards/trump-choice.js").Trump,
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
  /** @type {RealRoundView | null} */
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
  const best = (advice.data?.moves ?? []).flatMap((/** @type {AdvisedMove} */ each) =>
    each.rank === 1 ? [each.move] : [],
  );
  const slip = followed.data?.slip;
  const coach =
    question &&
    html`
    <${Awaited} request=${advice}><${Thinking} /><//>
    ${advice.data && question.to_come?.length === 0 && html`<p class="note">This is taken to be the last round, as you gave none after it.</p>`}
    ${advice.data && html`<${AdviceList} advice=${advice.data} />`}
  `;
  return html`
    <section ref=${panel} class="paper real-round" aria-label=${following ? "The round" : "The advice"}>
      ${view && html`<p class="note">${state(view, entries)}</p>`}
      ${view && following && html`<${RealSeats} view=${view} entries=${entries} />`}
      ${slip && html`<${Problem} text="This entry does not fit. ${slip} Tap what it was, or correct another." />`}
      ${
        followed.data &&
        correcting !== null &&
        html`<p class="inset">You had entered ${moveWords(moves[place])}. <button type="button" onClick=${() => setCorrecting(null)}>Leave it as it was</button></p>`
      }
      ${
        view &&
        html`
        <fieldset class="move-entry" disabled=${!followed.data}>
          <legend><h2 aria-live="polite">${followed.data ? prompt(view, entries) : "One moment…"}</h2></legend>
          <${MoveEntry} key=${JSON.stringify(view.moves)} view=${view} mine=${view.to_move === seat} best=${best} onMove=${enter} />
        </fieldset>
      `
      }
      ${!view && html`<${Awaited} request=${choice.request.data ? followed : choice.request} />`}
      ${following && question && html`<p class="in-short">${inShort(best, advice.pending)}</p>`}
      ${!following && view && html`<p class="note">Tap your bid, and the coach goes on to say what to play.</p>`}
      ${!following && coach}
      ${
        following &&
        correcting === null &&
        html`
        <div class="buttons">
          <button type="button" onClick=${() => setMoves(moves.slice(0, slip ? place : -1))}>${slip ? "Enter again from here" : "↶ Take back"}</button>
          <button type="button" onClick=${() => change({ asked: false })}>Change my hand</button>
        </div>
        ${view && html`<${Entered} view=${view} entries=${entries} onPick=${(/** @type {number} */ index) => followed.data && setCorrecting(index)} />`}
      `
      }
    </section>
    ${following && coach && html`<section class="paper" aria-label="The advice">${coach}</section>`}
  `;
}
