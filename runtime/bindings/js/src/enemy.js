/** One enemy of a world. */
import { bitsOf } from "./codecs.js";
import { API, EnemyValues } from "./declarations.js";

/** @import {EnemyArrays} from "./arrays.js" */
/** @import {Handle} from "./handle.js" */
/** @import {Line, Mind, Patrol, Point, Vector, View} from "./declarations.js" */
/** @import {Element} from "./element.js" */

/** What an array has for an enemy that is gone. @param {string} array */
function absent(array) {
  const item = API.arrays[array][1];
  return item === "RondaVector" ? { x: NaN, y: NaN } : item in API.enums ? null : NaN;
}

/**
 * Names one enemy for as long as it exists, and after that gives null or NaN. A world has one such
 * object for each enemy, so they serve as keys.
 */
export class Enemy extends EnemyValues {
  #world;

  /**
   * @param {Handle} world
   * @param {EnemyArrays} arrays
   * @param {{index: number, generation: number}} handle
   */
  constructor(world, arrays, { index, generation }) {
    super((array) => (this.exists ? arrays.item(array, index) : absent(array)));
    this.#world = world;
    /** Its place in the world's arrays. @readonly */
    this.index = index;
    /** Tells it from others that had that place before. @readonly */
    this.generation = generation;
  }

  /** @returns {boolean} */
  get exists() {
    return this.id !== null;
  }

  /** Its spawn node's id, with "#2" and so on for further enemies. @returns {string | null} */
  get id() {
    return this.#world.call("ronda_enemy_id", this);
  }

  /** The node that it came from. @returns {Element | null} */
  get spawn() {
    return this.#world.call("ronda_enemy_spawn", this);
  }

  /** @returns {Element | null} */
  get type() {
    return this.#world.call("ronda_enemy_type", this);
  }

  /** "" is the base layer. @returns {string | null} */
  get layer() {
    return this.#world.call("ronda_enemy_layer", this);
  }

  /**
   * A setting such as "radius", as it applies to this enemy now.
   * @param {string} name
   * @returns {number}
   */
  setting(name) {
    return this.#world.call("ronda_enemy_setting", this, name);
  }

  /** Where it is in its timetable. @returns {Patrol | null} */
  patrol() {
    return this.#world.call("ronda_enemy_patrol", this);
  }

  /** @returns {Mind | null} */
  mind() {
    return this.#world.call("ronda_enemy_mind", this);
  }

  /** Its threat table. @returns {{name: string, amount: number}[]} */
  threats() {
    const threats = [];
    for (;;) {
      const [name, amount] = this.#world.call("ronda_enemy_threat", this, threats.length);
      if (name === null) return threats;
      threats.push({ name, amount });
    }
  }

  /** The next corners of the way that it is walking off the rails. @returns {Vector[]} */
  way() {
    return this.#world.call("ronda_enemy_way", this);
  }

  /** The same with their heights. @returns {Point[]} */
  way3d() {
    return this.#world.call("ronda_enemy_way_3d", this);
  }

  /** What it is steering by, as lines to draw. @param {...View} views */
  lines(...views) {
    const bits = bitsOf("RondaView", views, "view");
    /** @type {Line[]} */
    const lines = [];
    const { callbacks } = this.#world;
    const context = callbacks.push((/** @type {Line} */ line) => lines.push(line)) - 1;
    try {
      this.#world.call("ronda_enemy_draw", this, bits, "RondaDraw", context);
    } finally {
      callbacks.pop();
    }
    return lines;
  }
}

/** A world's `Enemy` for each handle: for good while it exists, and then while a game holds it. */
export class Roster {
  /** @type {Enemy[]} */
  #occupants = [];
  /** @type {Map<string, WeakRef<Enemy>>} */
  #known = new Map();
  #forgetting = new FinalizationRegistry((/** @type {string} */ key) => {
    if (!this.#known.get(key)?.deref()) this.#known.delete(key);
  });
  #world;
  #arrays;

  /** @param {Handle} world @param {EnemyArrays} arrays */
  constructor(world, arrays) {
    this.#world = world;
    this.#arrays = arrays;
  }

  /** @param {{index: number, generation: number}} handle */
  enemyFor(handle) {
    const { index, generation } = handle;
    if (!generation) return null;
    const occupant = this.#occupants[index];
    if (occupant?.generation === generation) return occupant;
    const enemy =
      this.#known.get(`${index} ${generation}`)?.deref() ??
      new Enemy(this.#world, this.#arrays, handle);
    if (enemy.exists) this.#occupants[index] = enemy;
    const former = enemy.exists ? occupant : enemy;
    if (former) this.#remember(former);
    return enemy;
  }

  /** @param {Enemy} enemy */
  #remember(enemy) {
    const key = `${enemy.index} ${enemy.generation}`;
    if (this.#known.get(key)?.deref()) return;
    this.#known.set(key, new WeakRef(enemy));
    this.#forgetting.register(enemy, key);
  }
}
