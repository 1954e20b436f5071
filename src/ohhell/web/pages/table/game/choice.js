import { useEffect, useState } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";

/** One tap lifts a card or a bid, and a second makes the move. @param {Frame} frame @param {Send} send */
export function useChoice(frame, send) {
  const { view } = frame;
  const [choice, setChoice] = useState({
    turn: view.turn,
    lifted: /** @type {Move | null} */ (null),
    reason: "",
  });
  const [sent, setSent] = useState(/** @type {string | null} */ (null));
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

  /** @param {Move} move */
  function tap(move) {
    if (!turn) return;
    if (move === lifted) make(move);
    else if (view.position?.legal.includes(move)) setChoice({ turn, lifted: move, reason: "" });
    else
      setChoice({
        turn,
        lifted: null,
        reason:
          view.barred[move] ??
          say("cards_are_played_after_bids", "The cards are played after the bids."),
      });
  }

  return { turn, lifted, reason, make, tap };
}
