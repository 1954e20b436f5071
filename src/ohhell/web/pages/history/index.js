export { Damaged } from "./damaged.js";
export { History } from "./history.js";
export { PastGame } from "./past-game.js";
