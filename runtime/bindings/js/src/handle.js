/** The link from an object of the package to what it stands for in the runtime. */

/** @import {Wrappers} from "./codecs.js" */
/** @import {Core} from "./core.js" */

/**
 * What has to be freed: by the last of an object and those that were made from it.
 * @typedef {{release: string, address: number, users: number, source: Life | null}} Life
 */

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
  constructor(owner, core, type, address, wrappers = {}) {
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
    this.life = { release, address: this.address, users: 1, source: null };
    if (source) this.dependOn(source);
    this.core.owners.register(this, this.life, this);
    return this;
  }

  /** In place of what it was made from. @param {Handle} source */
  dependOn(source) {
    const [life, next] = /** @type {Life[]} */ ([this.life, source.life]);
    next.users++;
    this.core.leave(life.source);
    life.source = next;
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
