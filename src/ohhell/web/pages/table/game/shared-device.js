// Several people on one device: a hand shows only on its turn, once its owner has the device.

import { CardBack } from "../../shared/cards/card.js";
import { html, useEffect, useRef, useState } from "../../shared/ui/ui.js";
import { isolated, shortened } from "../../shared/words/names.js";
import { say } from "../../shared/words/say.js";
import { isShared } from "../roster.js";

/** No device changes hands more quickly, so a tap before this was the last player's. */
const PASSING = 700;
/** More of a name would not fit the place of a hand. */
const LONGEST = 16;

/** @param {{name: string, isBlind: boolean, onLift: () => void}} props */
function Cover({ name, isBlind, onLift }) {
  const short = isolated(shortened(name, LONGEST));
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), PASSING);
    return () => clearTimeout(timer);
  }, []);
  return html`
    <div class="cover">
      <${CardBack} />
      <p>${say("pass_device_to_name", "Pass the device to {name}.", { name: short })}</p>
      <button type="button" class="primary" disabled=${!passed} onClick=${onLift}>${isBlind ? say("take_my_blind_turn", "I'm {name}: my turn", { name: short }) : say("show_my_cards", "I'm {name}: show my cards", { name: short })}</button>
    </div>
  `;
}

/** @param {Frame} frame @param {Api.RoundView} round @returns {Frame} */
function faceDown(frame, round) {
  return {
    ...frame,
    view: { ...frame.view, turn: null },
    round: { ...round, seat: null, hand: [], shown: round.shown.map(() => []) },
  };
}

/**
 * The frame that may be shown, and the cover to lift. A lift lasts for one turn, or until a move
 * is sent or taken back. Once the others have gone, one more lift lasts for good.
 * @param {Frame} frame @param {View} latest @param {Send} send
 */
export function useSharedDevice(frame, latest, send) {
  const { view, round } = frame;
  const shared = isShared(view) || isShared(latest);
  const { current: hold } = useRef({ wasShared: false, turn: /** @type {string | null} */ (null) });
  const [, redraw] = useState({});
  const [sending, setSending] = useState(0);
  /** @param {string | null} turn */
  function lift(turn) {
    hold.turn = turn;
    if (turn && !shared) hold.wasShared = false;
    redraw({});
  }
  const putDown = () => lift(null);
  /** Until the answer comes, a cover would offer the last player's hand to the next. @type {Send} */
  async function sendFaceDown(command) {
    putDown();
    setSending((count) => count + 1);
    const done = await send(command);
    setSending((count) => count - 1);
    return done;
  }
  // Whoever wakes the screen may not be the one who let it sleep.
  useEffect(() => {
    document.addEventListener("visibilitychange", putDown);
    return () => document.removeEventListener("visibilitychange", putDown);
  }, []);

  const turn = frame.stage === "play" && view.turn === latest.turn ? view.turn : null;
  if (hold.turn !== turn) hold.turn = null;
  hold.wasShared ||= shared;
  if (!hold.wasShared || !round || hold.turn) return { frame, cover: null, sendFaceDown };
  const name = view.players[view.player ?? 0];
  const cover =
    turn &&
    !sending &&
    html`<${Cover} key=${turn} name=${name} isBlind=${round.blind && !round.hand.length} onLift=${() => lift(turn)} />`;
  return { frame: faceDown(frame, round), cover, sendFaceDown };
}
