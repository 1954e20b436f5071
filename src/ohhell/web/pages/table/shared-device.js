// Several people on one device: a hand shows only on its turn, once its owner has the device.

import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { isolated } from "../lib/words.js";
import { CardBack } from "../parts/card.js";
import { isShared } from "./roster.js";

/** No device changes hands more quickly, so a tap before this was the last player's. */
const PASSING = 700;

/** @param {{name: string, onLift: () => void}} props */
function Cover({ name, onLift }) {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), PASSING);
    return () => clearTimeout(timer);
  }, []);
  return html`
    <div class="cover">
      <${CardBack} />
      <p>Pass the device to ${name}.</p>
      <button type="button" class="primary" disabled=${!passed} onClick=${onLift}>I'm ${name}: show my cards</button>
    </div>
  `;
}

/** @param {Frame} frame @param {RoundView} round @returns {Frame} */
function faceDown(frame, round) {
  return {
    ...frame,
    view: { ...frame.view, turn: null },
    round: { ...round, seat: null, hand: [], shown: round.shown.map(() => []) },
  };
}

/**
 * The frame that may be shown, and the cover to lift. A lift lasts for one turn, and `putDown`
 * ends it sooner. Once the others have gone, one more lift lasts for good.
 * @param {Frame} frame @param {View} latest
 */
export function useSharedDevice(frame, latest) {
  const { view, round } = frame;
  const shared = isShared(view) || isShared(latest);
  const { current: hold } = useRef({ wasShared: false, turn: /** @type {string | null} */ (null) });
  const [, redraw] = useState({});
  /** @param {string | null} turn */
  function lift(turn) {
    hold.turn = turn;
    if (turn && !shared) hold.wasShared = false;
    redraw({});
  }
  const putDown = () => lift(null);
  // Whoever wakes the screen may not be the one who let it sleep.
  useEffect(() => {
    document.addEventListener("visibilitychange", putDown);
    return () => document.removeEventListener("visibilitychange", putDown);
  }, []);

  const turn = frame.stage === "play" && view.turn === latest.turn ? view.turn : null;
  if (hold.turn !== turn) hold.turn = null;
  hold.wasShared ||= shared;
  if (!hold.wasShared || !round || hold.turn) return { frame, cover: null, putDown };
  const name = isolated(view.players[view.player ?? 0]);
  const cover = turn && html`<${Cover} key=${turn} name=${name} onLift=${() => lift(turn)} />`;
  return { frame: faceDown(frame, round), cover, putDown };
}
