export { Daily, DailyLink, dailyInWords } from "./daily.js";
export { DailyResult } from "./result.js";
