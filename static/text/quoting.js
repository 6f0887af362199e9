/** What the user typed or named, cut to a length that a sentence can hold. @param {string} text */
export const quoted = (text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
