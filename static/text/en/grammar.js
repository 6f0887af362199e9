import { countText } from "../counts.js";

/** @type {(number: number | string, noun: string) => string} */
export const some = (number, noun) => `${number} ${noun}${String(number) === "1" ? "" : "s"}`;

/** @param {string} count */
export const ways = (count) => some(countText(count), "way");
