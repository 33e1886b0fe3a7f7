// @ts-check
export { draw } from "./tv.js";
