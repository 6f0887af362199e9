// What layers draw with: the canvas in device pixels, and the part of the board that is in view.

import { formOf, rowAndColumn } from "../model/board.js";
import { pictureOf } from "./themes.js";

/** @import { Board, Spot } from "../model/board.js" */
/** @import { View } from "../model/viewport.js" */
/** @import { Glyph } from "./glyphs.js" */
/** @import { Look } from "./themes.js" */

const SMALLEST_DETAILED_CELL = 10;
/** So few are quick to draw even when tiny, so a dense screen may show their pictures. */
const FEW_CELLS = 4096;
// prettier-ignore
const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** @type {WeakMap<Glyph, {size: number, image: HTMLCanvasElement}>} */
const sprites = new WeakMap();
/** @type {WeakMap<object, {look: Look, image: HTMLCanvasElement}>} */
const overviews = new WeakMap();

export class Stage {
  /** @param {CanvasRenderingContext2D} context @param {Board} board @param {Look} look
   * @param {View} view @param {number} ratio */
  constructor(context, board, look, view, ratio) {
    this.context = context;
    this.board = board;
    this.look = look;
    this.ratio = ratio;
    this.size = view.size * ratio;
    this.x = view.x * ratio;
    this.y = view.y * ratio;
    /** Whether cells are large enough for pictures. */
    this.detailed =
      view.size >= SMALLEST_DETAILED_CELL ||
      (this.size >= SMALLEST_DETAILED_CELL && board.cells.length <= FEW_CELLS);
    this.top = Math.max(0, Math.floor(-view.y / view.size));
    this.left = Math.max(0, Math.floor(-view.x / view.size));
    this.bottom = Math.min(board.height, Math.ceil((view.height - view.y) / view.size));
    this.right = Math.min(board.width, Math.ceil((view.width - view.x) / view.size));
  }

  /** @param {(cell: number, row: number, column: number) => void} visit */
  eachCell(visit) {
    for (let row = this.top; row < this.bottom; row++) {
      for (let column = this.left; column < this.right; column++) {
        visit(row * this.board.width + column, row, column);
      }
    }
  }

  /** Whether anything between two cells can be in view. @type {(from: number, to: number) => boolean} */
  shows(from, to) {
    const { width } = this.board;
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    return (
      last >= this.top * width &&
      first < this.bottom * width &&
      Math.max(from % width, to % width) >= this.left &&
      Math.min(from % width, to % width) < this.right
    );
  }

  /** @param {Spot} spot */
  showsPiece(spot) {
    return spot.some((cell) => this.shows(cell, cell));
  }

  /** A point in a cell; by default its centre.
   * @type {(cell: number, across?: number, down?: number) => [number, number]} */
  at(cell, across = 0.5, down = 0.5) {
    const [row, column] = rowAndColumn(this.board, cell);
    return [this.x + (column + across) * this.size, this.y + (row + down) * this.size];
  }

  /** @type {(cell: number, colour: string) => void} */
  fill(cell, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(...this.at(cell, 0, 0), this.size, this.size);
  }

  /** @type {(cell: number, glyph: Glyph) => void} */
  stamp(cell, glyph) {
    this.context.drawImage(sprite(glyph, Math.round(this.size)), ...this.at(cell, 0, 0));
  }

  /** @param {Spot} spot @param {boolean} [shaded] */
  stampPiece(spot, shaded) {
    this.stamp(...pictureOf(this.look, this.board, spot, shaded));
  }

  /** Stroke the current path; the width is in cells.
   * @type {(colour: string, width: number, dashed?: boolean) => void} */
  stroke(colour, width, dashed = false) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = Math.max(this.ratio, width * this.size);
    context.lineCap = context.lineJoin = "round";
    context.setLineDash(dashed ? [context.lineWidth, 2.2 * context.lineWidth] : []);
    context.stroke();
  }

  /** Begin a path of straight lines between cells. @param {number[][]} lines */
  lines(lines) {
    this.context.beginPath();
    for (const [from, to] of lines) {
      this.context.moveTo(...this.at(from));
      this.context.lineTo(...this.at(to));
    }
  }

  /** Begin a path round the line between two cells.
   * @type {(from: number, to: number, radius: number) => void} */
  capsule(from, to, radius) {
    const [[x1, y1], [x2, y2]] = [this.at(from), this.at(to)];
    const side = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2;
    this.context.beginPath();
    this.context.arc(x1, y1, radius * this.size, side, side + Math.PI);
    this.context.arc(x2, y2, radius * this.size, side + Math.PI, side + 2 * Math.PI);
    this.context.closePath();
  }

  /** Begin a path round a piece, at a distance in cells from the middles of its cells.
   * @type {(spot: Spot, radius: number) => void} */
  outline(spot, radius) {
    const form = formOf(this.board, spot);
    const [lastRow, lastColumn] = form[form.length - 1];
    const isBar = [0, 1].some((axis) => form.every((cell) => cell[axis] === 0));
    if (isBar && lastRow + lastColumn < form.length) {
      return this.capsule(spot[0], spot[spot.length - 1], radius);
    }
    const cells = new Set(form.map(String));
    this.context.beginPath();
    form.forEach(([row, column], at) => {
      /** @type {(down: number, across: number) => boolean} */
      const has = (down, across) => cells.has(String([row + down, column + across]));
      for (const [down, across] of SIDES.filter((side) => !has(side[0], side[1]))) {
        // A side ends at an outer corner, meets the next cell's, or runs on to an inner corner.
        const [from, to] = [-1, 1].map((way) => {
          const [y, x] = [way * across, way * down];
          const length = !has(y, x) ? radius : has(y + down, x + across) ? 1 - radius : 0.5;
          return this.at(
            spot[at],
            0.5 + across * radius + x * length,
            0.5 + down * radius + y * length,
          );
        });
        this.context.moveTo(...from);
        this.context.lineTo(...to);
      }
    });
  }

  /** Text on a pill, left out where it would be too small to read.
   * @type {(point: [number, number], text: string, colour: string, height?: number) => void} */
  badge([x, y], text, colour, height = 0.28) {
    const { context } = this;
    const pixels = Math.min(Math.max(height * this.size, 12 * this.ratio), 24 * this.ratio);
    if (pixels > this.size * 0.6) return;
    context.font = `700 ${pixels * 0.76}px system-ui, sans-serif`;
    const width = Math.min(
      this.size,
      Math.max(pixels, context.measureText(text).width + pixels / 2),
    );
    context.beginPath();
    context.roundRect(x - width / 2, y - pixels / 2, width, pixels, pixels / 2);
    context.fillStyle = colour;
    context.fill();
    context.fillStyle = this.look.paper;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillText(text, x, y + pixels * 0.04, this.size * 0.92);
  }

  /** The whole board at one pixel a cell, made once for each `source`.
   * @type {(source: object, paint: (brush: (colour: string) => (cell: number) => void) => void) => void} */
  overview(source, paint) {
    const { height, width } = this.board;
    let cached = overviews.get(source);
    if (cached?.look !== this.look) {
      const { image, context } = surface(width, height);
      const data = context.createImageData(width, height);
      const pixels = new Uint32Array(data.data.buffer);
      paint((colour) => {
        const bytes = (`${colour}ff`.match(/\w\w/g) ?? [])
          .slice(0, 4)
          .map((pair) => parseInt(pair, 16));
        const [packed] = new Uint32Array(Uint8Array.from(bytes).buffer);
        return (cell) => (pixels[cell] = packed);
      });
      context.putImageData(data, 0, 0);
      cached = { look: this.look, image };
      overviews.set(source, cached);
    }
    this.context.imageSmoothingEnabled = this.size < 2;
    this.context.drawImage(cached.image, this.x, this.y, width * this.size, height * this.size);
  }
}

/** @type {(colour: string, opacity: number) => string} */
export const faded = (colour, opacity) =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, "0");

/** @param {number} width @param {number} height */
export function surface(width, height) {
  const image = Object.assign(document.createElement("canvas"), { width, height });
  return { image, context: /** @type {CanvasRenderingContext2D} */ (image.getContext("2d")) };
}

/** @type {(glyph: Glyph, size: number) => HTMLCanvasElement} */
function sprite(glyph, size) {
  const cached = sprites.get(glyph);
  if (cached?.size === size) return cached.image;
  const { image, context } = surface(size * glyph.columns, size * glyph.rows);
  context.scale(size / 100, size / 100);
  paint(context, glyph.paths);
  sprites.set(glyph, { size, image });
  return image;
}

/** @type {(context: CanvasRenderingContext2D, paths: Glyph["paths"]) => void} */
export function paint(context, paths) {
  context.lineCap = context.lineJoin = "round";
  for (const { d, fill, stroke, width = 1 } of paths) {
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) context.fill(new Path2D(d));
    if (stroke) context.stroke(new Path2D(d));
  }
}
