import { useRef, useState } from "../../shared/ui/ui.js";

/** In pixels. A shaky tap moves less than this. */
const SLOP = 16;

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
      if (grip.card === card && grip.hasMoved) onDrop(pulled(event));
      letGo();
    },
    onPointerCancel: letGo,
    /** A mouse clicks at the end of a drag too. A key's click has no `detail`. @param {MouseEvent} event */
    onClick: (event) => (event.detail > 0 && grip.hasMoved) || onTap(card),
  });
  return { drag, handlers };
}
