// The taps that the server has yet to take, which outlast a lost network and a closed tab.
//
// Each has a key of its own in the browser's storage. Tabs that shared one list would write over
// each other's changes to it.

import { keep, recall } from "../shared/settings/storage.js";

const STORAGE = "ohhell.";
const OUTBOX = `${STORAGE}outbox.`;

/**
 * @typedef {object} Waiting
 * @property {string} padId
 * @property {string[]} players
 * @property {number} order
 * @property {PadEntry} entry
 * @property {boolean} [unsaved] The storage is full, or shut.
 * @property {boolean} [settled] Another tab has seen to it, so this one needs only the new view.
 * @property {string} [refusal]
 */

/** @type {Map<string, Waiting>} */
const all = new Map();

/** @param {Waiting} tap */
const keyOf = ({ padId, entry }) => `${OUTBOX}${padId}.${entry.id}`;

/** @param {string} key @returns {Waiting | PadEntry[] | null} */
const read = (key) => recall(key.slice(STORAGE.length), null);

/** @param {string} key */
function erase(key) {
  try {
    localStorage.removeItem(key);
  } catch {}
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(OUTBOX));
  } catch {
    return [];
  }
}

/** Oldest first, for one pad or for all. @param {string} [padId] */
export function waiting(padId) {
  const taps = [...all.values()].filter((tap) => padId === undefined || tap.padId === padId);
  return taps.sort((one, other) => one.order - other.order);
}

/** Saves a new tap, or one that has changed. @param {Omit<Waiting, "order"> & {order?: number}} tap */
export function save({ padId, players, entry, order }) {
  order ??= Math.max(Date.now(), (waiting().at(-1)?.order ?? 0) + 1);
  const tap = { padId, players, order, entry };
  const unsaved = !keep(keyOf(tap).slice(STORAGE.length), tap);
  all.set(keyOf(tap), { ...tap, unsaved });
  return !unsaved;
}

/** @param {Waiting} tap */
export function drop(tap) {
  all.delete(keyOf(tap));
  erase(keyOf(tap));
}

/** @param {string} key */
function takeUp(key) {
  const [stored, known] = [read(key), all.get(key)];
  if (!Array.isArray(stored) && stored?.entry) all.set(key, stored);
  else if (known) all.set(key, { ...known, settled: true, refusal: "" });
}

/** Earlier releases kept a list for each pad. @param {string} key */
function takeUpList(key) {
  const [padId, list] = [key.slice(OUTBOX.length), read(key)];
  if (!Array.isArray(list)) return;
  const saved = list.map((entry) => save({ padId, players: [], entry }));
  if (saved.every(Boolean)) erase(key);
}

/** Reads what is waiting, and follows what other tabs do to it. @param {() => void} onChange */
export function openStorage(onChange) {
  storedKeys().forEach(takeUp);
  storedKeys().forEach(takeUpList);
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(OUTBOX)) return;
    takeUp(key);
    onChange();
  });
  onChange();
}
