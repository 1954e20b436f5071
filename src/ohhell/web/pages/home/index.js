export { Home } from "./home.js";
export { Follow, Owner, Seat } from "./token-links.js";
