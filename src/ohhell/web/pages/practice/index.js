export { Habits } from "./habits.js";
export { Learn } from "./learn.js";
export { Puzzles } from "./puzzles.js";
export { Again } from "./try-again.js";
