// How things stand on this phone.

export const inPocket = "pocket" in document.documentElement.dataset;

export let phone = {
  /** Whether Python has answered yet. */
  started: false,
  /** Whether it failed to start. */
  broken: false,
  storage: /** @type {StorageState} */ ("working"),
  /** How much of the app is kept for use with no network. */
  kept: /** @type {"unknown" | "never" | "first" | "rest" | "part" | "all"} */ ("unknown"),
  /** Of the download that is under way. */
  share: 0,
  update: /** @type {"none" | "ready" | "crowded"} */ ("none"),
};

/** @type {Set<(changed: typeof phone) => void>} */
const listeners = new Set();

/** @param {Partial<typeof phone>} changes */
export function note(changes) {
  const keys = /** @type {(keyof typeof phone)[]} */ (Object.keys(changes));
  if (keys.every((key) => phone[key] === changes[key])) return;
  phone = { ...phone, ...changes };
  for (const listener of listeners) listener(phone);
}

/** @param {(changed: typeof phone) => void} listener */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
