// A tap counts once. Every button passes through here, and so does every request that one makes.
//
// A control is dead while its request is on its way. Its place on the screen is dead too, and for
// a moment longer, since the second half of a double tap lands on whatever has moved in.

/** Longer than a double tap, and shorter than it takes to see what has changed. */
const SETTLE = 350;
const CONTROLS = "button, a, summary";

/** @typedef {{control: Element, place: DOMRect | null, holds: number}} Tap */

/** The tap whose handlers are running. @type {Tap | null} */
let handling = null;
/** The tap whose place is dead. @type {Tap | null} */
let shielded = null;
/** @type {Set<(control: Element) => void>} */
const listeners = new Set();

const root = document.documentElement;

/** The style sheet lays a cover there, so that no field or menu takes the tap either. @param {Tap | null} tap */
function shield(tap) {
  shielded = tap;
  root.classList.toggle("shielded", tap !== null);
  for (const side of /** @type {const} */ (["left", "top", "width", "height"]))
    root.style.setProperty(`--shield-${side}`, `${tap?.place?.[side] ?? 0}px`);
}

/** @param {Tap} tap @param {Promise<unknown>} until @param {() => void} [then] */
async function hold(tap, until, then) {
  tap.holds += 1;
  if (tap.place) shield(tap);
  await Promise.allSettled([until]);
  await new Promise((resolve) => setTimeout(resolve, SETTLE));
  then?.();
  tap.holds -= 1;
  if (!tap.holds && shielded === tap) shield(null);
}

/** Keeps the control that is being tapped, if one is, dead until the answer has been seen. @param {Promise<unknown>} answer */
export function holdTap(answer) {
  if (!handling) return;
  const { control } = handling;
  control.setAttribute("aria-disabled", "true");
  hold(handling, answer, () => control.removeAttribute("aria-disabled"));
}

/** Tells of each control whose place is tapped again too soon. @param {(control: Element) => void} listener */
export function onSecondTap(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {MouseEvent} click */
function isOnShield({ clientX, clientY, detail }) {
  const place = detail > 0 && shielded?.place;
  if (!place) return false;
  const across = clientX >= place.left && clientX <= place.right;
  return across && clientY >= place.top && clientY <= place.bottom;
}

/** @param {MouseEvent} click */
function screen(click) {
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  if (isOnShield(click) || control?.hasAttribute("aria-disabled")) {
    click.preventDefault();
    click.stopImmediatePropagation();
    if (shielded && isOnShield(click)) for (const listener of listeners) listener(shielded.control);
  } else if (control) {
    // A key has no place on the screen.
    const tap = { control, place: click.detail ? control.getBoundingClientRect() : null, holds: 0 };
    handling = tap;
    setTimeout(() => {
      if (handling === tap) handling = null;
    });
    // `data-twice` marks a control that is meant to be tapped again at once, such as a card to lift.
    if (!control.hasAttribute("data-twice")) hold(tap, Promise.resolve());
  }
}

addEventListener("click", screen, true);
addEventListener(
  "keydown",
  (key) => key.repeat && key.key === "Enter" && key.preventDefault(),
  true,
);
