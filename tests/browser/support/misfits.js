// All that is clipped, overlapping or too small to tap on the page, or in its open dialog.
// A name may end in an ellipsis, the cards of a hand are fanned, and a bottom bar floats.
() => {
  for (const motion of document.getAnimations()) motion.cancel();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const found = [];
  const named = (node) => `${node.parentElement.className} "${node.textContent.trim().slice(0, 24)}"`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, .bubble, .overheard, .stamp, .card, noscript, option");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const boxOf = (element) => element.getBoundingClientRect();
  const sticksOut = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;

  /** The part of a box that its ancestors let show. What they cut off for good is a fault. */
  function visible(node, { left, right, top, bottom }, isText) {
    const box = { left, right, top, bottom };
    for (let up = node.parentElement; up && up !== document.body; up = up.parentElement) {
      const [style, frame] = [getComputedStyle(up), boxOf(up)];
      const isOut = sticksOut(box, frame) || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
      if (style.overflowX === "visible") {
        if (isText && up.matches("button, .button, .paper, td, th, .plate") && sticksOut(box, frame) && !node.parentElement.matches(".badge, .dealer"))
          found.push(`${named(node)} sticks out`);
        continue;
      }
      const isShortened = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      const isReadable = Math.max(frame.width, frame.height) > 1.6 * Number.parseFloat(style.fontSize);
      if (isOut && style.overflowX !== "auto" && !(isShortened && isReadable))
        found.push(`${named(node)} is clipped`);
      for (const side of ["left", "top"]) box[side] = Math.max(box[side], frame[side]);
      for (const side of ["right", "bottom"]) box[side] = Math.min(box[side], frame[side]);
      if (style.overflowX === "auto") break;
    }
    if (box.right > box.left && sticksOut(box, { left: 0, right: innerWidth }))
      found.push(`${named(node)} is off the screen`);
    return { node, ...box };
  }

  function overlaps(boxes) {
    const layer = ({ node }) => node.parentElement.closest(".bottom-bar");
    boxes.forEach((a, at) => {
      for (const b of boxes.slice(at + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1 && a.node !== b.node && layer(a) === layer(b))
          found.push(`${named(a.node)} is over ${named(b.node)}`);
      }
    });
  }

  const texts = all("*").flatMap((element) =>
    [...element.childNodes].flatMap((node) => {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) return [];
      if (element.matches("details:not([open]), textarea")) return [];
      const range = document.createRange();
      range.selectNode(node);
      // A line's box has room above and below its letters.
      return [...range.getClientRects()].map(({ left, right, top, bottom, height }) =>
        visible(node, { left, right, top: top + height / 5, bottom: bottom - height / 5 }, true),
      );
    }),
  );
  overlaps(texts);

  const controls = all("a, button, select, summary, textarea, input:not([type=checkbox]), .switch");
  for (const control of controls) {
    const { width, height } = boxOf(control);
    if (Math.min(width, height) < 43.9) found.push(`${named(control)} is ${width} by ${height}`);
  }
  const solids = [...controls.filter((each) => !each.matches(".hand > *")), ...all(".plate, .played, .middle > *")];
  overlaps(solids.map((each) => visible(each, boxOf(each))));
  overlaps(all(".top-bar, .guide, .felt, .middle-row, .game .calls, .hand, .answer").map((each) => visible(each, boxOf(each))));
  for (const card of all(".played"))
    if (boxOf(card).width < 32) found.push(`a played card is ${boxOf(card).width} wide`);
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (root.scrollWidth > root.clientWidth + 1) found.push("it is wider than its frame");
  return [...new Set(found)];
}
