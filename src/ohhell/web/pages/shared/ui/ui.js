import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";
import htm from "../../vendor/htm.js";
import { h } from "../../vendor/preact.js";
import { holdTap } from "./taps.js";

export { render } from "../../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState };
export const html = htm.bind(h);

/** The names whose values are true, as a class attribute. @param {Record<string, unknown>} names */
export function classes(names) {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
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

/** How many times the usual size the reader has made the text. */
export const textZoom = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/** Large, that is, for this screen. */
export const hasLargeText = () =>
  textZoom() > 1.25 && Math.min(innerWidth, innerHeight) < 320 * textZoom();

/** A ref for an element, and that element's size. */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    // What is drawn may change the size again, which browsers forbid within the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}

/** A value once it has stopped changing, so that typing does not ask at every letter. @template Value @param {Value} value */
export function useSettled(value) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 500);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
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
  return { run, error, clear: () => setError("") };
}
