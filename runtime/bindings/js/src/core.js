/** Calling the WebAssembly runtime, and being called back, by the signatures in the tables. */
import { blank, codecOf, readList } from "./codecs.js";
import { API } from "./declarations.js";
import { RondaError } from "./error.js";
import { Handle, handles } from "./handle.js";
import { Memory } from "./memory.js";

/** @import {Codec, Signature, Wrappers} from "./codecs.js" */
/** @import {Life} from "./handle.js" */

/**
 * @typedef {object} Slot A row of a signature, with what has been looked up for it.
 * @property {string} label
 * @property {string} type
 * @property {string} role
 * @property {Codec} codec
 * @property {boolean} isStruct
 * @property {boolean} isOpaque
 */

const FIRST_ROOM = 64;

/** The result, and then the parameters. @param {Signature} signature @returns {Slot[]} */
const slotsOf = (signature) =>
  signature.map(([label, type, role]) => {
    const isStruct = type in API.structs;
    const isOpaque =
      type.startsWith("Ronda") && !(isStruct || type in API.enums || type in API.callbacks);
    return { label, type, role, codec: codecOf(type), isStruct, isOpaque };
  });

/** One instance of the runtime. */
export class Core {
  /** @type {Map<string, {target: Function, result: Slot, parameters: Slot[]}>} */
  #functions = new Map();
  /** @type {Handle | undefined} The one whose call is under way. */
  #caller;
  #error;
  /** @type {{register(handle: Handle, life: Life, token: Handle): void, unregister: Function}} */
  owners = new FinalizationRegistry((/** @type {Life} */ life) => this.leave(life));

  /** @param {Record<string, any>} exports Of an instance. */
  constructor(exports) {
    this.memory = new Memory(exports);
    this.#error = this.memory.allocate(codecOf("RondaError").size);
    for (const [name, signature] of Object.entries(API.functions)) {
      const [result, ...parameters] = slotsOf(signature);
      this.#functions.set(name, { target: exports[name], result, parameters });
    }
  }

  /** @param {object} module A `WebAssembly.Module`. */
  static async start(module) {
    // The C library brings its standard streams along, though the runtime never uses them.
    const badDescriptor = () => 8;
    const streams = { fd_close: badDescriptor, fd_seek: badDescriptor, fd_write: badDescriptor };
    /** @type {Record<string, (...raws: number[]) => unknown>} */
    const ronda = {};
    for (const [name, signature] of Object.entries(API.callbacks)) {
      const slots = slotsOf(signature);
      ronda[name] = (...raws) => core.#callBack(slots, raws);
    }
    const imports = { wasi_snapshot_preview1: streams, ronda };
    const compiled = /** @type {WebAssembly.Module} */ (module);
    const core = new Core((await WebAssembly.instantiate(compiled, imports)).exports);
    return core;
  }

  /** @param {Life | null} life */
  leave(life) {
    for (; life && --life.users === 0; life = life.source)
      this.memory.exports[life.release](life.address);
  }

  /**
   * Calls a function of the C API with values of JavaScript's. Leave out the parameters that it
   * writes to: it throws a `RondaError`, and returns an array or a struct that was filled in, or
   * null for a result of false. Where there is more to return, that is an array: the result first.
   * @param {string} name
   * @param {unknown[]} values
   * @param {Handle} [caller]
   * @returns {any}
   */
  call(name, values, caller) {
    const outer = this.#caller;
    const { mark } = this.memory;
    this.#caller = caller;
    try {
      const result = this.#call(name, values, caller?.wrappers ?? {}, FIRST_ROOM);
      if (caller?.thrown.length && !caller.isCallingBack) throw caller.thrown.splice(0)[0];
      return result;
    } finally {
      this.#caller = outer;
      this.memory.release(mark);
    }
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   * @param {Wrappers} wrappers
   * @param {number} room For the items of a buffer.
   * @returns {any}
   */
  #call(name, values, wrappers, room) {
    const { memory } = this;
    const { target, result, parameters } = /** @type {any} */ (this.#functions.get(name));
    const raws = this.#arguments(parameters, values, room);
    const isStruct = result.isStruct && result.role === "result";
    const address = isStruct ? blank(memory, result.type) : 0;
    const raw = isStruct ? (target(address, ...raws), address) : target(...raws);
    const filled = [];
    for (let i = 0; i < parameters.length; i++) {
      const { role, codec } = parameters[i];
      if (role === "error" && !raw) throw this.#failure();
      if (role === "out") filled.push(codec.read(memory, raws[i], wrappers));
      if (role === "length") {
        if (!raw && result.type === "void") throw new RondaError("out of memory", "out-of-memory");
        return readList(memory, result.codec, raw, codec.read(memory, raws[i]), wrappers);
      }
      if (role === "buffer")
        return raw < room
          ? readList(memory, codec, raws[i], raw, wrappers)
          : this.#call(name, values, wrappers, Math.max(2 * room, raw + 1));
    }
    if (result.type === "bool" && filled.length === 1) return raw ? filled[0] : null;
    const value = result.codec.decode(memory, raw, wrappers);
    return filled.length ? [value, ...filled] : value;
  }

  /** @param {Slot[]} parameters @param {any[]} values @param {number} room */
  #arguments(parameters, values, room) {
    const { memory } = this;
    const raws = new Array(parameters.length);
    for (let i = 0, next = 0; i < raws.length; i++) {
      const { label, type, role, codec, isOpaque } = parameters[i];
      if (isOpaque) raws[i] = this.#addressOf(values[next++], type, role, label);
      else if (role === "error") raws[i] = this.#error;
      else if (role === "room") raws[i] = room;
      else if (role === "buffer") raws[i] = memory.room(room * codec.size);
      else if (role === "out" || role === "length") raws[i] = blank(memory, type);
      else raws[i] = codec.encode(memory, values[next++], label);
    }
    return raws;
  }

  /** @param {object} object @param {string} type @param {string} role @param {string} label */
  #addressOf(object, type, role, label) {
    const handle = object instanceof Handle ? object : handles.get(object);
    if (!handle) throw new TypeError(`“${label}” is no object of this package`);
    return handle.addressFor(this, type, role === "changed");
  }

  #failure() {
    const error = codecOf("RondaError").read(this.memory, this.#error, {});
    return new RondaError(error.message, error.code, error.line, error.details);
  }

  /**
   * Gives a callback its parameters but for the context, and writes back those that it may change.
   * @param {Slot[]} slots
   * @param {number[]} raws
   */
  #callBack([result, , ...parameters], [context, ...raws]) {
    const { memory } = this;
    const caller = /** @type {Handle} */ (this.#caller);
    const { wrappers, isCallingBack } = caller;
    caller.isCallingBack = true;
    try {
      const values = parameters.map(({ codec }, i) => codec.decode(memory, raws[i], wrappers));
      const answer = caller.callbacks[context](...values);
      parameters.forEach(({ label, role, codec }, i) => {
        if (role === "out") codec.write(memory, raws[i], values[i], label);
      });
      return result.codec.encode(memory, answer, "result");
    } catch (error) {
      caller.thrown.push(error);
      return 0;
    } finally {
      caller.isCallingBack = isCallingBack;
    }
  }

  /** An allocator that keeps count, with the address of its count. */
  counting() {
    const { memory } = this;
    const codec = codecOf("RondaAllocator");
    const [allocator, bytes] = [memory.allocate(codec.size), memory.allocate(4)];
    memory.exports["ronda_allocator_count"](allocator, bytes);
    return { allocator: codec.read(memory, allocator, {}), bytes };
  }
}
