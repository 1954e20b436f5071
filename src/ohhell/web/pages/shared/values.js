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
