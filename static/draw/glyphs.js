// The pictures, as vector paths in a 100-unit cell. The canvas and SVG export both draw these.

/** @import { Piece } from "../model/board.js" */
/** @typedef {{d: string, fill?: string, stroke?: string, width?: number}} Shape */
/** @typedef {{shapes: Shape[], rows: number, columns: number}} Glyph */
/** @typedef {object} Art
 * @property {[string, string]} floor The two chessboard colours.
 * @property {string} grid
 * @property {string} ink Legible on the floor.
 * @property {string} paper The opposite of the ink.
 * @property {string} accent Lines and marks that stand out on the floor.
 * @property {string} warning
 * @property {string[]} tones
 * @property {{wall: string, hole: string, piece: string}} flat For cells too small for a picture.
 * @property {Record<"wall" | "hole" | "flat" | "upright" | "pin", Glyph>} glyphs */

/** @type {(shapes: Shape[], rows?: number, columns?: number) => Glyph} */
const glyph = (shapes, rows = 1, columns = 1) => ({ shapes, rows, columns });

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const CELL = "M0 0h100v100H0z";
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

const PIN = glyph([
  { d: disc(79, 21, 16), fill: "#20242c", stroke: "#fff", width: 3 },
  { d: "M74 11h10l-1 9l5 5H70l5-5zM78 25h2v8h-2z", fill: "#fff" },
]);

/** @type {(rim: string, depth: string) => Glyph} */
const hole = (rim, depth) =>
  glyph([
    { d: "M12 52a38 27 0 1 0 76 0a38 27 0 1 0-76 0z", fill: rim },
    { d: "M19 57a31 19 0 1 0 62 0a31 19 0 1 0-62 0z", fill: depth },
  ]);

/** @type {(dark: boolean) => Art} */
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
    glyphs: {
      wall: glyph([
        { d: CELL, fill: brick },
        { d: joints, stroke: mortar, width: 3 },
        { d: CELL, stroke: mortar, width: 3 },
      ]),
      hole: hole("#8b8a78", dark ? "#101210" : "#4a493d"),
      flat: fort,
      upright: fort,
      pin: PIN,
    },
  };
}

/** @type {(dark: boolean) => Art} */
function scoops(dark) {
  const [water, wave] = dark ? ["#25648c", "#5a9cc4"] : ["#a9d8ee", "#ecf8fd"];
  const [boom, edge] = ["#f79a3e", "#7a3d06"];
  /** @type {(outline: string, nets: string, rows: number, columns: number) => Glyph} */
  const scoop = (outline, nets, rows, columns) =>
    glyph(
      [
        { d: outline, fill: boom, stroke: edge, width: 3 },
        { d: nets, fill: "#ffe2b8", stroke: edge, width: 3 },
      ],
      rows,
      columns,
    );
  const [across, down] = [disc(150, 50, 15), disc(50, 150, 15)];
  return {
    ...ON_DARK,
    floor: dark ? ["#37333f", "#1c1a22"] : ["#4a4557", "#2e2b38"],
    grid: dark ? "#403c4d" : "#57526a",
    flat: { wall: water, hole: "#8d93a0", piece: boom },
    glyphs: {
      wall: glyph([
        { d: CELL, fill: water },
        { d: "M14 36q9-9 18 0t18 0M48 68q9-9 18 0t18 0", stroke: wave, width: 4 },
      ]),
      hole: hole("#8d93a0", "#08080b"),
      flat: scoop(
        "M50 17h100a33 33 0 0 1 0 66H50a33 33 0 0 1 0-66z",
        disc(50, 50, 15) + across,
        1,
        2,
      ),
      upright: scoop(
        "M83 50v100a33 33 0 0 1-66 0V50a33 33 0 0 1 66 0z",
        disc(50, 50, 15) + down,
        2,
        1,
      ),
      pin: PIN,
    },
  };
}

/** @type {(dark: boolean) => Art} */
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
    glyphs: {
      wall: glyph([
        { d: CELL, fill: base },
        { d: "M27 15h46v7l-5 6H32l-5-6zM35 31h30v38H35zM32 72h36l5 6v7H27v-7z", fill: marble },
        { d: "M43 35v30M50 35v30M57 35v30", stroke: base, width: 2.5 },
      ]),
      hole: hole("#a0957c", dark ? "#0e0d12" : "#4b4536"),
      flat: crown,
      upright: crown,
      pin: PIN,
    },
  };
}

/** @type {Record<Piece, (dark: boolean) => Art>} */
const STYLES = { rook: forts, domino: scoops, queen: crowns };
/** @type {Record<string, Art>} */
const made = {};

/** @type {(piece: Piece, dark: boolean) => Art} */
export const artFor = (piece, dark) => (made[`${piece} ${dark}`] ??= STYLES[piece](dark));

/** @type {(art: Art, spot: number[], width: number) => Glyph} */
export const pieceGlyph = ({ glyphs }, spot, width) =>
  spot[1] - spot[0] === width ? glyphs.upright : glyphs.flat;
