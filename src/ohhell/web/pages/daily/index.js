export { Daily, DailyLink } from "./daily.js";
export { DailyResult } from "./result.js";
