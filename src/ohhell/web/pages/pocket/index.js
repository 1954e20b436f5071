export { Keeping } from "./keeping-line.js";
export { StorageWarning } from "./storage-warning.js";
export { ThisPhone } from "./this-phone.js";
