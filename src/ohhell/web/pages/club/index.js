export { People } from "./people.js";
export { Person } from "./person.js";
export { Season } from "./season.js";
export { Seasons } from "./seasons.js";
