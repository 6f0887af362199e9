// A pen that keeps plain shapes, for Python to write as SVG or TikZ. Its cells are 100 units wide.

/** @import { Figure, Path } from "../python/messages.js" */
/** @import { Glyph } from "./glyphs.js" */
/** @import { Pen } from "./pen.js" */

/** @param {number[]} numbers */
const short = (...numbers) => numbers.map((number) => Math.round(number * 100) / 100).join(" ");

/** @type {(x: number, y: number, width: number, height: number) => string} */
const rectangle = (x, y, width, height) =>
  `M${short(x, y)}h${short(width)}v${short(height)}h${short(-width)}z`;

/** @implements {Pen} */
export class Recorder {
  /** @type {Figure["shapes"]} */
  shapes = [];
  /** @type {Figure["glyphs"]} */
  glyphs = {};
  /** @type {Map<Glyph, string>} */
  #names = new Map();
  #d = "";

  begin() {
    this.#d = "";
  }

  /** @type {Pen["move"]} */
  move(x, y) {
    this.#d += `M${short(x, y)}`;
  }

  /** @type {Pen["line"]} */
  line(x, y) {
    this.#d += `${this.#d ? "L" : "M"}${short(x, y)}`;
  }

  /** @type {Pen["arc"]} */
  arc(x, y, radius, from, to) {
    this.line(x + radius * Math.cos(from), y + radius * Math.sin(from));
    this.#d += `A${short(radius, radius, 0, 0, 1, x + radius * Math.cos(to), y + radius * Math.sin(to))}`;
  }

  close() {
    this.#d += "z";
  }

  /** @type {Pen["fill"]} */
  fill(fill) {
    if (this.#d) this.shapes.push({ d: this.#d, fill });
  }

  /** @type {Pen["stroke"]} */
  stroke(stroke, width, dash = []) {
    if (!this.#d) return;
    const style = { stroke, width, ...(dash.length > 0 && { dash }) };
    const filled = this.#lastPath();
    if (filled?.d === this.#d && !filled.stroke) Object.assign(filled, style);
    else this.shapes.push({ d: this.#d, ...style });
  }

  /** @type {Pen["box"]} */
  box(x, y, width, height, fill) {
    this.shapes.push({ d: rectangle(x, y, width, height), fill });
  }

  /** Stripes across and stripes down wind in opposite ways, so they cancel where they cross.
   * @type {Pen["chequer"]} */
  chequer(x, y, size, rows, columns, colour) {
    this.begin();
    for (let row = 1; row < rows; row += 2) {
      this.#d += rectangle(x, y + row * size, columns * size, size);
    }
    for (let column = 1; column < columns; column += 2) {
      this.#d += rectangle(x + (column + 1) * size, y, -size, rows * size);
    }
    this.fill(colour);
  }

  /** @type {Pen["write"]} */
  write(text) {
    this.shapes.push(text);
  }

  /** @type {Pen["paint"]} */
  paint(paths, x, y) {
    this.stamp(
      { name: "marks", paths: paths.filter(({ d }) => d), rows: 1, columns: 1 },
      x,
      y,
      100,
    );
  }

  /** @type {Pen["stamp"]} */
  stamp(glyph, x, y, _size, opacity) {
    let name = this.#names.get(glyph);
    if (!name) {
      name = glyph.name in this.glyphs ? `${glyph.name}${this.#names.size}` : glyph.name;
      this.#names.set(glyph, name);
      this.glyphs[name] = glyph.paths;
    }
    const last = this.shapes.at(-1);
    if (last && "stamps" in last && last.opacity === opacity) last.stamps.push([name, x, y]);
    else this.shapes.push({ stamps: [[name, x, y]], ...(opacity && { opacity }) });
  }

  bitmap() {
    throw new Error("Cells of 100 units are drawn in detail.");
  }

  /** @returns {Path | undefined} */
  #lastPath() {
    const last = this.shapes.at(-1);
    return last && "d" in last ? last : undefined;
  }
}
