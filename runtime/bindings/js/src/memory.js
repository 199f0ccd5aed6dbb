/** The WebAssembly runtime's memory, with room in it for the arguments of calls. */
import { RondaError } from "./error.js";

/** @typedef {string | ArrayBufferView | ArrayBufferLike} Source A file's text, or its bytes. */

const STACK_SIZE = 8192;
const SHORT_TEXT = 32; // Up to here a loop beats TextEncoder and TextDecoder.
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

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

export class Memory {
  #view = new DataView(new ArrayBuffer(0));
  #bytes = new Uint8Array();
  /** @type {number[]} Blocks that hold the arguments of the calls under way. */
  #held = [];
  /** Small ones come from a stack, and others from the C library. */
  #stack;
  #top;

  /** @param {Record<string, any>} exports Of an instance. */
  constructor(exports) {
    this.exports = exports;
    this.#stack = this.#top = this.allocate(STACK_SIZE);
  }

  /** Growing the memory empties every view of it. */
  #follow() {
    if (this.#bytes.length) return;
    this.#bytes = new Uint8Array(this.exports.memory.buffer);
    this.#view = new DataView(this.exports.memory.buffer);
  }

  /** @returns {Uint8Array} */
  get bytes() {
    this.#follow();
    return this.#bytes;
  }

  /** @returns {DataView} */
  get view() {
    this.#follow();
    return this.#view;
  }

  /** Zeroed memory that is never freed. @param {number} size @returns {number} */
  allocate(size) {
    const address = this.exports.calloc(size, 1);
    if (!address) throw new RondaError("out of memory", "out-of-memory");
    return address;
  }

  /** Zeroed memory that is held until `release`, as are the copies below. @param {number} size */
  room(size) {
    const end = this.#top + 8 * Math.ceil(size / 8);
    let address = this.#top;
    if (end < this.#stack + STACK_SIZE) this.bytes.fill(0, address, (this.#top = end));
    else address = this.allocate(size);
    this.#held.push(address);
    return address;
  }

  get mark() {
    return this.#held.length;
  }

  /** Frees what has been held since a mark. @param {number} mark */
  release(mark) {
    while (this.#held.length > mark) {
      const address = /** @type {number} */ (this.#held.pop());
      if (address >= this.#stack && address < this.#stack + STACK_SIZE) this.#top = address;
      else this.exports.free(address);
    }
  }

  /** A copy, with a NUL after it. @param {ArrayBufferView} array */
  copy(array) {
    const address = this.room(array.byteLength + 1);
    this.bytes.set(bytesOf(array), address);
    return address;
  }

  /** @param {string} text */
  copyText(text) {
    if (text.length > SHORT_TEXT || /[^ -~]/.test(text)) return this.copy(encoder.encode(text));
    const address = this.room(text.length + 1);
    const { bytes } = this;
    for (let i = 0; i < text.length; i++) bytes[address + i] = text.charCodeAt(i);
    return address;
  }

  /** @param {number} address */
  textAt(address) {
    const { bytes } = this;
    let text = "";
    for (let i = address; i < address + SHORT_TEXT && bytes[i] < 128; i++) {
      if (!bytes[i]) return text;
      text += String.fromCharCode(bytes[i]);
    }
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }
}
