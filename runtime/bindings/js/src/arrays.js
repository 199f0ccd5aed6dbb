/**
 * The arrays of a world's enemies. They are copies, because any call may grow the runtime's memory,
 * and that empties every view of it.
 */

/** @import {Core} from "./core.js" */

/** The type of each array, and how many numbers an enemy has in it. */
const SHAPES = /** @type {const} */ ({
  positions: [Float64Array, 2],
  facings: [Float64Array, 1],
  heights: [Float64Array, 1],
  states: [Uint8Array, 1],
});

/** @typedef {keyof typeof SHAPES} Name */

export class EnemyArrays {
  #core;
  #locate;
  /** @type {Map<Name, Float64Array | Uint8Array>} Only those that the game has asked for. */
  #copies = new Map();

  /**
   * @param {Core} core
   * @param {() => Record<Name | "count", number>} locate Gives the world's `RondaEnemies`.
   */
  constructor(core, locate) {
    this.#core = core;
    this.#locate = locate;
  }

  /** @param {Name} name @returns {any} */
  get(name) {
    if (!this.#copies.has(name)) this.#copy(name, this.#locate());
    return this.#copies.get(name);
  }

  clear() {
    this.#copies.clear();
  }

  /** Call it when the enemies have changed. */
  refresh() {
    if (!this.#copies.size) return;
    const enemies = this.#locate();
    for (const name of this.#copies.keys()) this.#copy(name, enemies);
  }

  /** @param {Name} name @param {Record<Name | "count", number>} enemies */
  #copy(name, enemies) {
    const [Type, each] = SHAPES[name];
    const view = new Type(this.#core.buffer, enemies[name], each * enemies.count);
    const copy = this.#copies.get(name);
    if (copy?.length === view.length) copy.set(view);
    else this.#copies.set(name, view.slice());
  }
}
