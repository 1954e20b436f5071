/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** @param {number | null} share */
export function percent(share) {
  return share === null ? "–" : `${Math.round(100 * share)}%`;
}

/** @param {number | null} number @param {number} places */
export function rounded(number, places) {
  return number === null ? "–" : Number(number.toFixed(places)).toFixed(places).replace("-", "−");
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} number */
export function ordinal(number) {
  return `${number}${ENDINGS[ORDINALS.select(number)]}`;
}
