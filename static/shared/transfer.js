// Handing things to the user: files, the clipboard and links.

import { notice } from "../app.js";
import { encodeLink } from "../model/link.js";

/** @import { Notice } from "../app.js" */
/** @import { Position } from "../model/board.js" */

/** @type {(name: string, content: BlobPart, type?: string) => void} */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} content @param {Notice} [copied] */
export async function copy(content, copied = { words: (text) => text.copied }) {
  try {
    await navigator.clipboard.writeText(content);
    notice.value = copied;
  } catch {
    notice.value = { words: (text) => text.notCopied, selectable: content, lasting: true };
  }
}

/** Whether this page's address means nothing on another computer. */
export const IS_LOCAL =
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) || location.protocol === "file:";

/** @type {(position: Position, playing: boolean) => string} */
export const linkTo = (position, playing) =>
  `${location.href.split("#")[0]}#${encodeLink(position, playing)}`;

/** @param {Position} position */
export function copyPuzzleLink(position) {
  /** @type {Notice} */
  const warning = { words: (text) => `${text.copied} ${text.share.local}`, lasting: true };
  return copy(linkTo(position, true), IS_LOCAL ? warning : undefined);
}
