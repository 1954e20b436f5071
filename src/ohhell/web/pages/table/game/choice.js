import { useSettings } from "../../shared/settings/settings.js";
import { useEffect, useRef, useState } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";
import { isAlone } from "../roster.js";

/**
 * A move is made by a flick, by one tap, or by a tap that lifts it and a second.
 * @param {Frame} frame @param {Send} send @param {ReturnType<typeof import("./coaching.js").useCoaching>} coach
 */
export function useChoice(frame, send, coach) {
  const { view } = frame;
  const { oneTap } = useSettings();
  // Whoever turns single taps off may have a shaky hand, so a flick or a bounce is no move either.
  const isCareful = oneTap === "never";
  const twice = isCareful || (oneTap === "alone" && !isAlone(view));
  const [choice, setChoice] = useState({
    turn: view.turn,
    lifted: /** @type {Move | null} */ (null),
    reason: "",
  });
  const [sent, setSent] = useState(/** @type {string | null} */ (null));
  const isAsking = useRef(false);
  // A sealed bid that is taken back is asked for again under the same name.
  useEffect(() => setSent(null), [view.turn]);
  const turn = frame.stage === "play" && view.turn !== sent ? view.turn : null;
  const { lifted, reason } = turn && choice.turn === turn ? choice : { lifted: null, reason: "" };

  /** @param {Move} move */
  async function make(move) {
    setSent(turn);
    if (await send({ type: "move", turn, move }))
      setChoice((now) => (now.turn === turn ? { ...now, lifted: null } : now));
    else setSent(null);
  }

  /** A move that the coach doubts is left lifted, for the player to insist on. @param {Move} move */
  async function mean(move) {
    if (isAsking.current) return;
    isAsking.current = true;
    if (coach.watches) setChoice({ turn, lifted: move, reason: "" });
    const doubted = await coach.isDoubted(move);
    isAsking.current = false;
    if (!doubted) make(move);
  }

  /** @param {Move} move @param {boolean} isSure */
  function choose(move, isSure) {
    if (!turn) return;
    if (!view.position?.legal.includes(move)) {
      const tooSoon = say("cards_are_played_after_bids", "The cards are played after the bids.");
      setChoice({ turn, lifted: null, reason: view.barred[move] ?? tooSoon });
    } else if (isSure || move === lifted) mean(move);
    else setChoice({ turn, lifted: move, reason: "" });
  }

  return {
    turn,
    lifted,
    reason,
    twice,
    isCareful,
    make,
    tap: (/** @type {Move} */ move) => choose(move, !twice),
    flick: (/** @type {Move} */ move) => choose(move, !isCareful),
  };
}
