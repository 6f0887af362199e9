import { countText } from "../counts.js";

/** @param {string} count */
export const ways = (count) => `${countText(count)} 种方案`;
