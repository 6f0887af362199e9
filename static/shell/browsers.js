// The oldest browsers that the page supports. index.html and docs/page.md name them too.

import { notice } from "../app.js";

const OLDEST = "Chrome 112, Edge 112, Firefox 121, Safari 16.4";

/** One that cannot even read this script is left with the words in index.html. */
export function warnOldBrowser() {
  const recent =
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    "roundRect" in CanvasRenderingContext2D.prototype &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh");
  if (!recent) notice.value = { words: (text) => text.oldBrowser(OLDEST), lasting: true };
}
