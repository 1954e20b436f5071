import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";
import { holdTap } from "./taps.js";

export { render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState };
export const html = htm.bind(h);

/** @param {string} path */
export function go(path) {
  location.hash = `#${path}`;
}

/** Keeps a value with this step of the browser's history. @param {string} name @param {unknown} value */
export function keepForVisit(name, value) {
  try {
    history.replaceState({ ...history.state, [name]: value }, "");
  } catch {
    // Safari refuses a long run of these, and the next change makes up for it.
  }
}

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

/** The names whose values are true, as a class attribute. @param {Keys} names */
export function classes(names) {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

/** Whether two values are the same as JSON. @param {unknown} one @param {unknown} other */
export function alike(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/** @template Item @param {Item[]} items @param {number} index @param {Item} item */
export function replaced(items, index, item) {
  return items.map((each, at) => (at === index ? item : each));
}

/** @template Item @param {Item[]} items @param {number} index */
export function movedUp(items, index) {
  return replaced(replaced(items, index, items[index - 1]), index - 1, items[index]);
}

/** A handler that is given a field's value. @param {(value: string) => void} take */
export function typed(take) {
  return (/** @type {Event} */ event) =>
    take(/** @type {HTMLInputElement} */ (event.currentTarget).value);
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** A ref for an element, and that element's size. */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}

/** Makes handlers for buttons and forms, and keeps the reason if one fails. */
export function useAction() {
  const [error, setError] = useState("");
  /** @param {() => Promise<unknown>} action */
  const run =
    (action) =>
    async (/** @type {Event | null} */ event = null) => {
      event?.preventDefault();
      setError("");
      try {
        const done = action();
        holdTap(done);
        await done;
      } catch (failure) {
        setError(/** @type {Error} */ (failure).message);
      }
    };
  return { run, error };
}
