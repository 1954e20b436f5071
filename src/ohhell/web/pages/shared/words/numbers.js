import { LANGUAGE, say } from "./say.js";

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

const ORDINALS = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });

/** @param {number} number */
export function ordinal(number) {
  const form = ORDINALS.select(number);
  if (form === "one") return say("ordinal_one", "{number}st", { number });
  if (form === "two") return say("ordinal_two", "{number}nd", { number });
  if (form === "few") return say("ordinal_few", "{number}rd", { number });
  return say("ordinal_other", "{number}th", { number });
}
