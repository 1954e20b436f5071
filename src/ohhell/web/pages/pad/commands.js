import { inBackground, uniqueId } from "../lib/api.js";
import { holdTap } from "../lib/taps.js";
import { useState } from "../lib/ui.js";
import { loweredHands } from "../parts/rounds-to-come.js";
import { firstUndealt } from "./arithmetic.js";

const PATIENCE = { online: 10_000, offline: 1500 };
const MAY_LOWER_HANDS = ["join", "seat", "misdeal"];

/** @param {string} type @param {PadView} before @param {PadView} after */
function noticeOf(type, before, after) {
  if (!MAY_LOWER_HANDS.includes(type)) return "";
  const sizes = (/** @type {PadView} */ pad) =>
    pad.rounds.slice(firstUndealt(after)).map((round) => round.cards);
  return loweredHands(sizes(before), sizes(after), after.seated.length);
}

/**
 * Every change but a bid or tricks. Each needs the server, and goes after the taps that are waiting.
 * @param {string} padId @param {ReturnType<typeof import("./outbox.js").useOutbox>} outbox @param {boolean} online
 */
export function useCommands(padId, outbox, online) {
  const [said, setSaid] = useState({ error: "", notice: "" });
  const [onTheirWay, setOnTheirWay] = useState(0);
  const clear = () => setSaid({ error: "", notice: "" });

  /** @param {Keys} command */
  async function deliver(command) {
    // A change may be just what a refused tap needs, so it does not wait for one.
    if (!outbox.refusal && !(await outbox.emptied(PATIENCE[online ? "online" : "offline"])))
      throw new Error("That has to wait until the scores so far have reached the server.");
    const before = /** @type {PadView} */ (outbox.view());
    const body = { id: uniqueId(), edition: before.edition, ...command };
    const after = await inBackground(`/pads/${padId}/commands`, body);
    outbox.take(after);
    setSaid({ error: "", notice: noticeOf(command.type, before, after) });
  }

  /** @type {Send} */
  async function send(command) {
    clear();
    setOnTheirWay((number) => number + 1);
    const delivered = deliver(command);
    holdTap(delivered);
    try {
      await delivered;
      return true;
    } catch (failure) {
      setSaid({ error: /** @type {Error} */ (failure).message, notice: "" });
      return false;
    } finally {
      setOnTheirWay((number) => number - 1);
    }
  }

  return { send, clear, busy: onTheirWay > 0, ...said };
}
