/** One enemy of a world. */

/** @import {Vector} from "./core.js" */
/** @import {Context, Element} from "./level.js" */
/** @import {Mind, Patrol, State} from "./types.js" */
/** @import {World} from "./world.js" */

/** Names one enemy for as long as it exists. After that it gives null or NaN. */
export class Enemy {
  #context;
  #world;

  /**
   * @param {Context} context
   * @param {World} world
   * @param {number} index
   * @param {number} generation
   */
  constructor(context, world, index, generation) {
    this.#context = context;
    this.#world = world;
    /** Its place in the world's arrays. @readonly */
    this.index = index;
    /** Tells it from others that had that place before. @readonly */
    this.generation = generation;
  }

  /** @param {string} query @param {...number} values */
  #ask(query, ...values) {
    const { core } = this.#context;
    const handle = core.bytes(Int32Array.of(this.index, this.generation));
    return core.call(query, this.#world.address, handle, ...values);
  }

  /** @param {string} query @param {string} struct */
  #inspect(query, struct) {
    const { core, element } = this.#context;
    core.view.setUint32(core.out, core.layout(struct).size, true);
    if (!this.#ask(query, core.out)) return null;
    return core.read(struct, core.out, { element: (address) => element(core.wordAt(address)) });
  }

  get exists() {
    return this.#ask("ronda_enemy_id") !== 0;
  }

  /** Its spawn node's id, with "#2", "#3" and so on for further enemies. */
  get id() {
    return this.#context.core.textAt(this.#ask("ronda_enemy_id"));
  }

  /** The node that it came from. @returns {Element | null} */
  get spawn() {
    return this.#context.element(this.#ask("ronda_enemy_spawn"));
  }

  /** @returns {Element | null} */
  get type() {
    return this.#context.element(this.#ask("ronda_enemy_type"));
  }

  /** "" is the base layer. */
  get layer() {
    return this.#context.core.textAt(this.#ask("ronda_enemy_layer"));
  }

  /** @returns {Vector} */
  get position() {
    const [x, y] = this.exists ? this.#world.positions.subarray(2 * this.index) : [NaN, NaN];
    return { x, y };
  }

  get facing() {
    return this.exists ? this.#world.facings[this.index] : NaN;
  }

  get state() {
    const name = this.exists ? this.#context.names.state[this.#world.states[this.index]] : null;
    return /** @type {State | null} */ (name);
  }

  /**
   * A setting such as "radius", as it applies to this enemy now.
   * @param {string} name
   * @returns {number}
   */
  setting(name) {
    return this.#ask("ronda_enemy_setting", this.#context.core.text(name));
  }

  /** Where it is in its timetable. @returns {Patrol | null} */
  patrol() {
    return this.#inspect("ronda_enemy_patrol", "Patrol");
  }

  /** @returns {Mind | null} */
  mind() {
    return this.#inspect("ronda_enemy_mind", "Mind");
  }
}
