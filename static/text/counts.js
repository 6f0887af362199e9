// The one way to write a count, which may have thousands of digits.

const LONGEST_WHOLE = 12;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Whether `countText` shortens it. @param {string} count */
export const isLong = (count) => count.length > LONGEST_WHOLE;

/** All the digits, or else "≈ 1.27 × 10⁴⁸", with "≈" only if something was rounded away. A `tight`
 * count has to fit in a cell of the board.
 * @type {(count: string, options?: {tight?: boolean}) => string} */
export function countText(count, { tight = false } = {}) {
  if (tight ? count.length <= 5 : !isLong(count)) return count;
  const [figures, space] = tight ? [1, ""] : [3, "\u00a0"];
  const rounded = String(Math.round(Number(count.slice(0, figures + 1)) / 10));
  const power = count.length - 1 + (rounded.length - figures);
  const mantissa = (Number(rounded) / 10 ** (rounded.length - 1)).toFixed(figures - 1);
  const exponent = [...String(power)].map((digit) => SUPERSCRIPTS[Number(digit)]).join("");
  const sign = /[1-9]/.test(count.slice(figures)) ? ["≈"] : [];
  return [...sign, mantissa, "×", `10${exponent}`].join(space);
}
