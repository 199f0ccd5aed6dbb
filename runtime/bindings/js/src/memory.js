/** Carrying values in and out of the WebAssembly runtime's memory, by the types in the tables. */
import { API } from "./declarations.js";

/**
 * A type is one of DataView's, "bool", "text" (a pointer to it), "texts", "chars" (text in place),
 * or a name in C. A signature has a row for the result, and then one for each parameter.
 * @typedef {[name: string, type: string, role: string][]} Signature
 * @typedef {[type: string, offset: number, count?: number, step?: number]} Field
 * @typedef {object} Tables
 * @property {Record<string, [words: readonly string[], numbers: number[]]>} enums
 * @property {Record<string, {size: number, sized: boolean, fields: Record<string, Field>}>} structs
 * @property {Record<string, Signature>} callbacks
 * @property {Record<string, Signature>} functions
 * @property {Record<string, [stored: string, item: string]>} arrays Those of `RondaEnemies`.
 */

/** @typedef {Record<string, (raw: any) => unknown>} Wrappers Make objects, by their types in C. */
/** @typedef {string | ArrayBufferView | ArrayBufferLike} Source A file's text, or its bytes. */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A level, an input, a snapshot or a packet that the runtime refuses. */
export class RondaError extends Error {
  /**
   * @param {string} message As "file:line: cause".
   * @param {import("./declarations.js").ErrorCode} word
   * @param {number} [line]
   * @param {string[]} [details]
   */
  constructor(message, word, line = 0, details = ["", "", ""]) {
    super(message);
    this.name = "RondaError";
    /** An index into `ERROR_CODES`, as in the C API. These numbers never change. */
    this.code = numberOf("RondaErrorCode", word, "code");
    /** From 1, or 0 where no line is at fault. */
    this.line = line;
    /** The names and values that the message quotes, for wording it yourself. */
    this.details = details;
  }
}

/**
 * `instanceof` would refuse the bytes of another realm, such as a frame or a test runner's.
 * @param {Source} source
 * @returns {Uint8Array}
 */
export function bytesOf(source) {
  if (typeof source === "string") return encoder.encode(source);
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (Object.prototype.toString.call(source).endsWith("ArrayBuffer]"))
    return new Uint8Array(source);
  throw new TypeError("expected a string, a Uint8Array or an ArrayBuffer");
}

/** @param {string} type An enumeration. @param {string} word @param {string} label */
export function numberOf(type, word, label) {
  const [words, numbers] = API.enums[type];
  if (words.includes(word)) return numbers[words.indexOf(word)];
  throw new TypeError(`unknown ${label} “${word}”; there are: ${words.join(", ")}`);
}

/** The type of DataView's that holds a value of any type but a struct. @param {string} type */
const storedAs = (type) =>
  type === "bool" ? "Uint8" : /^(Ronda|text)/.test(type) ? "Uint32" : type;

/** @type {Record<string, {size: number, get: Function, set: Function}>} */
const accessors = {};

/** @param {string} type */
function accessorOf(type) {
  if (accessors[type]) return accessors[type];
  const [stored, methods] = [storedAs(type), /** @type {any} */ (DataView.prototype)];
  const size = Number(stored.replace(/\D+/, "")) / 8;
  return (accessors[type] = { size, get: methods[`get${stored}`], set: methods[`set${stored}`] });
}

/** @param {string} type */
export const sizeOf = (type) => API.structs[type]?.size ?? accessorOf(type).size;

export class Memory {
  #exports;
  #view;
  /** @type {number[]} Blocks that hold the arguments of the calls under way. */
  #held = [];

  /** @param {Record<string, any>} exports Of an instance. */
  constructor(exports) {
    this.#exports = exports;
    this.#view = new DataView(this.buffer);
  }

  /** @returns {ArrayBuffer} */
  get buffer() {
    return this.#exports.memory.buffer;
  }

  /** Growing the memory detaches every view of it. */
  get view() {
    if (this.#view.buffer !== this.buffer) this.#view = new DataView(this.buffer);
    return this.#view;
  }

  /** Zeroed memory that is never freed. @param {number} size @returns {number} */
  allocate(size) {
    const address = this.#exports.calloc(size || 1, 1);
    if (!address) throw new RondaError("out of memory", "out-of-memory");
    return address;
  }

  /** Zeroed memory that is held until `release`, as are the copies below. @param {number} size */
  room(size) {
    this.#held.push(this.allocate(size));
    return this.#held[this.#held.length - 1];
  }

  get mark() {
    return this.#held.length;
  }

  /** Frees what has been held since a mark. @param {number} mark */
  release(mark) {
    while (this.#held.length > mark) this.#exports.free(this.#held.pop());
  }

  /** A copy, with a NUL after it. @param {ArrayBufferView} array */
  bytes(array) {
    const address = this.room(array.byteLength + 1);
    new Uint8Array(this.buffer).set(bytesOf(array), address);
    return address;
  }

  /** Room for a value, with its size filled in if it starts with that. @param {string} type */
  blank(type) {
    const address = this.room(sizeOf(type));
    if (API.structs[type]?.sized) this.view.setUint32(address, sizeOf(type), true);
    return address;
  }

  /**
   * A value as a function takes it: a number, or the address of a copy.
   * @param {string} type
   * @param {any} value
   * @param {string} label Stands for the value in messages.
   * @returns {number | bigint}
   */
  encode(type, value, label) {
    if (type in API.enums) return numberOf(type, value, label);
    if (type in API.callbacks) return this.#exports[`address_of_${type}`]();
    if (type in API.structs) return this.write(type, this.blank(type), value, label);
    if (type === "text") return this.#text(value, label);
    if (type === "texts")
      return this.bytes(Uint32Array.from(value, (text) => this.#text(text, label)));
    if (type === "Uint32" && ArrayBuffer.isView(value)) return this.bytes(value);
    const wanted = type === "bool" ? "boolean" : type === "BigUint64" ? "bigint" : "number";
    if (typeof value !== wanted) throw new TypeError(`“${label}” must be a ${wanted}`);
    if (/int/i.test(type) && wanted === "number" && !Number.isSafeInteger(value))
      throw new RangeError(`“${label}” must be a whole number`);
    return type.startsWith("Big") ? BigInt(value) : Number(value);
  }

  /** @param {unknown} text @param {string} label */
  #text(text, label) {
    if (text === null || text === undefined) return 0;
    if (typeof text !== "string" || text.includes("\0"))
      throw new TypeError(`“${label}” must be a string with no NUL in it, not “${text}”`);
    return this.bytes(encoder.encode(text));
  }

  /**
   * Returns the address. Fields that are null or left out stay as they are.
   * @param {string} type
   * @param {number} address
   * @param {any} value
   * @param {string} label
   * @returns {number}
   */
  write(type, address, value, label) {
    if (!(type in API.structs)) {
      const raw = this.encode(type, value, label);
      accessorOf(type).set.call(this.view, address, raw, true);
      return address;
    }
    if (type === "RondaVector") {
      const { x, y } = value ?? {};
      if (!Number.isFinite(x) || !Number.isFinite(y))
        throw new TypeError(`“${label}” needs a finite x and y, not ${x} and ${y}`);
      value = { x, y };
    } else if (type === "RondaEnemy") {
      value = { index: value.index, generation: value.generation };
    }
    const { fields } = API.structs[type];
    for (const [key, field] of Object.entries(value)) {
      if (!Object.hasOwn(fields, key)) throw new TypeError(`unknown field “${key}”`);
      if (field !== undefined && field !== null)
        this.write(fields[key][0], address + fields[key][1], field, key);
    }
    return address;
  }

  /**
   * What a function's result stands for.
   * @param {string} type
   * @param {any} raw
   * @param {Wrappers} wrappers
   * @returns {any}
   */
  decode(type, raw, wrappers) {
    if (type in wrappers) return wrappers[type](raw);
    if (type in API.enums) return API.enums[type][0][API.enums[type][1].indexOf(raw)];
    if (type === "bool") return raw !== 0;
    if (type === "BigInt64") return Number(raw);
    if (type !== "text") return raw;
    if (!raw) return null;
    const bytes = new Uint8Array(this.buffer, raw);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * A struct comes as a plain object.
   * @param {string} type
   * @param {number} address
   * @param {Wrappers} wrappers
   * @returns {any}
   */
  read(type, address, wrappers) {
    if (type === "chars") return this.decode("text", address, wrappers);
    if (!(type in API.structs))
      return this.decode(type, accessorOf(type).get.call(this.view, address, true), wrappers);
    const { fields } = API.structs[type];
    /** @type {Record<string, unknown>} */
    const values = {};
    for (const key in fields) {
      const [item, offset, count, step] = fields[key];
      values[key] = count
        ? this.list(item, address + offset, count, wrappers, step)
        : this.read(item, address + offset, wrappers);
    }
    return this.decode(type, values, wrappers);
  }

  /**
   * An array of C's. That of "void" is a copy of the bytes.
   * @param {string} type
   * @param {number} address
   * @param {number} length
   * @param {Wrappers} wrappers
   * @param {number} [step]
   */
  list(type, address, length, wrappers, step = sizeOf(type)) {
    if (type === "void") return new Uint8Array(this.buffer, address, length).slice();
    return Array.from({ length }, (_, i) => this.read(type, address + i * step, wrappers));
  }
}
