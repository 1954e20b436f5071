// The server never waits, so views arrive in bursts. This shows them at a pace that people can follow.

import { settings } from "../shared/settings/settings.js";
import { useEffect, useRef, useState } from "../shared/ui/ui.js";
import { alike, range } from "../shared/values.js";

/** In milliseconds, at the normal pace. */
const HOLD = {
  deal: 1100,
  cut: 2600,
  move: 700,
  trick: 1500,
  bust: 1300,
  sweep: 560,
  afterSweep: 200,
  summary: 5000,
};
/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, quick: 0.5, fastest: 0.25, instant: 0 };
const LONGEST_QUEUE = 60;
/** Long enough to see that a card came. */
const HURRIED = 140;

/** @param {number} milliseconds At the normal pace. */
export const paced = (milliseconds) => milliseconds * (PACES[settings.pace] ?? 1);

/** @param {Api.RoundView} round */
export const tricksTaken = (round) => round.taken.reduce((sum, taken) => sum + taken, 0);

/** The pictures that lead from one view to the next. @param {View | undefined} before @param {View} view */
function framesBetween(before, view) {
  /** @type {Frame[]} */
  const frames = [];
  const was = before?.round;
  const now = was && [view.round, view.previous].find((round) => round?.number === was.number);
  if (
    before &&
    was &&
    now?.last_trick &&
    tricksTaken(now) > tricksTaken(was) &&
    !now.trick.length
  ) {
    const busts = range(now.busted.length).filter((seat) => now.busted[seat] && !was.busted[seat]);
    // The old view keeps the new totals off the table until the trick has been seen.
    const trick = { view: before, round: now, busts };
    frames.push({ ...trick, stage: "trick", hold: HOLD.trick + (busts.length ? HOLD.bust : 0) });
    frames.push({ ...trick, stage: "sweep", hold: HOLD.sweep });
    if (now.points)
      frames.push({ view, round: now, busts: [], stage: "summary", hold: HOLD.summary });
  }
  const onlyTalk = alike(view.round, was);
  const dealt = view.round?.number !== was?.number;
  const pause = dealt
    ? view.cut
      ? HOLD.cut
      : HOLD.deal
    : frames.length
      ? HOLD.afterSweep
      : HOLD.move;
  frames.push({
    view,
    round: view.round,
    busts: [],
    stage: "play",
    dealt: dealt && view.plays.length === 0,
    hold: view.turn || !view.round || onlyTalk ? 0 : pause,
  });
  return frames;
}

export function usePacing() {
  const [frame, setFrame] = useState(/** @type {Frame | null} */ (null));
  const [latest, setLatest] = useState(/** @type {View | null} */ (null));
  const { current: state } = useRef({
    queue: /** @type {Frame[]} */ ([]),
    latest: /** @type {View | undefined} */ (undefined),
    timer: 0,
    isHurried: false,
  });
  useEffect(() => () => clearTimeout(state.timer), []);

  function advance() {
    clearTimeout(state.timer);
    const next = state.queue.shift();
    state.timer = 0;
    if (!next) return;
    if (next.stage === "trick" || next.stage === "summary" || next.view.turn)
      state.isHurried = false;
    state.timer = setTimeout(
      advance,
      Math.min(paced(next.hold), state.isHurried ? HURRIED : Infinity),
    );
    setFrame(next);
  }

  /** Ends this pause, and cuts short the others up to the next trick or turn. */
  function hurry() {
    state.isHurried = true;
    advance();
  }

  /** @param {Api.TableView} sent */
  function take(sent) {
    const view = /** @type {View} */ (sent);
    if (state.latest && view.version <= state.latest.version) return;
    state.queue.push(...framesBetween(state.latest, view));
    state.latest = view;
    setLatest(view);
    // Nobody wants to sit through all that happened while they were away.
    if (document.hidden || state.queue.length > LONGEST_QUEUE) state.queue = state.queue.slice(-1);
    if (!state.timer) advance();
  }

  return { frame, latest, take, hurry };
}
