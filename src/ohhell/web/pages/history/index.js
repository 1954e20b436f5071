export { Damaged } from "./damaged.js";
export { InBrief, Pager } from "./game-list.js";
export { History } from "./history.js";
export { Narrow, NONE_FIT, useNarrowing } from "./narrowing.js";
export { PastGame } from "./past-game.js";
export { SomebodyElse } from "./somebody-else.js";
