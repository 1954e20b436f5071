// Each creature's own parts, in a box of 100 by 100. The eyes and the mouth are in expressions.js.

import { html } from "../ui/ui.js";
import { say } from "../words/say.js";

/** @typedef {{coat: string, behind?: Children, markings?: Children, front?: Children}} Parts */
/** @typedef {Parts & {sky: string, beak: string, beakLength?: number}} Bird */

export const DARK = "#26211f";

/** @param {string} d @param {string} fill */
export const shape = (d, fill) => html`<path d=${d} fill=${fill} />`;
/** @param {string} d @param {string} [stroke] @param {number} [width] */
export const line = (d, stroke = DARK, width = 3) =>
  html`<path d=${d} fill="none" stroke=${stroke} stroke-width=${width} stroke-linecap="round" />`;
/** @param {number} x @param {number} y @param {number} r @param {string} fill @param {number} [ry] */
export const spot = (x, y, r, fill, ry = r) =>
  html`<ellipse cx=${x} cy=${y} rx=${r} ry=${ry} fill=${fill} />`;
/** On the left as given, and again on the right. @param {() => Children} part */
export const both = (part) => html`${part()}<g transform="matrix(-1 0 0 1 100 0)">${part()}</g>`;

/** @param {string} fill */
const breast = (fill) => spot(50, 96, 30, fill, 28);
const ring = "M22 52a13 13 0 1 0 26 0 13 13 0 1 0-26 0";

/** By the name that the bot goes by. @type {Record<string, () => Bird>} */
export const BIRDS = {
  Robin: () => ({
    sky: "#cfe8c4",
    coat: "#8d6748",
    beak: "#f7d36b",
    behind: line("M48 22q-2-10-9-12M52 22q1-9 8-11", "#8d6748", 4),
    markings: [spot(50, 84, 31, "#f0742c", 30), both(() => spot(36, 54, 17, "#f0742c"))],
  }),
  Wren: () => ({
    sky: "#ffd9a8",
    coat: "#b0743c",
    beak: "#f2b632",
    behind: shape("M70 40 74 6l8 3 6 6-4 36Z", "#7d4e26"),
    markings: [breast("#edd0a4"), shape("M22 31q28-9 56 0l5 8q-33-10-66 0Z", "#cf2431")],
  }),
  Finch: () => ({
    sky: "#d5e3f7",
    coat: "#f4cb2f",
    beak: "#f08a5a",
    markings: [
      shape("M25 30Q50 8 75 30q-25 8-50 0Z", DARK),
      shape("m36 82 28 12V82L36 94Z", "#27407f"),
    ],
    front: [both(() => line(ring, DARK, 2.5)), line("M48 51h4")],
  }),
  Jay: () => ({
    sky: "#ffe9a6",
    coat: "#3d7fdc",
    beak: "#f29a32",
    behind: shape("M30 32Q32 8 56 3l-3 9q9-6 21-4l-9 9q8-2 15 2L68 34Z", "#2459b0"),
    markings: [
      spot(50, 74, 30, "#f2f6ff", 26),
      both(() => shape("M16 62q8 14 16 20l-12 6Z", "#1c3f80")),
    ],
  }),
  Lark: () => ({
    sky: "#c8ecf2",
    coat: "#cfa76a",
    beak: "#e88b3a",
    behind: line("M48 24q0-12-6-17M52 24q3-12 10-16M50 24q2-10 2-19", "#8a6435", 4),
    markings: [breast("#fff1c9"), spot(47, 90, 4.5, DARK, 3.5), line("M51 90V79l6 3", DARK, 2)],
  }),
  Swift: () => ({
    sky: "#ffc9b8",
    coat: "#596170",
    beak: "#f2b632",
    behind: both(() => shape("M20 60Q4 44 6 22q10 14 24 16Z", "#3a404c")),
    markings: [
      breast("#d8dde6"),
      line("M23 31h54", "#8a5425", 5),
      both(() => [spot(39, 28, 9, "#8a5425", 7), spot(39, 28, 6, "#aee6ff", 4.5)]),
    ],
  }),
  Pipit: () => ({
    sky: "#f9d9ec",
    coat: "#a9a56c",
    beak: "#e0a070",
    markings: [
      breast("#f7f2d4"),
      line("M40 84v5m10-2v6m10-9v5", "#7a7646"),
      both(() => spot(25, 67, 7, "#f2909a", 5)),
    ],
    front: [shape("m60 16 20 14 2-14-22 14Z", "#e2569a"), spot(71, 23, 3.5, "#fff")],
  }),
  Merlin: () => ({
    sky: "#ddd0f7",
    coat: "#7f8da6",
    beak: "#f2b632",
    markings: [breast("#f3e6cf"), both(() => shape("M27 58h10l-6 20Z", "#3d4658"))],
    front: [
      shape("M28 28Q44 12 52 0q6 14 20 28Z", "#4b2c9c"),
      spot(50, 29, 33, "#3a2080", 5),
      shape("m52 11 2 5h5l-4 3 2 5-5-3-5 3 2-5-4-3h5Z", "#f6c955"),
    ],
  }),
  Heron: () => ({
    sky: "#a9d8cf",
    coat: "#e9edf0",
    beak: "#eea62b",
    beakLength: 2.1,
    behind: line("M62 23q20-12 30 8", "#39414d", 5),
    markings: [
      both(() => shape("M44 21Q22 26 14 48q14-16 30-18Z", "#39414d")),
      line("M32 84v8m36-8v8", "#9aa5b1"),
    ],
  }),
  Martin: () => ({
    sky: "#f6e7c8",
    coat: "#35538f",
    beak: "#e9873a",
    markings: [
      spot(50, 76, 34, "#fff", 22),
      shape("M22 80q28 8 56 0l-28 24Z", "#d8414a"),
      line("M36 89h28M43 84v12m14-12v12", "#fff", 2),
    ],
  }),
  Plover: () => ({
    sky: "#b9dcf5",
    coat: "#c2ad8a",
    beak: "#f08a2c",
    markings: [breast("#fff"), line("M27 84q23 7 46 0M24 94q26 7 52 0", "#27407f", 4)],
    front: [spot(50, 22, 26, "#fff", 10), shape("M27 25h46v8q-23-4-46 0Z", "#27407f")],
  }),
  Dunlin: () => ({
    sky: "#e3e6b8",
    coat: "#b9633a",
    beak: "#e9a54a",
    beakLength: 1.6,
    markings: [breast("#f4ede0"), spot(50, 98, 14, DARK, 10)],
    front: [
      shape("M24 33Q34 6 62 8q20 4 26 24L72 24l4 9q-26-8-52 0Z", "#3f8f9c"),
      spot(88, 35, 6, "#fff"),
    ],
  }),
};

/** @param {string} fill */
const muzzle = (fill) => spot(50, 74, 19, fill, 15);
/** @param {string} [fill] */
const nose = (fill = DARK) => shape("M44 64q6-3 12 0-1 6-6 6t-6-6Z", fill);
const whiskers = () => both(() => line("M30 68 14 65m16 8-15 3", DARK, 1.5));

/** @type {Record<Api.ChooseLook["face"], {name: string, parts: () => Parts}>} */
export const ANIMALS = {
  cat: {
    name: say("cat", "Cat"),
    parts: () => ({
      coat: "#9aa1ab",
      behind: both(() => [
        shape("M16 46 18 10l26 16Z", "#9aa1ab"),
        shape("m22 36 1-18 13 9Z", "#f5b5c0"),
      ]),
      markings: [muzzle("#fff"), line("M50 22v10m-8-9 1 7m15-7-1 7", "#636a75")],
      front: [nose("#e8798f"), whiskers()],
    }),
  },
  dog: {
    name: say("dog", "Dog"),
    parts: () => ({
      coat: "#e3b877",
      markings: [spot(66, 50, 15, "#b9803f"), muzzle("#fff3dd")],
      front: [nose(), both(() => shape("M30 23Q6 22 5 58q8 12 15 0 1-20 10-35Z", "#7b4a22"))],
    }),
  },
  fox: {
    name: say("fox", "Fox"),
    parts: () => ({
      coat: "#ec7a2c",
      behind: both(() => [
        shape("M14 48 16 6l28 20Z", "#ec7a2c"),
        shape("m21 34 1-18 13 10Z", DARK),
      ]),
      markings: shape("M11 58q26 0 39 10 13-10 39-10l-6 42H17Z", "#fff"),
      front: nose(),
    }),
  },
  bear: {
    name: say("bear", "Bear"),
    parts: () => ({
      coat: "#a06a3e",
      behind: both(() => [spot(23, 27, 13, "#a06a3e"), spot(23, 27, 7, "#e6c49a")]),
      markings: muzzle("#e6c49a"),
      front: nose(),
    }),
  },
  rabbit: {
    name: say("rabbit", "Rabbit"),
    parts: () => ({
      coat: "#f7f2ec",
      behind: both(() => [spot(36, 14, 9, "#f7f2ec", 22), spot(36, 14, 4, "#f5b5c0", 16)]),
      markings: both(() => spot(24, 68, 6, "#fbd3da", 4)),
      front: [nose("#e8798f"), whiskers()],
    }),
  },
  frog: {
    name: say("frog", "Frog"),
    parts: () => ({
      coat: "#6cbf4a",
      behind: both(() => spot(31, 34, 17, "#6cbf4a")),
      markings: spot(50, 90, 34, "#dff3b0", 22),
      front: both(() => spot(46, 65, 1.6, DARK)),
    }),
  },
  panda: {
    name: say("panda", "Panda"),
    parts: () => ({
      coat: "#fbfbf7",
      behind: both(() => spot(23, 27, 13, DARK)),
      markings: both(() => spot(34, 54, 14, "#6a6a70", 15)),
      front: nose(),
    }),
  },
  mouse: {
    name: say("mouse", "Mouse"),
    parts: () => ({
      coat: "#c9bfb8",
      behind: both(() => [spot(21, 28, 19, "#c9bfb8"), spot(21, 28, 12, "#f5b5c0")]),
      markings: muzzle("#efe8e2"),
      front: [nose("#e8798f"), whiskers()],
    }),
  },
};

/** @type {Record<Api.ChooseLook["colour"], {name: string, sky: string}>} */
export const COLOURS = {
  red: { name: say("red", "Red"), sky: "#e5484d" },
  orange: { name: say("orange", "Orange"), sky: "#ffa23e" },
  yellow: { name: say("yellow", "Yellow"), sky: "#ffe14d" },
  green: { name: say("green", "Green"), sky: "#2f9e4f" },
  teal: { name: say("teal", "Teal"), sky: "#22c3c3" },
  blue: { name: say("blue", "Blue"), sky: "#3f83f8" },
  purple: { name: say("purple", "Purple"), sky: "#9d5cf0" },
  pink: { name: say("pink", "Pink"), sky: "#ff8fc7" },
};
