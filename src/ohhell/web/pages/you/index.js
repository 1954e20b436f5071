export { You } from "./you.js";
