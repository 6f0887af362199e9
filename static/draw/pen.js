// Draws on a canvas, in device pixels. `Recorder` has the same methods, so whatever is drawn with a
// pen can also be exported.

/** @import { Path, Text } from "../python/messages.js" */
/** @import { Glyph } from "./glyphs.js" */
/** @typedef {Omit<CanvasPen, "context">} Pen */

/** @type {WeakMap<Glyph, {size: number, image: HTMLCanvasElement}>} */
const sprites = new WeakMap();

export class CanvasPen {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    context.lineCap = context.lineJoin = "round";
  }

  begin() {
    this.context.beginPath();
  }

  /** @type {(x: number, y: number) => void} */
  move(x, y) {
    this.context.moveTo(x, y);
  }

  /** @type {(x: number, y: number) => void} */
  line(x, y) {
    this.context.lineTo(x, y);
  }

  /** Clockwise between two angles, by at most half a turn.
   * @type {(x: number, y: number, radius: number, from: number, to: number) => void} */
  arc(x, y, radius, from, to) {
    this.context.arc(x, y, radius, from, to);
  }

  close() {
    this.context.closePath();
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @type {(colour: string, width: number, dash?: number[]) => void} */
  stroke(colour, width, dash = []) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  box(x, y, width, height, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** Colour every other cell of a block, the second first.
   * @type {(x: number, y: number, size: number, rows: number, columns: number, colour: string) => void} */
  chequer(x, y, size, rows, columns, colour) {
    this.context.fillStyle = colour;
    for (let row = 0; row < rows; row++) {
      for (let column = 1 - (row % 2); column < columns; column += 2) {
        this.context.fillRect(x + column * size, y + row * size, size, size);
      }
    }
  }

  /** @param {Text} text */
  write({ text, x, y, size, fill, bold, starts }) {
    const { context } = this;
    context.font = `${bold ? 700 : 400} ${size}px Arial, sans-serif`;
    context.textAlign = starts ? "left" : "center";
    context.fillStyle = fill;
    context.fillText(text, x, y);
  }

  /** Paths whose origin is at (x, y), and whose 100 units are `size` long.
   * @type {(paths: Path[], x: number, y: number, size: number) => void} */
  paint(paths, x, y, size) {
    const { context } = this;
    context.save();
    context.transform(size / 100, 0, 0, size / 100, x, y);
    for (const { d, fill, stroke, width = 1, dash = [] } of paths) {
      Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
      context.setLineDash(dash);
      if (fill) context.fill(new Path2D(d));
      if (stroke) context.stroke(new Path2D(d));
    }
    context.restore();
  }

  /** The same, for what is drawn many times.
   * @type {(glyph: Glyph, x: number, y: number, size: number, opacity?: number) => void} */
  stamp(glyph, x, y, size, opacity) {
    if (opacity) this.context.globalAlpha = opacity;
    this.context.drawImage(sprite(glyph, Math.round(size)), x, y);
    if (opacity) this.context.globalAlpha = 1;
  }

  /** @type {(image: HTMLCanvasElement, x: number, y: number, scale: number) => void} */
  bitmap(image, x, y, scale) {
    this.context.imageSmoothingEnabled = scale < 2;
    this.context.drawImage(image, x, y, image.width * scale, image.height * scale);
  }
}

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
  new CanvasPen(context).paint(glyph.paths, 0, 0, size);
  sprites.set(glyph, { size, image });
  return image;
}
