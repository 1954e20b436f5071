import { useRef, useState } from "../../shared/ui/ui.js";

/** In pixels: how far before a card follows the finger, and before that is more than a shaky tap. */
const [SLOP, MEANT] = [8, 36];

/** @typedef {{card: string, x: number, y: number}} Drag How far it has been pulled. */

/** Lets a card follow a finger or the mouse. @param {(drag: Drag) => void} onDrop @param {(card: string) => void} onTap */
export function useDragging(onDrop, onTap) {
  const [drag, setDrag] = useState(/** @type {Drag | null} */ (null));
  const { current: grip } = useRef({ card: "", x: 0, y: 0, hasMoved: false });
  /** @param {PointerEvent} event */
  const pulled = (event) => ({
    card: grip.card,
    x: event.clientX - grip.x,
    y: event.clientY - grip.y,
  });
  function letGo() {
    grip.card = "";
    setDrag(null);
  }
  /** @param {string} card */
  const handlers = (card) => ({
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (!event.isPrimary || event.button) return;
      Object.assign(grip, { card, x: event.clientX, y: event.clientY, hasMoved: false });
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (grip.card !== card || !event.isPrimary) return;
      const now = pulled(event);
      grip.hasMoved ||= Math.hypot(now.x, now.y) > SLOP;
      if (grip.hasMoved) setDrag(now);
    },
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      const pull = pulled(event);
      if (grip.card === card && grip.hasMoved)
        Math.hypot(pull.x, pull.y) < MEANT ? onTap(card) : onDrop(pull);
      letGo();
    },
    onPointerCancel: letGo,
    /** A click may follow a drag, which has been dealt with. A key's click has no `detail`. @param {MouseEvent} event */
    onClick: (event) => (event.detail > 0 && grip.hasMoved) || onTap(card),
  });
  return { drag, handlers };
}
