// The page's own errors. Those from Python bring their English message with them.

import { quoted } from "../quoting.js";

/** @import { Templates } from "../language.js" */

/** @type {Templates} */
export default {
  crashed: () => "Python crashed before this was finished. Please try again.",
  unloadable: () => "Python could not be loaded. Please try again.",
  compiler_unloadable: () => "The compiler could not be downloaded. Please try again.",
  wheel: ({ name, cause }) => `${quoted(name)} could not be installed: ${cause}`,
};
