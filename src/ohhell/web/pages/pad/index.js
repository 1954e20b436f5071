export { NewPad } from "./new-pad.js";
export { startSending } from "./outbox.js";
export { Pad } from "./pad.js";
export { Lacking, Unsent } from "./unsent.js";
