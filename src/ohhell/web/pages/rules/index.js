export { OurRules } from "./our-rules.js";
