import { say } from "../words/say.js";
import { useState } from "./ui.js";

/** @param {string} path */
export function go(path) {
  location.hash = `#${path}`;
}

/** From a form or a link that has done its job, so that Back does not offer it again. @param {string} path */
export function goInstead(path) {
  location.replace(`#${path}`);
}

/** Keeps a value with this step of the browser's history. @param {string} name @param {unknown} value */
export function keepForVisit(name, value) {
  try {
    history.replaceState({ ...history.state, [name]: value }, "");
  } catch {
    // Safari refuses a long run of these, and the next change makes up for it.
  }
}

addEventListener("hashchange", ({ oldURL }) => {
  if (!history.state?.cameFrom) keepForVisit("cameFrom", new URL(oldURL).hash);
});

/** For a link back to the screen that led here, so that Back does not then come here again. @param {string} screen */
export const returningTo = (screen) => (/** @type {Event} */ event) => {
  if (!history.state?.cameFrom?.startsWith(`#${screen}`)) return;
  event.preventDefault();
  history.back();
};

/**
 * State that outlasts a reload and the Back button, while a new visit to the screen starts afresh.
 * @template {object} Value @param {string} name @param {Value} first @returns {[Value, (value: Value) => void]}
 */
export function useVisitState(name, first) {
  const [value, setValue] = useState(() => ({ ...first, ...history.state?.[name] }));
  /** @param {Value} next */
  function set(next) {
    setValue(next);
    keepForVisit(name, next);
  }
  return [value, set];
}

/** The pad or the table that led to this screen, if that game's did. @param {string} id @returns {WayBack | undefined} */
export function backToGame(id) {
  return [
    { path: `/pad/${id}`, label: say("score_pad", "Score pad") },
    { path: `/table/${id}`, label: say("result", "The result") },
  ].find(({ path }) => history.state?.cameFrom === `#${path}`);
}
