export { AskForAdvice } from "./real-cards.js";
