export { Odds } from "./odds.js";
