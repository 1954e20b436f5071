import { loweredHands } from "../shared/scores/rounds-to-come.js";
import { inBackground, uniqueId } from "../shared/server/api.js";
import { holdTap } from "../shared/ui/taps.js";
import { useRef, useState } from "../shared/ui/ui.js";
import { alike } from "../shared/values.js";
import { isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { say } from "../shared/words/say.js";
import { firstUndealt, toCome } from "./arithmetic.js";

const PATIENCE = { online: 10_000, offline: 1500 };
const TOO_SOON = say(
  "change_too_soon",
  "That was not done, as the change before it was still on its way. Try again.",
);
const SCORES_FIRST = say(
  "scores_go_first",
  "That was not done, as the scores before it had not reached the server. Try again once they have.",
);
const MAY_LOWER_HANDS = ["join", "seat", "misdeal"];

/** @param {PadCommand} command @param {Api.PadView} before @param {Api.PadView} after */
function noticeOf(command, before, after) {
  const { type } = command;
  // The list of penalties may end below the screen, and one that is not seen is written twice.
  if (type === "adjust" && !command.remove)
    return say("written_in", "Written in: {name} {points} in round {round}.", {
      name: isolated(after.players[command.player]),
      points: signed(command.points),
      round: command.round + 1,
    });
  if (type === "join" && after.rounds.length <= firstUndealt(after))
    return say(
      "joined_with_no_round_left",
      "{name} is on the sheet, but no round is left to play. Add one under Rounds, or undo.",
      { name: isolated(command.name) },
    );
  if (
    type === "schedule" &&
    command.to_come.length &&
    !toCome(after).length &&
    after.rules.target !== "none"
  )
    return say(
      "no_rounds_past_target",
      "No more rounds are played, as the target of {target} has been reached.",
      { target: after.rules.target },
    );
  if (!MAY_LOWER_HANDS.includes(type)) return "";
  const sizes = (/** @type {Api.PadView} */ pad) =>
    pad.rounds.slice(firstUndealt(after)).map((round) => round.cards);
  return loweredHands(sizes(before), sizes(after), after.seated.length);
}

/**
 * Every change but a bid or tricks. Each needs the server, and goes after the taps that are waiting.
 * @param {string} padId @param {ReturnType<typeof import("./outbox.js").useOutbox>} outbox @param {boolean} online
 */
export function useCommands(padId, outbox, online) {
  const [said, setSaid] = useState({ error: "", notice: "" });
  const onItsWay = useRef(/** @type {PadCommand | null} */ (null));
  const clear = () => setSaid({ error: "", notice: "" });

  /** @param {PadCommand} command */
  async function deliver(command) {
    // The change was chosen from this sheet and the taps that wait. Any edition more is unseen.
    const seen = /** @type {Api.PadView} */ (outbox.view()).edition + outbox.entries.length;
    // A change may be just what a refused tap needs, so it does not wait for one.
    if (!outbox.refusal && !(await outbox.emptied(PATIENCE[online ? "online" : "offline"])))
      throw new Error(SCORES_FIRST);
    const before = /** @type {Api.PadView} */ (outbox.view());
    const body = { id: uniqueId(), edition: Math.min(before.edition, seen), ...command };
    const after = await inBackground(`/pads/${padId}/commands`, body);
    outbox.take(after);
    return noticeOf(command, before, after);
  }

  /** @type {SendToPad} */
  async function send(command) {
    // A second change was chosen from a sheet that lacks the first, and might take it back.
    if (onItsWay.current) {
      if (!alike(command, onItsWay.current)) setSaid({ error: TOO_SOON, notice: "" });
      return false;
    }
    onItsWay.current = command;
    clear();
    const delivered = deliver(command);
    holdTap(delivered);
    try {
      const notice = await delivered;
      setSaid(({ error }) => ({ error, notice }));
      return true;
    } catch (failure) {
      setSaid({ error: /** @type {Error} */ (failure).message, notice: "" });
      return false;
    } finally {
      onItsWay.current = null;
    }
  }

  return { send, clear, busy: onItsWay.current !== null, ...said };
}
