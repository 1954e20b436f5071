import { inBackground, Refusal, uniqueId } from "../lib/api.js";
import { keep, recall } from "../lib/settings.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const RETRY = 1500;

/**
 * Entries wait in the browser's storage until the server has them, so they outlast a lost network
 * and a closed tab. Each has an id, so one that is sent twice goes in once.
 * @param {string} padId @param {(view: PadView) => void} onView
 */
export function useOutbox(padId, onView) {
  const name = `outbox.${padId}`;
  const [entries, setEntries] = useState(/** @type {PadEntry[]} */ (recall(name, [])));
  const [refusal, setRefusal] = useState("");
  const { current: state } = useRef({ entries, stored: true, sending: false, open: true });

  // Another tab may have written since, so storage is read afresh wherever it works.
  /** @returns {PadEntry[]} */
  const waiting = () => (state.stored ? recall(name, []) : state.entries);

  /** @param {PadEntry[]} changed */
  function write(changed) {
    state.stored = keep(name, changed);
    state.entries = changed;
    setEntries(changed);
  }

  async function send() {
    if (state.sending) return;
    state.sending = true;
    setRefusal("");
    while (state.open && waiting().length) {
      const [entry] = waiting();
      try {
        onView(await inBackground(`/pads/${padId}/commands`, entry));
        write(waiting().filter(({ id }) => id !== entry.id));
      } catch (failure) {
        if (failure instanceof Refusal && failure.status >= 400 && failure.status < 500) {
          setRefusal(failure.message);
          break;
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
    state.sending = false;
  }

  /** @param {PadEntry[]} changed */
  function change(changed) {
    write(changed);
    send();
  }

  useEffect(() => {
    send();
    return () => {
      state.open = false;
    };
  }, []);

  return {
    entries,
    refusal,
    /** @param {Omit<PadEntry, "id" | "type">} entry */
    add: (entry) => change([...waiting(), { id: uniqueId(), type: "enter", ...entry }]),
    dropLast: () => change(waiting().slice(0, -1)),
    dropRefused: () => change(waiting().slice(1)),
    insist: () =>
      change(
        waiting().map((entry, at) => (at ? entry : { ...entry, overrule: true, overwrite: true })),
      ),
  };
}
