// The same eyes and mouths serve every creature, so each has every mood.

import { html } from "../ui/ui.js";
import { both, DARK, line, shape, spot } from "./creatures.js";

/** @typedef {Api.RoundView["moods"][number]} Mood */

const WATER = "#5bc0f8";
const THROAT = "#8c1c2b";

/** @param {number} white @param {number} pupil @param {number} [lower] */
const eye = (white, pupil, lower = 0) => [
  spot(35, 52, white + 1, "#0003"),
  spot(35, 52, white, "#fff"),
  spot(36, 52 + lower, pupil, DARK),
  spot(37.5, 50 + lower, pupil / 3, "#fff"),
];

/** @type {Record<Mood, () => Children>} */
export const EYES = {
  calm: () => both(() => eye(9, 5.5)),
  worried: () => [
    both(() => [eye(9.5, 3.5), line("m25 41 17-6")]),
    shape("M82 30q7 11 0 13t0-13Z", WATER),
  ],
  sly: () => [
    both(() => [shape("M25 50h20a10 9 0 0 1-20 0Z", "#fff"), line("M24 49h22")]),
    spot(39, 53, 4, DARK),
    spot(69, 53, 4, DARK),
    line("m25 40 19 4m13-3q9-8 18-3"),
  ],
  shocked: () => both(() => [eye(12, 2.5), line("M25 36q8-6 17-2")]),
  glum: () => [
    both(() => [eye(8.5, 5, 3), line("m23 47 20-8", DARK, 3.5)]),
    shape("M27 60q7 12 0 14t0-14Z", WATER),
  ],
  glad: () => both(() => [spot(35, 52, 10, "#fff6"), line("M27 55q8-12 16 0", DARK, 4)]),
};

/** @type {Record<Mood, () => Children>} */
export const MOUTHS = {
  calm: () => line("M41 75q9 7 18 0"),
  worried: () => line("m40 79 5-2 5 2 5-2 5 2"),
  sly: () => line("M40 77q14 6 23-5"),
  shocked: () => spot(50, 81, 6, THROAT, 8),
  glum: () => line("M41 81q9-8 18 0"),
  glad: () => shape("M37 73h26a13 13 0 0 1-26 0Z", THROAT),
};

/** @type {Partial<Record<Mood, number>>} */
const GAPE = { shocked: 13, glad: 8, sly: 3 };

/** @param {Mood} mood @param {string} colour */
export function beak(mood, colour, length = 1) {
  const [gape, tip] = [GAPE[mood] ?? 0, 64 + 11 * length];
  return html`
    ${gape > 0 && [shape(`M39 64h22q0 ${gape + 12}-11 ${gape + 12}T39 64Z`, colour), spot(50, 68 + gape / 2, 7, THROAT, 3 + gape / 2)]}
    ${shape(`M38 64q12-9 24 0L50 ${tip - gape / 3}Z`, colour)}
    ${line("M44 63q6-3 12 0", "#fff6", 1.5)}
  `;
}
