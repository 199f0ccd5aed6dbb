/** A level in play: step it, tell it what the players do, and read what came of it. */
import { EnemyArrays } from "./arrays.js";
import { bytesOf, RondaError } from "./core.js";
import { Enemy } from "./enemy.js";

/** @import {Core, Source, Vector} from "./core.js" */
/** @import {Context, Element} from "./level.js" */
/** @import {Hazard, Input, InputType, Missile, Player} from "./types.js" */
/** @import {Structure, Wave, WorldEvent} from "./types.js" */

const UNKNOWN_NAME = 36; // Of RondaErrorCode.
const NUMBERS = /** @type {const} */ (["x", "y", "radius", "amount"]); // Bits of RondaInputNumber.

/** An inputs file once read. */
export class Recording {
  #core;
  #address;

  /** @param {Core} core @param {number} address */
  constructor(core, address) {
    this.#core = core;
    this.#address = address;
    core.owners.register(this, ["ronda_recording_free", address]);
  }

  /** Tells a world the inputs of its next tick. @param {World} world */
  feed(world) {
    if (!world.livesIn(this.#core)) throw new TypeError("the recording is of another level");
    this.#core.attempt("ronda_recording_feed", this.#address, world.address);
  }
}

export class World {
  #context;
  #core;
  #address;
  #readers;
  #arrays;

  /** @param {Context} context @param {number} address */
  constructor(context, address) {
    const { core, element } = context;
    this.#context = context;
    this.#core = core;
    this.#address = address;
    this.#readers = {
      element: (/** @type {number} */ field) => element(core.wordAt(field)),
      enemy: (/** @type {number} */ field) => this.#enemyAt(field),
    };
    this.#arrays = new EnemyArrays(core, () => this.#enemies);
    core.owners.register(this, ["ronda_world_free", address], this);
  }

  /** @returns {number} */
  get address() {
    if (!this.#address) throw new TypeError("the world has been freed");
    return this.#address;
  }

  /** @param {Core} core @returns {boolean} */
  livesIn(core) {
    return core === this.#core;
  }

  /** Gives its memory back to the level now, rather than when it is collected. */
  free() {
    this.#core.owners.unregister(this);
    this.#core.call("ronda_world_free", this.#address);
    this.#address = 0;
    this.#arrays.clear();
  }

  /** Runs the next tick. The first call runs tick 0, in which nobody moves. */
  step() {
    this.#core.call("ronda_world_step", this.address);
    this.#arrays.refresh();
  }

  /** Goes to a tick of the undisturbed level, forgetting every input. @param {number} tick */
  seek(tick) {
    const whole = Number.isSafeInteger(tick);
    if (!whole || !this.#core.call("ronda_world_seek", this.address, BigInt(tick)))
      throw new RangeError("the tick must be a whole number from 0 to 10¹⁵");
    this.#arrays.refresh();
  }

  /** The one that ran last: -1 before the first step. */
  get tick() {
    return Number(this.#core.call("ronda_world_tick", this.address));
  }

  /** A digest of the state, as `ronda simulate --hash` prints it. */
  hash() {
    const hash = BigInt.asUintN(64, this.#core.call("ronda_world_hash", this.address));
    return hash.toString(16).padStart(16, "0");
  }

  /** The whole world as bytes, which any platform can restore. */
  save() {
    const core = this.#core;
    const size = core.call("ronda_world_save", this.address, 0, 0);
    return core.gather(size, (room) => core.call("ronda_world_save", this.address, room, size));
  }

  /**
   * Throws for a damaged snapshot or another level's, and leaves the world as it was.
   * @param {Exclude<Source, string>} snapshot
   */
  restore(snapshot) {
    const bytes = bytesOf(snapshot);
    this.#core.attempt("ronda_world_restore", this.address, this.#core.bytes(bytes), bytes.length);
    this.#arrays.refresh();
  }

  /**
   * Queues an input for the next step.
   * @param {InputType} type
   * @param {Input} [fields]
   */
  tell(type, fields = {}) {
    const known = this.#context.names.input;
    if (!known.includes(type))
      throw new TypeError(`unknown input “${type}”; there are: ${known.join(", ")}`);
    const core = this.#core;
    const isPlain = typeof fields.value === "number" || typeof fields.value === "boolean";
    const value = isPlain ? String(fields.value) : fields.value;
    const input = core.struct("Input", { ...fields, value, type: known.indexOf(type) });
    const bits = NUMBERS.map((key, i) => (typeof fields[key] === "number" ? 1 << i : 0));
    const given = bits.reduce((sum, bit) => sum + bit);
    const lacking = core.textAt(core.peek("ronda_input_lacks", input, given));
    if (lacking) throw new TypeError(`“${type}” needs the field “${lacking}”`);
    core.attempt("ronda_world_tell", this.address, input);
  }

  /** The runtime's own arrays, as addresses. */
  get #enemies() {
    return this.#core.read("Enemies", this.#core.call("ronda_world_enemies", this.address));
  }

  /**
   * How many places the arrays have. One whose enemy has despawned is "dead".
   * @returns {number}
   */
  get count() {
    return this.#enemies.count;
  }

  /**
   * x and y for each enemy in turn. Each step, seek and restore rewrites this and the arrays below.
   * Ask again after one, since `count` may have changed.
   * @returns {Float64Array}
   */
  get positions() {
    return this.#arrays.get("positions");
  }

  /** Degrees, 0 along +x and 90 along +y. @returns {Float64Array} */
  get facings() {
    return this.#arrays.get("facings");
  }

  /** Each an index into `STATES`. @returns {Uint8Array} */
  get states() {
    return this.#arrays.get("states");
  }

  /** Of their undersides, seen from the top; all 0 in a side view. @returns {Float64Array} */
  get heights() {
    return this.#arrays.get("heights");
  }

  /** @param {number} handle */
  #enemyAt(handle) {
    const [index, generation] = new Int32Array(this.#core.buffer, handle, 2);
    return generation ? new Enemy(this.#context, this, index, generation) : null;
  }

  /** The enemy at a place in the arrays. @param {number} index */
  enemy(index) {
    const { handles, count } = this.#enemies;
    const within = Number.isInteger(index) && index >= 0 && index < count;
    return within ? this.#enemyAt(handles + 8 * index) : null;
  }

  /** Every enemy, the dead included. For crowds, the arrays are far cheaper. */
  enemies() {
    const { handles, count } = this.#enemies;
    const places = Array.from({ length: count }, (_, i) => this.#enemyAt(handles + 8 * i));
    return places.filter((enemy) => enemy !== null);
  }

  /** What happened in the last tick. @returns {WorldEvent[]} */
  events() {
    const core = this.#core;
    const { event, state, reason } = this.#context.names;
    const first = core.call("ronda_world_events", this.address, core.out);
    return Array.from({ length: core.wordAt(core.out) }, (_, i) => {
      const raw = core.read("Event", first + i * core.layout("Event").size, this.#readers);
      const change = { from: state[raw.from], to: state[raw.to], reason: reason[raw.reason] };
      return { ...raw, ...change, type: event[raw.type] };
    });
  }

  /** @param {string} query @param {string} struct */
  #list(query, struct) {
    const core = this.#core;
    const items = [];
    core.view.setUint32(core.out, core.layout(struct).size, true);
    while (core.call(query, this.address, items.length, core.out))
      items.push(core.read(struct, core.out, this.#readers));
    return items;
  }

  /** @returns {Player[]} */
  players() {
    return this.#list("ronda_world_player", "Player");
  }

  /** @returns {Missile[]} */
  missiles() {
    return this.#list("ronda_world_missile", "Missile");
  }

  /** @returns {Hazard[]} */
  hazards() {
    return this.#list("ronda_world_hazard", "Hazard");
  }

  /** @returns {Structure[]} */
  structures() {
    return this.#list("ronda_world_structure", "Structure");
  }

  /** @returns {Wave[]} */
  waves() {
    return this.#list("ronda_world_wave", "Wave");
  }

  /** Whether it stands open, if only for an enemy to pass. @param {Element} door */
  doorIsOpen(door) {
    if (this.#context.element(door.address) !== door)
      throw new TypeError("the door is of another level");
    return Boolean(this.#core.call("ronda_world_door_is_open", this.address, door.address));
  }

  /** Whether the level lists this layer, or has anything on it. @param {string | null} [name] */
  hasLayer(name) {
    return Boolean(this.#core.call("ronda_world_has_layer", this.address, this.#core.text(name)));
  }

  /** The name in the runtime's memory. @param {string | null} [name] */
  #layer(name) {
    const text = this.#core.text(name);
    if (this.#core.peek("ronda_world_has_layer", this.address, text)) return text;
    throw new RondaError(`the level has no layer “${name}”`, UNKNOWN_NAME, 0);
  }

  /**
   * Where a disc ends up that tries to move between two points, sliding along walls and shut doors.
   * @param {Vector} from
   * @param {Vector} to
   * @param {number} radius
   * @param {string | null} [layer]
   */
  slide(from, to, radius, layer) {
    if (!Number.isFinite(radius) || radius < 0)
      throw new TypeError(`expected a radius of 0 or more, not ${radius}`);
    const core = this.#core;
    const values = [this.#layer(layer), core.vector(from), core.vector(to), radius];
    core.call("ronda_world_slide", core.out, this.address, ...values);
    return core.vectorAt(core.out);
  }

  /**
   * How far a look gets: `to` itself if nothing is in the way.
   * @param {Vector} from
   * @param {Vector} to
   * @param {string | null} [layer]
   */
  look(from, to, layer) {
    const core = this.#core;
    const values = [this.#layer(layer), core.vector(from), core.vector(to)];
    core.call("ronda_world_look", core.out, this.address, ...values);
    return core.vectorAt(core.out);
  }
}
