import { useEffect, useState } from "../ui/ui.js";
import { say } from "../words/say.js";
import { keep, recall } from "./storage.js";

const DEFAULTS = { name: "", pace: "normal", sound: true, autoPlay: false, fourColours: false };

/** @type {typeof DEFAULTS} */
export let settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @type {Set<(changed: typeof DEFAULTS) => void>} */
const listeners = new Set();

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  settings = { ...settings, ...changes };
  keep("settings", settings);
  for (const listener of listeners) listener(settings);
}

/** For a game against bots, which asks nobody for a name. */
export const ownName = () => settings.name.trim() || say("unnamed_player", "Player");

export function useSettings() {
  const [, redraw] = useState(settings);
  useEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return settings;
}
