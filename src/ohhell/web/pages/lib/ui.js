import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useRef, useState };
export const html = htm.bind(h);

/** @param {string} path */
export function go(path) {
  location.hash = `#${path}`;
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

/** Runs one thing at a time for a button or a form, and keeps the reason if it fails. */
export function useAction() {
  const [error, setError] = useState("");
  const busy = useRef(false);
  /** @param {() => Promise<unknown>} action */
  const run =
    (action) =>
    async (/** @type {Event | null} */ event = null) => {
      event?.preventDefault();
      if (busy.current) return;
      busy.current = true;
      setError("");
      try {
        await action();
      } catch (failure) {
        setError(/** @type {Error} */ (failure).message);
      }
      busy.current = false;
    };
  return { run, error };
}
