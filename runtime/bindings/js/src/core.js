/** Calling the WebAssembly runtime, and being called back, by the signatures in the tables. */
import { API } from "./declarations.js";
import { Memory, RondaError, sizeOf } from "./memory.js";

/** @import {Signature, Wrappers} from "./memory.js" */

/**
 * What has to be freed: by the last of an object and those that were made from it.
 * @typedef {{release: string, address: number, users: number, source: Life | null}} Life
 */

const FIRST_ROOM = 64;

/** @type {WeakMap<object, Handle>} What each object of the package stands for. */
export const handles = new WeakMap();

/** Something in the runtime's memory. It is the first argument of the functions that it calls. */
export class Handle {
  /** @type {Function[]} A callback's context is an index into these. */
  callbacks = [];
  isCallingBack = false;
  /** @type {unknown[]} What callbacks threw. That must not unwind the runtime, so it waits here. */
  thrown = [];
  /** @type {Life | null} */
  life = null;

  /**
   * @param {object} owner The object of the package.
   * @param {Core} core
   * @param {string} type Such as "RondaWorld".
   * @param {number} address
   * @param {Wrappers} [wrappers]
   */
  constructor(owner, core, type, address, wrappers = core.wrappers) {
    this.core = core;
    this.type = type;
    this.address = address;
    this.wrappers = wrappers;
    handles.set(owner, this);
  }

  /**
   * Has a function free it, at `free` or when it is collected.
   * @param {string} release
   * @param {Handle} [source] What it was made from, which must outlive it.
   */
  freeWith(release, source) {
    this.life = { release, address: this.address, users: 1, source: source?.life ?? null };
    if (this.life.source) this.life.source.users++;
    this.core.owners.register(this, this.life, this);
    return this;
  }

  free() {
    if (!this.address) return;
    this.addressFor(this.core, this.type, true);
    this.address = 0;
    this.core.owners.unregister(this);
    this.core.leave(this.life);
  }

  /** @param {Core} core @param {string} type @param {boolean} changes */
  addressFor(core, type, changes) {
    if (type === this.type && this.address && core === this.core) {
      if (changes && this.isCallingBack)
        throw new TypeError("a behaviour may read its world, but not change it");
      return this.address;
    }
    const noun = type.replace("Ronda", "").toLowerCase();
    if (type !== this.type) throw new TypeError(`expected the ${noun}`);
    throw new TypeError(`the ${noun} ${this.address ? "is of another level" : "has been freed"}`);
  }

  /** See `Core.call`. @param {string} name @param {...unknown} values */
  call(name, ...values) {
    return this.core.call(name, [this, ...values], this);
  }

  /** Lists what a function fills in for each index. @param {string} name @returns {any[]} */
  list(name) {
    const items = [];
    for (let item; (item = this.call(name, items.length)); ) items.push(item);
    return items;
  }
}

/** @param {string} type */
const isOpaque = (type) =>
  type.startsWith("Ronda") && !(type in API.structs || type in API.enums || type in API.callbacks);

/** One instance of the runtime. */
export class Core {
  #exports;
  /** @type {Handle | undefined} The one whose call is under way. */
  #caller;
  #error;
  /** @type {Wrappers} */
  wrappers = {};
  /** @type {{register(handle: Handle, life: Life, token: Handle): void, unregister: Function}} */
  owners = new FinalizationRegistry((/** @type {Life} */ life) => this.leave(life));

  /** @param {Record<string, any>} exports Of an instance. */
  constructor(exports) {
    this.#exports = exports;
    this.memory = new Memory(exports);
    this.#error = this.memory.allocate(sizeOf("RondaError"));
  }

  /** @param {object} module A `WebAssembly.Module`. */
  static async start(module) {
    // The C library brings its standard streams along, though the runtime never uses them.
    const badDescriptor = () => 8;
    const streams = { fd_close: badDescriptor, fd_seek: badDescriptor, fd_write: badDescriptor };
    /** @type {Record<string, (...raws: number[]) => unknown>} */
    const ronda = {};
    for (const [name, signature] of Object.entries(API.callbacks))
      ronda[name] = (...raws) => core.#callBack(signature, raws);
    const imports = { wasi_snapshot_preview1: streams, ronda };
    const compiled = /** @type {WebAssembly.Module} */ (module);
    const core = new Core((await WebAssembly.instantiate(compiled, imports)).exports);
    return core;
  }

  /** @param {Life | null} life */
  leave(life) {
    for (; life && --life.users === 0; life = life.source)
      this.#exports[life.release](life.address);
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
    const [outer, mark] = [this.#caller, this.memory.mark];
    this.#caller = caller;
    try {
      const result = this.#call(name, values, caller?.wrappers ?? this.wrappers, FIRST_ROOM);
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
    const signature = API.functions[name];
    const [, returned, shape] = signature[0];
    const byAddress = returned in API.structs && shape === "result";
    /** @type {any[]} Where a struct is returned, and then the arguments. */
    const raws = [byAddress ? memory.blank(returned) : 0];
    for (let i = 1, next = 0; i < signature.length; i++) {
      const [label, type, role] = signature[i];
      if (role === "error") raws[i] = this.#error;
      else if (role === "room") raws[i] = room;
      else if (role === "buffer") raws[i] = memory.room(room * (sizeOf(type) || 1));
      else if (role === "out" || role === "length") raws[i] = memory.blank(type);
      else raws[i] = this.#encode(type, values[next++], label, role === "changed");
    }
    const raw = this.#exports[name](...(byAddress ? raws : raws.slice(1)));
    const filled = [];
    for (let i = 1; i < signature.length; i++) {
      const [, type, role] = signature[i];
      if (role === "error" && !raw) throw this.#failure();
      if (role === "out") filled.push(memory.read(type, raws[i], wrappers));
      if (role === "length") return this.#array(returned, raw, raws[i], wrappers);
      if (role === "buffer")
        return raw < room
          ? memory.list(type, raws[i], raw, wrappers)
          : this.#call(name, values, wrappers, Math.max(2 * room, raw + 1));
    }
    const result = byAddress
      ? memory.read(returned, raws[0], wrappers)
      : memory.decode(returned, raw, wrappers);
    if (returned === "bool" && filled.length === 1) return result ? filled[0] : null;
    return filled.length ? [result, ...filled] : result;
  }

  /** @param {string} type @param {any} value @param {string} label @param {boolean} changes */
  #encode(type, value, label, changes) {
    const handle = value instanceof Handle ? value : undefined;
    if (!handle && !isOpaque(type)) return this.memory.encode(type, value, label);
    const known = handle ?? handles.get(value);
    if (!known) throw new TypeError(`“${label}” is no object of this package`);
    return known.addressFor(this, type, changes);
  }

  /**
   * @param {string} type
   * @param {number} first
   * @param {number} length Its address.
   * @param {Wrappers} wrappers
   */
  #array(type, first, length, wrappers) {
    if (type === "void" && !first) throw new RondaError("out of memory", "out-of-memory");
    return this.memory.list(type, first, this.memory.read("Uint32", length, wrappers), wrappers);
  }

  #failure() {
    const { message, code, line, details } = this.memory.read("RondaError", this.#error, {});
    return new RondaError(message, code, line, details);
  }

  /**
   * Gives a callback its parameters but for the context, and writes back those that it may change.
   * @param {Signature} signature
   * @param {number[]} raws
   */
  #callBack([[, returned], , ...parameters], [context, ...raws]) {
    const { memory } = this;
    const caller = /** @type {Handle} */ (this.#caller);
    const { wrappers, isCallingBack } = caller;
    caller.isCallingBack = true;
    try {
      const values = parameters.map(([, type], i) =>
        memory[type in API.structs ? "read" : "decode"](type, raws[i], wrappers),
      );
      const result = caller.callbacks[context](...values);
      parameters.forEach(([label, type, role], i) => {
        if (role === "out") memory.write(type, raws[i], values[i], label);
      });
      return returned === "void" ? 0 : memory.encode(returned, result, "result");
    } catch (error) {
      caller.thrown.push(error);
      return 0;
    } finally {
      caller.isCallingBack = isCallingBack;
    }
  }

  /** An allocator that keeps count, with the address of its count. */
  counting() {
    const [allocator, bytes] = [sizeOf("RondaAllocator"), 4].map((n) => this.memory.allocate(n));
    this.#exports["ronda_allocator_count"](allocator, bytes);
    return { allocator: this.memory.read("RondaAllocator", allocator, {}), bytes };
  }
}
