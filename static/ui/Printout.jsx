// What goes on paper: the board and its answer, or the sheets that a panel asked for.

import { useLayoutEffect, useRef } from "preact/hooks";
import { answers, editor, printout, shownPieces } from "../app.js";
import { toCanvas } from "../draw/export.js";
import { t } from "../text/language.js";
import { answerPhrases } from "./phrases.js";

/** @import { Figure } from "../app.js" */

const PRINTED_PIXELS = 2000;

/** @param {boolean} withAnswer */
export function boardPage(withAnswer) {
  const puzzle = editor.puzzle.value;
  const answer = answers.current.value;
  const solved = withAnswer && answer.maximum !== undefined && !editor.playing.value;
  const caption = solved ? answerPhrases(puzzle.piece, answer).join(" · ") : "";
  const pieces = (withAnswer && shownPieces.value) || [];
  return {
    title: t().problems[puzzle.piece],
    lead: t().rules[puzzle.piece],
    figures: [{ puzzle, pieces, caption }],
  };
}

/** @param {typeof printout.value} pages */
export function print(pages) {
  printout.value = pages;
  window.print();
}

/** Filled in when printing starts. That must happen at once, so it is done without Preact. */
export function Printout() {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    addEventListener("beforeprint", () => {
      const pages = (printout.value ?? [boardPage(true)]).map(({ title, lead = "", figures }) =>
        element("article", element("h2", title), element("p", lead), ...figures.map(figure)),
      );
      holder.current?.replaceChildren(...pages);
    });
    addEventListener("afterprint", () => (printout.value = null));
  }, []);
  return <div class="printout" ref={holder} />;
}

/** @param {Figure} content */
const figure = ({ puzzle, pieces, caption }) =>
  element("figure", toCanvas(puzzle, pieces, PRINTED_PIXELS), element("figcaption", caption));

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
