// Boards as pictures to keep. They are always light, for paper.

import { HOLE, WALL, rowAndColumn } from "../model/board.js";
import { PIN, glyph } from "./glyphs.js";
import { LABEL_FONT, regionLabels, regionPaths } from "./regions.js";
import { drawScene } from "./scene.js";
import { surface } from "./stage.js";
import { lookOf, pictureOf } from "./themes.js";

/** @import { Position, Spot } from "../model/board.js" */
/** @import { Glyph } from "./glyphs.js" */

const LARGEST_PNG_SIDE = 4000;

/** @type {(position: Position, pieces: Spot[]) => string} */
export function toSvg({ piece, board, pins, regions }, pieces) {
  const look = lookOf(piece, false);
  const [width, height] = [board.width * 100, board.height * 100];
  /** Each glyph is defined once, under its number. @type {Map<Glyph, number>} */
  const numbers = new Map();
  /** @type {(cell: number, glyph: Glyph) => string} */
  const use = (cell, glyph) => {
    const [row, column] = rowAndColumn(board, cell);
    if (!numbers.has(glyph)) numbers.set(glyph, numbers.size);
    return `<use href="#g${numbers.get(glyph)}" x="${column * 100}" y="${row * 100}"/>`;
  };
  const terrain = { [WALL]: look.wall, [HOLE]: look.hole };
  const standing = new Map([...pieces, ...pins].map((spot) => [spot.join(), spot]));
  const uses = [
    ...Array.from(board.cells, (kind, cell) => (terrain[kind] ? use(cell, terrain[kind]) : "")),
    regions ? regionMarkup(look, board, regions) : "",
    ...[...standing.values()].map((spot) => use(...pictureOf(look, board, spot))),
    ...pins.map((pin) => use(pin[0], PIN)),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -3 ${width + 6} ${height + 6}"`,
    ` width="${width * 0.48}" height="${height * 0.48}"><defs>`,
    `<pattern id="floor" width="200" height="200" patternUnits="userSpaceOnUse">`,
    `<path d="M0 0h200v200H0z" fill="${look.floor[0]}"/>`,
    `<path d="M100 0h100v100H0v100h100z" fill="${look.floor[1]}"/>`,
    `<path d="M0 0h200v200H0zM100 0v200M0 100h200" fill="none" stroke="${look.grid}" stroke-width="2"/>`,
    "</pattern>",
    ...[...numbers].map(([glyph, number]) => `<g id="g${number}">${glyphMarkup(glyph)}</g>`),
    `</defs><rect width="${width}" height="${height}" fill="url(#floor)"/>`,
    ...uses,
    `<rect width="${width}" height="${height}" fill="none" stroke="#555" stroke-width="5"/></svg>`,
  ].join("");
}

/** @type {(look: import("./themes.js").Look, board: Position["board"], regions: number[][]) => string} */
const regionMarkup = (look, board, regions) =>
  glyphMarkup(glyph(regionPaths(look, board, regions))) +
  regionLabels(board, regions)
    .map(({ x, y, name }) => `<text x="${x}" y="${y}" style="font:${LABEL_FONT}">${name}</text>`)
    .join("");

/** @param {Glyph} glyph */
const glyphMarkup = ({ paths }) =>
  paths
    .map(({ d, fill = "none", stroke = "none", width = 1 }) => {
      const line = `stroke="${stroke}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"`;
      return `<path d="${d}" fill="${fill}" ${line}/>`;
    })
    .join("");

/** @type {(position: Position, pieces: Spot[], largestSide?: number) => HTMLCanvasElement} */
export function toCanvas(position, pieces, largestSide = LARGEST_PNG_SIDE) {
  const { board } = position;
  const fitting = largestSide / Math.max(board.height, board.width);
  const size = Math.min(96, fitting < 1 ? fitting : Math.floor(fitting));
  const [width, height] = [board.width, board.height].map((side) => Math.ceil(side * size) + 4);
  const { image, context } = surface(width, height);
  drawScene(context, { position, pieces }, { size, x: 2, y: 2, width, height }, 1, false);
  return image;
}
