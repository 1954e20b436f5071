export { Review } from "./review.js";
