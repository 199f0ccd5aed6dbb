/** One instance of the WebAssembly runtime, and carrying values in and out of its memory. */

/** @typedef {{x: number, y: number}} Vector */
/** @typedef {string | ArrayBufferView | ArrayBufferLike} Source A file's text, or its bytes. */
/** @typedef {{size: number, fields: Map<string, {type: string, offset: number}>}} Layout */

const OUT_OF_MEMORY = 1;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A level, an input or a snapshot that the runtime refuses. */
export class RondaError extends Error {
  /**
   * @param {string} message As "file:line: cause".
   * @param {number} code A `RondaErrorCode` of the C API. These numbers never change.
   * @param {number} line From 1, or 0 where no line is at fault.
   */
  constructor(message, code, line) {
    super(message);
    this.name = "RondaError";
    this.code = code;
    this.line = line;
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

export class Core {
  #functions;
  #memory;
  #view;
  /** @type {number[]} Blocks that hold the arguments of the next call. */
  #held = [];
  /** @type {Map<string, Layout>} */
  #layouts = new Map();
  /** @type {FinalizationRegistry<[string, number]>} Each with a function that frees an address. */
  owners = new FinalizationRegistry(([name, address]) => this.call(name, address));

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#functions = /** @type {Record<string, (...values: (number | bigint)[]) => any>} */ (
      exports
    );
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#view = new DataView(this.#memory.buffer);
    this.#learnLayouts();
    /** Room for what one call writes, be it a struct or an error. */
    this.out = this.#allocate(this.layout("Error").size);
  }

  #learnLayouts() {
    for (let i = 0, row; (row = this.call("ronda_js_field", i)); i++) {
      const [owner, size, key, type, offset] = new Int32Array(this.buffer, row, 5);
      const name = String(this.textAt(owner));
      const layout = this.#layouts.get(name) ?? { size, fields: new Map() };
      layout.fields.set(String(this.textAt(key)), { type: String(this.textAt(type)), offset });
      this.#layouts.set(name, layout);
    }
  }

  /** @param {string} struct Its name in C, without "Ronda". */
  layout(struct) {
    return /** @type {Layout} */ (this.#layouts.get(struct));
  }

  get buffer() {
    return this.#memory.buffer;
  }

  /** Growing the memory detaches every view of it. */
  get view() {
    if (this.#view.buffer !== this.buffer) this.#view = new DataView(this.buffer);
    return this.#view;
  }

  /**
   * Calls a function of the C API, and keeps what was put in memory for the next call.
   * @param {string} name
   * @param {...(number | bigint)} values
   */
  peek(name, ...values) {
    return this.#functions[name](...values);
  }

  /**
   * Calls a function of the C API, and frees what was put in memory for it.
   * @param {string} name
   * @param {...(number | bigint)} values
   */
  call(name, ...values) {
    const result = this.peek(name, ...values);
    while (this.#held.length) this.#functions.free(/** @type {number} */ (this.#held.pop()));
    return result;
  }

  /**
   * The same for a function whose last argument is an error, which it throws.
   * @param {string} name
   * @param {...(number | bigint)} values
   * @returns {number}
   */
  attempt(name, ...values) {
    const result = this.call(name, ...values, this.out);
    if (result) return result;
    const { code, line } = this.read("Error", this.out);
    throw new RondaError(String(this.textAt(this.call("ronda_js_message", this.out))), code, line);
  }

  /** @param {number} size */
  #allocate(size) {
    const address = this.#functions.calloc(size || 1, 1);
    if (!address) throw new RondaError("out of memory", OUT_OF_MEMORY, 0);
    return address;
  }

  /**
   * A copy of what `fill` writes at the address that it is given.
   * @param {number} size
   * @param {(address: number) => void} fill
   * @returns {Uint8Array}
   */
  gather(size, fill) {
    const address = this.#allocate(size);
    fill(address);
    const bytes = new Uint8Array(this.buffer, address, size).slice();
    this.#functions.free(address);
    return bytes;
  }

  /**
   * Zeroed memory that lasts through the next call, as do the copies below.
   * @param {number} size
   */
  room(size) {
    const address = this.#allocate(size);
    this.#held.push(address);
    return address;
  }

  /** A copy, with a NUL after it. @param {ArrayBufferView} array */
  bytes({ buffer, byteOffset, byteLength }) {
    const address = this.room(byteLength + 1);
    new Uint8Array(this.buffer).set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }

  /** @param {string | null | undefined} text */
  text(text) {
    if (text === null || text === undefined) return 0;
    if (typeof text !== "string" || text.includes("\0"))
      throw new TypeError(`expected a string with no NUL in it, not “${text}”`);
    return this.bytes(encoder.encode(text));
  }

  /** @param {Vector} vector */
  vector({ x, y }) {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new TypeError(`expected a finite x and y, not ${x} and ${y}`);
    return this.bytes(Float64Array.of(x, y));
  }

  /**
   * A struct that starts with its size.
   * @param {string} struct
   * @param {Record<string, any>} values
   */
  struct(struct, values) {
    const { size, fields } = this.layout(struct);
    const start = this.room(size);
    this.view.setUint32(start, size, true);
    for (const [key, value] of Object.entries(values)) {
      const field = fields.get(key);
      if (!field) throw new TypeError(`unknown field “${key}”`);
      if (value !== undefined && value !== null)
        this.#write(start + field.offset, field.type, key, value);
    }
    return start;
  }

  /** @param {number} address @param {string} type @param {string} key @param {any} value */
  #write(address, type, key, value) {
    const wanted = { flag: "boolean", text: "string", long: "bigint" }[type] ?? "number";
    if (typeof value !== wanted) throw new TypeError(`“${key}” must be a ${wanted}`);
    const word = type === "text" ? this.text(value) : value;
    if (type === "number") this.view.setFloat64(address, value, true);
    else if (type === "long") this.view.setBigUint64(address, value, true);
    else if (type === "flag") this.view.setUint8(address, Number(value));
    else this.view.setInt32(address, word, true);
  }

  /** @param {number} address */
  wordAt(address) {
    return this.view.getInt32(address, true);
  }

  /** @param {number} address */
  textAt(address) {
    if (!address) return null;
    const bytes = new Uint8Array(this.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} address @returns {Vector} */
  vectorAt(address) {
    return { x: this.view.getFloat64(address, true), y: this.view.getFloat64(address + 8, true) };
  }

  /**
   * A struct as a plain object. Elements and enemies need `readers` of their own.
   * @param {string} struct
   * @param {number} start
   * @param {Record<string, (address: number, core: Core) => unknown>} [readers]
   * @returns {any}
   */
  read(struct, start, readers = {}) {
    /** @type {Record<string, unknown>} */
    const values = {};
    for (const [key, { type, offset }] of this.layout(struct).fields)
      values[key] = (readers[type] ?? plainReaders[type])(start + offset, this);
    return values;
  }

  /** The words of an enumeration. @param {string} namer Such as "ronda_state_name". */
  names(namer) {
    const names = [];
    for (let name; (name = this.textAt(this.call(namer, names.length))); ) names.push(name);
    return names;
  }
}

/** @type {Record<string, (address: number, core: Core) => unknown>} */
const plainReaders = {
  flag: (address, core) => core.view.getUint8(address) !== 0,
  long: (address, core) => Number(core.view.getBigInt64(address, true)),
  number: (address, core) => core.view.getFloat64(address, true),
  text: (address, core) => core.textAt(core.wordAt(address)),
  vector: (address, core) => core.vectorAt(address),
  word: (address, core) => core.wordAt(address),
};

/** @param {WebAssembly.Module} module */
export async function newCore(module) {
  // The C library brings its standard streams along, though the runtime never uses them.
  const badDescriptor = () => 8;
  const streams = { fd_close: badDescriptor, fd_seek: badDescriptor, fd_write: badDescriptor };
  return new Core(await WebAssembly.instantiate(module, { wasi_snapshot_preview1: streams }));
}
