// Sends each pad's waiting taps in order, whatever page is open. A tap has an id, so one that is
// sent twice goes in once.

import { inBackground, Refusal, uniqueId } from "../shared/server/api.js";
import { useLayoutEffect, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { standing } from "./arithmetic.js";
import { drop, openStorage, save, waiting } from "./stored-taps.js";

const RETRY = 1500;
const TRY_LATER = [408, 429];

/** The newest view of each pad, which holds every tap that has stopped waiting. @type {Map<string, Api.PadView>} */
const views = new Map();
/** @type {Set<string>} */
const sending = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();

function changed() {
  for (const listener of [...listeners]) listener();
  for (const padId of new Set(waiting().map((tap) => tap.padId))) sendAll(padId);
}

/** @param {string} padId @param {Api.PadView} view */
function take(padId, view) {
  if (view.version >= (views.get(padId)?.version ?? 0)) views.set(padId, view);
}

/** @param {import("./stored-taps.js").Waiting} tap */
function retractionOf({ padId, entry }) {
  return waiting(padId).find((tap) => tap.entry.entry === entry.id);
}

/** @param {import("./stored-taps.js").Waiting} tap */
function dropWithRetraction(tap) {
  for (const each of [retractionOf(tap), tap]) if (each) drop(each);
}

/** @param {import("./stored-taps.js").Waiting} tap */
async function sendOne(tap) {
  const path = /** @type {const} */ (`/pads/${tap.padId}`);
  try {
    const view = await (tap.settled
      ? inBackground(path)
      : inBackground(`${path}/commands`, tap.entry));
    // A wifi's sign-in page answers 200 to anything.
    if (view?.id !== tap.padId)
      throw new Refusal(say("that_was_not_server", "That was not the server."), 0);
    take(tap.padId, view);
    drop(tap);
  } catch (failure) {
    const { status, message } = /** @type {Refusal} */ (failure);
    if (!(status >= 400 && status < 500) || TRY_LATER.includes(status))
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    else if (tap.settled) drop(tap);
    else tap.refusal = message;
  }
}

/** A refused tap holds up the rest until the scorekeeper decides, or takes it back. @param {string} padId */
async function sendAll(padId) {
  const [tap] = waiting(padId);
  if (!tap || sending.has(padId) || (tap.refusal && !retractionOf(tap))) return;
  sending.add(padId);
  if (tap.refusal) dropWithRetraction(tap);
  else await sendOne(tap);
  sending.delete(padId);
  changed();
}

export function startSending() {
  openStorage(changed);
}

/** Every tap that is waiting. The caller is drawn again when they change. */
export function useWaiting() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return waiting();
}

/**
 * Whether this pad's taps all go in, with no pause of so many milliseconds.
 * @param {string} padId @param {number} patience
 */
function emptied(padId, patience) {
  return new Promise((resolve) => {
    let [left, timer] = [Infinity, 0];
    function finish() {
      listeners.delete(look);
      resolve(!waiting(padId).length);
    }
    function look() {
      if (waiting(padId).length >= left) return;
      left = waiting(padId).length;
      clearTimeout(timer);
      if (left) timer = setTimeout(finish, patience);
      else finish();
    }
    listeners.add(look);
    look();
  });
}

/** One pad's view and waiting taps. @param {string} padId */
export function useOutbox(padId) {
  const taps = useWaiting().filter((tap) => tap.padId === padId);
  const entries = taps.map((tap) => tap.entry);
  const lastStanding = standing(entries)
    .filter((entry) => entry.type === "enter")
    .at(-1);

  /** @param {Omit<PadEntry, "id">} entry */
  function add(entry) {
    save({ padId, players: views.get(padId)?.players ?? [], entry: { ...entry, id: uniqueId() } });
    changed();
  }

  return {
    entries,
    refusal: taps[0]?.refusal ?? "",
    unsaved: taps.some((tap) => tap.unsaved),
    view: () => views.get(padId),
    /** @param {Api.PadView} view */
    take(view) {
      take(padId, view);
      changed();
    },
    add,
    /** Any tap may be in already, though no answer has said so. So its undo is sent after it. */
    retract:
      lastStanding && (() => add({ ...lastStanding, type: "retract", entry: lastStanding.id })),
    /** @param {number} patience */
    emptied: (patience) => emptied(padId, patience),
    /** Sends the refused tap again. @param {Partial<PadEntry>} changes */
    resend(changes) {
      save({ ...taps[0], entry: { ...taps[0].entry, ...changes } });
      changed();
    },
    /** @param {number} most */
    dropFirst(most) {
      taps.slice(0, most).forEach(dropWithRetraction);
      changed();
    },
  };
}
