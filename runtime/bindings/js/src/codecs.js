/** Turning JavaScript's values into C's and back, by the types in the tables. */
import { API } from "./declarations.js";

/** @import {Memory} from "./memory.js" */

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

/**
 * A raw value is what a function takes or returns: a number, or the address of a struct. A label
 * stands for the value in messages.
 * @typedef {object} Codec
 * @property {number} size
 * @property {(memory: Memory, value: any, label: string) => any} encode
 * @property {(memory: Memory, raw: any, wrappers: Wrappers) => any} decode
 * @property {(memory: Memory, address: number, value: any, label: string) => void} write
 * @property {(memory: Memory, address: number, wrappers: Wrappers) => any} read
 */

/** @param {string} type An enumeration. @param {string} word @param {string} label */
export function numberOf(type, word, label) {
  const [words, numbers] = API.enums[type];
  if (words.includes(word)) return numbers[words.indexOf(word)];
  throw new TypeError(`unknown ${label} “${word}”; there are: ${words.join(", ")}`);
}

/** The sum of some flags. @param {string} type @param {string[]} words @param {string} label */
export const bitsOf = (type, words, label) =>
  words.reduce((sum, word) => sum | numberOf(type, word, label), 0);

/** @param {any} value @param {string} wanted @param {string} label */
function checked(value, wanted, label) {
  if (typeof value !== wanted) throw new TypeError(`“${label}” must be a ${wanted}`);
  return value;
}

/** @type {Codec["encode"]} Bytes stand for the address of a copy. */
function encodeWhole(memory, value, label) {
  if (ArrayBuffer.isView(value)) return memory.copy(value);
  if (Number.isSafeInteger(checked(value, "number", label))) return value;
  throw new RangeError(`“${label}” must be a whole number`);
}

/** @type {Codec["encode"]} */
function encodeText(memory, text, label) {
  if (text === null || text === undefined) return 0;
  if (typeof text === "string" && !text.includes("\0")) return memory.copyText(text);
  throw new TypeError(`“${label}” must be a string with no NUL in it, not “${text}”`);
}

/**
 * @param {string} stored A type of DataView's.
 * @param {Codec["encode"]} encode
 * @param {Codec["decode"]} decode
 * @returns {Codec}
 */
function scalar(stored, encode, decode = (_, raw) => raw) {
  const methods = /** @type {any} */ (DataView.prototype);
  const [get, set] = [methods[`get${stored}`], methods[`set${stored}`]];
  return {
    size: Number(stored.replace(/\D+/, "")) / 8,
    encode,
    decode,
    write(memory, address, value, label) {
      const raw = encode(memory, value, label); // First, since it may grow the memory.
      set.call(memory.view, address, raw, true);
    },
    read: (memory, address, wrappers) =>
      decode(memory, get.call(memory.view, address, true), wrappers),
  };
}

/**
 * @param {string} type
 * @param {Codec["write"]} write
 * @param {Codec["read"]} read
 * @returns {Codec}
 */
function struct(type, write, read) {
  /** @type {Codec["encode"]} */
  const encode = (memory, value, label) => {
    const address = blank(memory, type);
    write(memory, address, value, label);
    return address;
  };
  return { size: API.structs[type].size, encode, decode: read, write, read };
}

/** Fields that are null or left out are not written. @param {string} type */
function plainObject(type) {
  const fields = Object.entries(API.structs[type].fields).map(
    ([key, [item, offset, count, step]]) => ({ key, offset, count, step, codec: codecOf(item) }),
  );
  const byKey = new Map(fields.map((field) => [field.key, field]));
  return struct(
    type,
    (memory, address, value) => {
      for (const key of Object.keys(value)) {
        const field = byKey.get(key);
        if (!field) throw new TypeError(`unknown field “${key}”`);
        if (value[key] !== undefined && value[key] !== null)
          field.codec.write(memory, address + field.offset, value[key], key);
      }
    },
    (memory, address, wrappers) => {
      /** @type {Record<string, unknown>} */
      const value = {};
      for (const { key, offset, count, step, codec } of fields)
        value[key] = count
          ? readList(memory, codec, address + offset, count, wrappers, step)
          : codec.read(memory, address + offset, wrappers);
      return value;
    },
  );
}

/** @type {Map<string, Codec>} */
const codecs = new Map(
  Object.entries({
    void: scalar("Uint8", () => 0),
    bool: scalar(
      "Uint8",
      (_, value, label) => checked(value, "boolean", label),
      (_, raw) => raw !== 0,
    ),
    BigInt64: scalar(
      "BigInt64",
      (memory, value, label) => BigInt(encodeWhole(memory, value, label)),
      (_, raw) => Number(raw),
    ),
    BigUint64: scalar("BigUint64", (_, value, label) => checked(value, "bigint", label)),
    text: scalar("Uint32", encodeText, (memory, raw) => (raw ? memory.textAt(raw) : null)),
    texts: scalar("Uint32", (memory, texts, label) =>
      memory.copy(Uint32Array.from(texts, (text) => encodeText(memory, text, label))),
    ),
    chars: { ...scalar("Uint8", () => 0), read: (memory, address) => memory.textAt(address) },
    RondaVector: struct(
      "RondaVector",
      ({ view }, address, vector, label) => {
        const { x, y } = vector ?? {};
        if (!Number.isFinite(x) || !Number.isFinite(y))
          throw new TypeError(`“${label}” needs a finite x and y, not ${x} and ${y}`);
        view.setFloat64(address, x, true);
        view.setFloat64(address + 8, y, true);
      },
      ({ view }, at) => ({ x: view.getFloat64(at, true), y: view.getFloat64(at + 8, true) }),
    ),
    RondaPoint: struct(
      "RondaPoint",
      ({ view }, address, point, label) => {
        const axes = [point?.x, point?.y, point?.z];
        if (!axes.every(Number.isFinite))
          throw new TypeError(`“${label}” needs a finite x, y and z, not ${axes.map(String)}`);
        axes.forEach((number, i) => view.setFloat64(address + 8 * i, number, true));
      },
      ({ view }, at) => {
        const [x, y, z] = [0, 8, 16].map((offset) => view.getFloat64(at + offset, true));
        return { x, y, z };
      },
    ),
    RondaEnemy: struct(
      "RondaEnemy",
      ({ view }, address, { index, generation }) => {
        view.setInt32(address, index, true);
        view.setUint32(address + 4, generation, true);
      },
      ({ view }, at, wrappers) =>
        wrappers.RondaEnemy({
          index: view.getInt32(at, true),
          generation: view.getUint32(at + 4, true),
        }),
    ),
  }),
);

/** @param {string} type @returns {Codec} */
function newCodec(type) {
  if (type in API.structs) return plainObject(type);
  if (type in API.enums) {
    const [words, numbers] = API.enums[type];
    return scalar(
      "Int32",
      (_, word, label) => numberOf(type, word, label),
      (_, raw) => words[numbers.indexOf(raw)],
    );
  }
  if (type in API.callbacks)
    return scalar("Uint32", (memory) => memory.exports[`address_of_${type}`]());
  if (type.startsWith("Ronda"))
    return scalar("Uint32", encodeWhole, (_, raw, wrappers) =>
      wrappers[type] ? wrappers[type](raw) : raw,
    );
  if (type.startsWith("Float")) return scalar(type, (_, n, label) => checked(n, "number", label));
  return scalar(type, encodeWhole);
}

/** @param {string} type */
export function codecOf(type) {
  if (!codecs.has(type)) codecs.set(type, newCodec(type));
  return /** @type {Codec} */ (codecs.get(type));
}

/**
 * Room for a value, with its size filled in if it starts with that.
 * @param {Memory} memory
 * @param {string} type
 */
export function blank(memory, type) {
  const { size, sized = false } = API.structs[type] ?? codecOf(type);
  const address = memory.room(size);
  if (sized) memory.view.setUint32(address, size, true);
  return address;
}

/**
 * An array of C's. That of "void" is a copy of the bytes.
 * @param {Memory} memory
 * @param {Codec} codec
 * @param {number} address
 * @param {number} count
 * @param {Wrappers} wrappers
 * @returns {any}
 */
export function readList(memory, codec, address, count, wrappers, step = codec.size) {
  if (codec === codecs.get("void")) return memory.bytes.slice(address, address + count);
  const items = [];
  for (let i = 0; i < count; i++) items.push(codec.read(memory, address + i * step, wrappers));
  return items;
}
