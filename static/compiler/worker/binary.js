// Just enough of WebAssembly's binary format to add to the sections of a module from our linker.

/** Bytes, nested at will. @typedef {number | Uint8Array | readonly Bytes[]} Bytes */

/** In the order that the format demands. */
export const ID = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  dataCount: 12,
  code: 10,
  data: 11,
};
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** @type {(value: number) => number[]} */
export const unsigned = (value) =>
  value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];

/** @type {(value: number) => number[]} */
export const signed = (value) =>
  value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];

/** @type {(items: Bytes[]) => Bytes} */
export const vector = (items) => [unsigned(items.length), items];

/** @param {string} text */
export const name = (text) => sized(new TextEncoder().encode(text));

/** A function's code, with no locals of its own. @param {Bytes} instructions */
export const body = (instructions) => sized([0, instructions]);

/** @param {Uint8Array} binary */
export function readModule(binary) {
  /** @type {Record<number, Uint8Array>} */
  const sections = {};
  for (const file = new Reader(binary.subarray(HEADER.length)); file.rest.length;) {
    sections[file.number()] = file.block();
  }
  /** @param {number} id */
  const open = (id) => new Reader(sections[id] ?? Uint8Array.of(0));
  return {
    sections,
    /** @param {number} id */
    count: (id) => open(id).number(),
    /** The section with more items at its end. @type {(id: number, items: Bytes[]) => Bytes} */
    extended(id, items) {
      const section = open(id);
      return [unsigned(section.number() + items.length), section.rest, items];
    },
    parameterCounts: open(ID.type).list((type) => {
      const [, parameters] = [type.number(), type.block(), type.block()];
      return parameters.length;
    }),
    functionTypes: open(ID.function).list((each) => each.number()),
    bodies: open(ID.code).list((each) => sized(each.block())),
  };
}

/** @param {Record<number, Bytes>} sections */
export const writeModule = (sections) =>
  joined([HEADER, Object.values(ID).map((id) => (sections[id] ? [id, sized(sections[id])] : []))]);

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  number() {
    const digits = this.#take(this.rest.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((value, byte) => value * 128 + (byte & 127), 0);
  }

  block() {
    return this.#take(this.number());
  }

  /** @type {<T>(read: (reader: Reader) => T) => T[]} */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  /** @param {number} length */
  #take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }
}

/** @type {(content: Bytes) => Bytes} */
function sized(content) {
  const bytes = joined(content);
  return [unsigned(bytes.length), bytes];
}

/** @param {Bytes} content */
function joined(content) {
  /** @type {number[]} */
  const bytes = [];
  /** @param {Bytes} each */
  const add = (each) => void (typeof each === "number" ? bytes.push(each) : each.forEach(add));
  add(content);
  return Uint8Array.from(bytes);
}
