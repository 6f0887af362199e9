// Handing things to the user: files, the clipboard and links.

import { notice } from "../app.js";
import { encodeLink } from "../state/link.js";

/** @type {(name: string, content: BlobPart, type?: string) => void} */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} content */
export async function copy(content) {
  try {
    await navigator.clipboard.writeText(content);
    notice.value = { words: (text) => text.copied };
  } catch {
    notice.value = { words: (text) => text.notCopied };
  }
}

/** @type {(puzzle: import("../state/board.js").Puzzle, playing: boolean) => string} */
export const linkTo = (puzzle, playing) =>
  `${location.href.split("#")[0]}#${encodeLink(puzzle, playing)}`;
