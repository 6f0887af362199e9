// How Clang is made to take what judges take: GCC's leniency and extras, and old Windows habits.

import { bareCode } from "../../programs/language.js";
import prelude from "./prelude.h";

/** @typedef {{driver: "clang" | "clang++", standard: string, file: string}} Dialect */

/** @satisfies {Record<string, Dialect>} */
export const DIALECTS = {
  c: { driver: "clang", standard: "gnu11", file: "solution.c" },
  cpp: { driver: "clang++", standard: "gnu++17", file: "solution.cpp" },
  olderCpp: { driver: "clang++", standard: "gnu++11", file: "solution.cpp" },
  newerCpp: { driver: "clang++", standard: "gnu++23", file: "solution.cpp" },
};

const FLAGS = [
  ["-O2", "-DONLINE_JUDGE", "-isystem", "extras", "-include", "extras/prelude.h"],
  // What GCC only warns of, such as narrowing or a missing return, must compile and do no harm.
  ["-Wno-everything", "-fno-strict-return", "-fno-strict-aliasing", "-fwrapv", "-fno-finite-loops"],
  // GCC lets a C program use these names, so long as it does not include their headers.
  ["index", "free", "exit", "round", "floor", "log", "log2", "pow", "exp"].map(
    (name) => `-fno-builtin-${name}`,
  ),
  ["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map(
    (feature) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${feature}`,
  ),
  ["-fignore-exceptions", "-ferror-limit=3", "-fno-color-diagnostics"],
  ["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL"],
].flat();

const USUAL_HEADERS = (
  "cassert cctype cerrno cfloat cinttypes climits cmath cstdarg cstddef cstdint cstdio cstdlib " +
  "cstring ctime algorithm array bitset deque functional iomanip iostream iterator limits list " +
  "map memory numeric queue set sstream stack stdexcept string tuple type_traits typeinfo " +
  "unordered_map unordered_set utility vector bit string_view"
).split(" ");

/** These take seconds to compile, so <bits/stdc++.h> has them only for a program that shows a need. */
const RARE_HEADERS = Object.entries({
  any: /\bany\b|any_cast/,
  atomic: /atomic/,
  cfenv: /\bfe[gst]e/,
  charconv: /_chars\b/,
  chrono: /chrono|_clock\b/,
  complex: /complex/,
  cwchar: /wchar|\bwcs/,
  csignal: /\bsignal\b|\braise\b/,
  format: /\bformat/,
  forward_list: /forward_list/,
  fstream: /fstream|filebuf/,
  future: /\b(?:future|async|promise)\b/,
  locale: /locale/,
  mutex: /mutex/,
  numbers: /\bnumbers\b/,
  optional: /optional|nullopt/,
  print: /\bprint(?:ln)?\s*\(\s*"/,
  random: /mt19937|random_|_distribution|_engine|minstd|ranlux|seed_seq/,
  ranges: /\b(?:ranges|views)\b/,
  ratio: /\bratio\b/,
  regex: /regex/,
  span: /\bspan\b/,
  thread: /thread\b/,
  valarray: /valarray/,
  variant: /variant/,
});

/** Clang's arguments and files for reading the source.
 * @param {string} source @param {Dialect} dialect */
export function invocation(source, { standard, file }) {
  const rare = RARE_HEADERS.filter(([, sign]) => sign.test(source)).map(([name]) => name);
  const everything = [...USUAL_HEADERS, ...rare].map((name) => `#include <${name}>\n`).join("");
  return {
    command: [`-std=${standard}`, file, ...FLAGS],
    files: {
      [file]: modernised(source),
      extras: { "prelude.h": prelude, "stdafx.h": "", bits: { "stdc++.h": everything } },
    },
  };
}

/** Mends what no flag can, and keeps every line in its place. @param {string} source */
function modernised(source) {
  const code = bareCode(source, "c").replace(/^[ \t]*#.*/gm, (line) => " ".repeat(line.length));
  const main = /(?<=(?:^|[;}])\s*)(?:void\s+)?(?=main\s*\()/.exec(code);
  if (main) {
    const rest = source.slice(main.index).replace(/^void/, "");
    // A bare `return;` would leave the exit status to chance, so such a main is called by another.
    const caller = "\n#undef main\nsigned main() { old_main(); return 0; }\n";
    source =
      main[0] && /^\s*main\s*\(\s*(?:void\s*)?\)/.test(rest)
        ? `${source.slice(0, main.index)}void${rest.replace("main", "old_main")}${caller}`
        : `${source.slice(0, main.index)}signed ${rest}`;
  }
  return source
    .replace(/(%[-+ #0*\d.]*)I64/g, "$1ll")
    .replace(/(?<=#[ \t]*include[ \t]*<bits)\\/g, "/");
}
