// How each theme looks. Its words are in text/*/pieces.js.

import { formOf, rowAndColumn } from "../model/board.js";
import { shapeOf } from "../model/pieces.js";
import { themeOf } from "../model/problems.js";
import { chessman } from "./chessmen.js";
import { CELL, disc, glyph, hole, studded, tile } from "./glyphs.js";

/** @import { Board, Spot } from "../model/board.js" */
/** @import { Form, Piece } from "../model/pieces.js" */
/** @import { Glyph } from "./glyphs.js" */
/** @typedef {object} Look
 * @property {[string, string]} floor The two chessboard colours.
 * @property {string} grid
 * @property {string} ink Legible on the floor.
 * @property {string} paper The opposite of the ink.
 * @property {string} accent Lines and marks that stand out on the floor.
 * @property {string} warning
 * @property {string[]} tones
 * @property {{wall: string, hole: string, piece: string}} flat For cells too small for a picture.
 * @property {Glyph} wall
 * @property {Glyph} hole
 * @property {(form: Form, shade?: string) => Glyph} piece */

const ON_LIGHT = {
  ink: "#20242c",
  paper: "#ffffff",
  accent: "#0b6fa4",
  warning: "#c81e32",
  tones: ["#0b6fa4", "#b4500a", "#1d7a46", "#a32b7c", "#5b4bc4", "#6f6414"],
};
const ON_DARK = {
  ink: "#f3f1ea",
  paper: "#14171c",
  accent: "#6fd0ff",
  warning: "#ff7a85",
  tones: ["#6fd0ff", "#ffd166", "#7be0a4", "#f79ad3", "#b8adff", "#d9d27a"],
};

/** @type {(dark: boolean) => Look} */
function forts(dark) {
  const [brick, mortar] = dark ? ["#96503c", "#4a2c24"] : ["#bd6448", "#f0d9c4"];
  const [stone, edge] = dark ? ["#8fb8f0", "#111c2e"] : ["#35609e", "#182c4d"];
  const fort = glyph([
    {
      d: "M25 17h12v9h7v-9h12v9h7v-9h12v21l-7 6l3 30h7v10H22V74h7l3-30l-7-6z",
      fill: stone,
      stroke: edge,
      width: 3,
    },
    { d: "M43 74V62a7 7 0 0 1 14 0v12z", fill: dark ? edge : "#f6efdc" },
    { d: "M32 44h36M29 74h42", stroke: edge, width: 2.5 },
  ]);
  const joints = "M0 25h100M0 50h100M0 75h100M50 0v25M25 25v25M75 25v25M50 50v25M25 75v25M75 75v25";
  return {
    ...(dark ? ON_DARK : ON_LIGHT),
    floor: dark ? ["#2b3129", "#282e26"] : ["#f1eed8", "#ece8cf"],
    grid: dark ? "#454d40" : "#c9c4a3",
    flat: { wall: brick, hole: "#8b8a78", piece: stone },
    wall: glyph([
      { d: CELL, fill: brick },
      { d: joints, stroke: mortar, width: 3 },
      { d: CELL, stroke: mortar, width: 3 },
    ]),
    hole: hole("#8b8a78", dark ? "#101210" : "#4a493d"),
    piece: () => fort,
  };
}

/** @type {(dark: boolean) => Look} */
function scoops(dark) {
  const [water, wave] = dark ? ["#25648c", "#5a9cc4"] : ["#a9d8ee", "#ecf8fd"];
  const [boom, edge] = ["#f79a3e", "#7a3d06"];
  return {
    ...ON_DARK,
    floor: dark ? ["#37333f", "#1c1a22"] : ["#4a4557", "#2e2b38"],
    grid: dark ? "#403c4d" : "#57526a",
    flat: { wall: water, hole: "#8d93a0", piece: boom },
    wall: glyph([
      { d: CELL, fill: water },
      { d: "M14 36q9-9 18 0t18 0M48 68q9-9 18 0t18 0", stroke: wave, width: 4 },
    ]),
    hole: hole("#8d93a0", "#08080b"),
    piece: (form, shade) =>
      shade ? tile(form, shade) : studded(form, { body: boom, edge, stud: "#ffe2b8" }),
  };
}

/** @type {(dark: boolean) => Look} */
function crowns(dark) {
  const [base, marble] = dark ? ["#15171d", "#7d8596"] : ["#6a7282", "#e9ebef"];
  const [metal, edge] = dark ? ["#f4c752", "#2b2005"] : ["#7b3bb0", "#38155a"];
  const jewels = disc(17, 32, 5.5) + disc(38, 21, 5.5) + disc(62, 21, 5.5) + disc(83, 32, 5.5);
  const crown = glyph([
    {
      d: "M27 70L17 34l18 17l3-28l12 26l12-26l3 28l18-17l-10 36z",
      fill: metal,
      stroke: edge,
      width: 3,
    },
    { d: `${jewels}M26 72h48v10H26z`, fill: dark ? "#fff1c2" : "#f4c752", stroke: edge, width: 3 },
  ]);
  return {
    ...(dark ? ON_DARK : ON_LIGHT),
    floor: dark ? ["#454153", "#393646"] : ["#faf4e6", "#ecdfc4"],
    grid: dark ? "#2a2834" : "#d6c7a6",
    flat: { wall: base, hole: "#a0957c", piece: metal },
    wall: glyph([
      { d: CELL, fill: base },
      { d: "M27 15h46v7l-5 6H32l-5-6zM35 31h30v38H35zM32 72h36l5 6v7H27v-7z", fill: marble },
      { d: "M43 35v30M50 35v30M57 35v30", stroke: base, width: 2.5 },
    ]),
    hole: hole("#a0957c", dark ? "#0e0d12" : "#4b4536"),
    piece: () => crown,
  };
}

/** For a piece that belongs to no problem. @type {(dark: boolean, piece: Piece) => Look} */
function plain(dark, piece) {
  const [look, { floor, grid }] = [forts(dark), crowns(dark)];
  const [body, edge] = dark ? ["#5fc7b0", "#06251f"] : ["#1b7a6b", "#0a3730"];
  const trim = dark ? "#fff1c2" : "#f4d37a";
  return {
    ...look,
    floor,
    grid,
    flat: { ...look.flat, piece: body },
    piece: (form) =>
      shapeOf(piece)
        ? studded(form, { body, edge, stud: trim })
        : chessman(piece, { body, edge, trim }),
  };
}

/** @type {Record<import("../model/problems.js").Theme, (dark: boolean, piece: Piece) => Look>} */
const THEMES = { forts, scoops, crowns, plain };

/** Dominoes by the way that they lie, and by the chessboard colour of their first cell. */
export const SHADES = ["#f79a3e", "#e8534a", "#a98bf0", "#a5d96a"];

/** @type {(board: Board, spot: Spot) => number} */
export function shadeOf({ width }, [first, second]) {
  return 2 * Number(second - first >= width) + ((Math.floor(first / width) + (first % width)) % 2);
}

// Each look and glyph is made once, since the canvas keeps its sprites under them.
/** @type {Record<string, Look>} */
const looks = {};
/** @type {Map<Look, Record<string, {indent: number, glyph: Glyph}>>} */
const pictures = new Map();

/** @type {(piece: Piece, dark: boolean) => Look} */
export const lookOf = (piece, dark) =>
  (looks[`${piece} ${dark}`] ??= THEMES[themeOf(piece)](dark, piece));

/** The cell at the top left of a piece's picture, which it need not cover, and that picture.
 * @type {(look: Look, board: Board, spot: Spot, shaded?: boolean) => [number, Glyph]} */
export function pictureOf(look, board, spot, shaded = false) {
  const shade = shaded ? SHADES[shadeOf(board, spot)] : "";
  // This runs for thousands of pieces a frame, so the key is cheaper to find than the form.
  let key = shade;
  const [row, column] = rowAndColumn(board, spot[0]);
  for (const cell of spot) {
    key += String.fromCharCode(Math.floor(cell / board.width) - row, (cell % board.width) - column);
  }
  const known = pictures.get(look) ?? {};
  if (!known[key]) {
    const form = formOf(board, spot);
    known[key] = { indent: form[0][1], glyph: look.piece(form, shade) };
    pictures.set(look, known);
  }
  return [spot[0] - known[key].indent, known[key].glyph];
}
