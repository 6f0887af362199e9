// Pictures as vector paths, in a cell of 100 units. The canvas and SVG export both draw these.

import { joints } from "../model/pieces.js";

/** @import { Form } from "../model/pieces.js" */
/** @typedef {{d: string, fill?: string, stroke?: string, width?: number}} Path */
/** @typedef {{paths: Path[], rows: number, columns: number}} Glyph */

/** @type {(paths: Path[], rows?: number, columns?: number) => Glyph} */
export const glyph = (paths, rows = 1, columns = 1) => ({ paths, rows, columns });

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const CELL = "M0 0h100v100H0z";

export const PIN = glyph([
  { d: disc(79, 21, 16), fill: "#20242c", stroke: "#fff", width: 3 },
  { d: "M74 11h10l-1 9l5 5H70l5-5zM78 25h2v8h-2z", fill: "#fff" },
]);

/** @type {(rim: string, depth: string) => Glyph} */
export const hole = (rim, depth) =>
  glyph([
    { d: "M12 52a38 27 0 1 0 76 0a38 27 0 1 0-76 0z", fill: rim },
    { d: "M19 57a31 19 0 1 0 62 0a31 19 0 1 0-62 0z", fill: depth },
  ]);

/** A piece of any form, as studs on a rounded body. Cells that do not touch are tied by a rod.
 * @type {(form: Form, colours: {body: string, edge: string, stud: string}) => Glyph} */
export function studded(form, { body, edge, stud }) {
  const centres = form.map(([row, column]) => [100 * column + 50, 100 * row + 50]);
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => centres.some((centre) => centre[0] === x && centre[1] === y);
  let [rods, bars] = ["", centres.map((centre) => `M${centre}h.01`).join("")];
  for (const [from, to] of joints(form).map((pair) => pair.map((at) => centres[at]))) {
    if (Math.hypot(to[0] - from[0], to[1] - from[1]) > 100) rods += `M${from}L${to}`;
    else bars += `M${from}L${to}`;
  }
  const blocks = centres
    .filter(([x, y]) => has(x + 100, y) && has(x, y + 100) && has(x + 100, y + 100))
    .map((centre) => `M${centre}h100v100h-100z`);
  const paths = [
    { d: rods, stroke: edge, width: 16 },
    { d: bars, stroke: edge, width: 69 },
    { d: rods, stroke: body, width: 10 },
    { d: bars, stroke: body, width: 63 },
    { d: blocks.join(""), fill: body },
    { d: centres.map(([x, y]) => disc(x, y, 15)).join(""), fill: stud, stroke: edge, width: 3 },
  ];
  const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(...form.map((cell) => cell[axis])));
  return glyph(
    paths.filter(({ d }) => d),
    rows,
    columns,
  );
}

/** A rectangle that all but fills its cells. @type {(form: Form, fill: string) => Glyph} */
export function tile(form, fill) {
  const [rows, columns] = form[form.length - 1].map((last) => last + 1);
  return glyph([{ d: `M7 7H${100 * columns - 7}V${100 * rows - 7}H7z`, fill }], rows, columns);
}
