// What goes on paper: the board and its answer, or the sheets that a panel asked for.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { answers, editor, game, trying } from "../app.js";
import { toCanvas } from "../draw/export.js";
import { t } from "../text/language.js";
import { answerPhrases } from "./phrases.js";

/** @typedef {{position: import("../model/board.js").Position, pieces: number[][], caption: string}} Figure */

const PRINTED_PIXELS = 2000;

/** Pages of figures to print in place of the board. */
const printout = signal(
  /** @type {{title: string, lead?: string, figures: Figure[]}[] | null} */ (null),
);

/** @param {boolean} withAnswer */
export function boardPage(withAnswer) {
  const position = editor.position.value;
  const answer = answers.current.value;
  const solved = withAnswer && answer.maximum !== undefined;
  const caption = solved ? answerPhrases(position.piece, answer).join(" · ") : "";
  const pieces = (withAnswer && answer.placement) || [];
  return {
    title: t().pieces.title(position.piece),
    lead: position.regions
      ? t().play.rules(position.piece)
      : t().pieces.theme(position.piece).rules,
    figures: [{ position, pieces, caption }],
  };
}

/** What the browser's own Print gets. It does not give away a puzzle that is being played. */
function usualPage() {
  const page = boardPage(!trying.value);
  if (trying.value) page.figures[0].pieces = game.placed.value;
  return page;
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
      const wanted = printout.value ?? [usualPage()];
      const pages = wanted.map(({ title, lead = "", figures }) =>
        element("article", element("h2", title), element("p", lead), ...figures.map(figure)),
      );
      holder.current?.replaceChildren(...pages);
    });
    // Android sends "afterprint" at once, and lays the pages out later. So the sheets stay until
    // the user is back on the page.
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, () => (printout.value = null), { capture: true });
    }
  }, []);
  return <div class="printout" ref={holder} />;
}

/** @param {Figure} content */
const figure = ({ position, pieces, caption }) =>
  element("figure", toCanvas(position, pieces, PRINTED_PIXELS), element("figcaption", caption));

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
