/**
 * What this browser has kept under a name.
 * @template Value @param {string} name @param {Value} otherwise @returns {Value}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`ohhell.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} Whether there was room. */
export function keep(name, value) {
  try {
    localStorage.setItem(`ohhell.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
