/**
 * The arrays of a world's enemies. They are copies, because any call may grow the runtime's memory,
 * and that empties every view of it.
 */
import { codecOf } from "./codecs.js";
import { API } from "./declarations.js";

/** @import {Handle} from "./handle.js" */

/** @typedef {Float64Array | Uint8Array} Numbers */

const FIELDS = API.structs.RondaEnemies.fields;

/**
 * A typed array over one of the runtime's.
 * @param {ArrayBufferLike} buffer
 * @param {string} type
 * @param {number} address
 * @param {number} count
 * @returns {Numbers}
 */
export function viewOf(buffer, type, address, count) {
  if (type === "RondaVector") return new Float64Array(buffer, address, 2 * count);
  const Type = /** @type {any} */ (globalThis)[`${type === "bool" ? "Uint8" : type}Array`];
  return new Type(buffer, address, count);
}

export class EnemyArrays {
  #world;
  /** @type {Map<string, Numbers>} Only those that the game has asked for. */
  #copies = new Map();

  /** @param {Handle} world */
  constructor(world) {
    this.#world = world;
  }

  /** A field of `RondaEnemies`: the count, or an address. @param {string} name @returns {number} */
  field(name) {
    const address = this.#world.call("ronda_world_enemies") + FIELDS[name][1];
    return this.#world.core.memory.view.getUint32(address, true);
  }

  /** One item, from the runtime's own array. @param {string} name @param {number} index */
  item(name, index) {
    const { core, wrappers } = this.#world;
    const [stored, item] = API.arrays[name];
    const codec = codecOf(stored);
    const value = codec.read(core.memory, this.field(name) + index * codec.size, wrappers);
    return item in API.enums ? codecOf(item).decode(core.memory, value, wrappers) : value;
  }

  /** A behaviour sees the tick as far as it has got. @param {string} name */
  get(name) {
    if (!this.#copies.has(name) || this.#world.isCallingBack) this.#copy(name);
    return this.#copies.get(name);
  }

  clear() {
    this.#copies.clear();
  }

  /** Call it when the enemies have changed. */
  refresh() {
    if (this.#copies.size) for (const name of this.#copies.keys()) this.#copy(name);
  }

  /** @param {string} name */
  #copy(name) {
    const { buffer } = this.#world.core.memory.bytes;
    const view = viewOf(buffer, API.arrays[name][0], this.field(name), this.field("count"));
    const copy = this.#copies.get(name);
    if (copy?.length === view.length) copy.set(view);
    else this.#copies.set(name, view.slice());
  }
}
