/** A level in play: step it, tell it what the players do, and read what came of it. */
import { EnemyArrays } from "./arrays.js";
import { bitsOf, codecOf, numberOf, readList } from "./codecs.js";
import { API, INPUT_NUMBERS, LAST_TICK, WorldArrays } from "./declarations.js";
import { Roster } from "./enemy.js";
import { RondaError } from "./error.js";
import { Handle, handles } from "./handle.js";
import { bytesOf } from "./memory.js";
import { Broadcast } from "./net.js";

/** @import {Claim, Hazard, Input, InputType, Intent, Mark, Missile} from "./declarations.js" */
/** @import {Outcome, Player, Point, Socket, State, Structure, Vector} from "./declarations.js" */
/** @import {Change, Intruder, Wave, WorldEvent} from "./declarations.js" */
/** @import {Hit, Mask, Neighbour, Waypoint} from "./declarations.js" */
/** @import {Element} from "./element.js" */
/** @import {Enemy} from "./enemy.js" */
/** @import {Level} from "./level.js" */
/** @import {Source} from "./memory.js" */

/**
 * A game's own behaviour. It may read the world but not change it, and must give the same answer
 * on a replay. It sets the fields of the intent and returns "running" to take the tick.
 * @callback Behave
 * @param {World} world
 * @param {Enemy} enemy
 * @param {Intent} intent
 * @param {number} value That of the tree's leaf, and otherwise 0.
 * @returns {Outcome | void} Nothing is "failed", which leaves the tick to the built-in behaviour.
 */

/** The field for each bit of `RondaInputNumber`. */
const NUMBER_FIELDS = INPUT_NUMBERS.map((word) => word.replace(/-./g, (c) => c[1].toUpperCase()));

const NO_ENEMY = { index: 0, generation: 0 };

export class World extends WorldArrays {
  /** @type {Handle} */
  #handle;
  #arrays;

  /** @param {Handle} level @param {number} address */
  constructor(level, address) {
    super((array) => this.#arrays.get(array));
    this.#handle = new Handle(this, level.core, "RondaWorld", address, {
      ...level.wrappers,
      RondaEnemy: (handle) => roster.enemyFor(handle),
    }).freeWith("ronda_world_free", level);
    this.#arrays = new EnemyArrays(this.#handle);
    /** @type {Roster} */
    const roster = new Roster(this.#handle, this.#arrays);
  }

  /** Gives its memory back to the level now, rather than when it is collected. */
  free() {
    this.#handle.free();
    this.#arrays.clear();
  }

  /** A call that moves the enemies. @param {string} name @param {...unknown} values */
  #change(name, ...values) {
    try {
      return this.#handle.call(name, ...values);
    } finally {
      this.#arrays.refresh();
    }
  }

  /** Runs the next tick. The first call runs tick 0, in which nobody moves. */
  step() {
    this.#change("ronda_world_step");
  }

  /**
   * Runs the ticks that come due in a frame's seconds, at most a second's worth. `events()` then
   * has those of them all, and the blended arrays lie between the last two.
   * @param {number} seconds
   * @returns {number} How many ticks it ran.
   */
  advance(seconds) {
    return this.#change("ronda_world_advance", seconds);
  }

  /** How far the blended arrays are between two ticks, from 0 to 1. @returns {number} */
  get blend() {
    return this.#handle.call("ronda_world_blend");
  }

  /** Goes to a tick of the undisturbed level, forgetting every input. @param {number} tick */
  seek(tick) {
    if (!Number.isSafeInteger(tick) || !this.#change("ronda_world_seek", tick))
      throw new RangeError(`the tick must be a whole number from 0 to ${LAST_TICK}`);
  }

  /** Whether nothing happens without an input, so that a seek need not step. @returns {boolean} */
  get seeksAtOnce() {
    return this.#handle.call("ronda_world_seeks_at_once");
  }

  /** The one that ran last: -1 before the first step. @returns {number} */
  get tick() {
    return this.#handle.call("ronda_world_tick");
  }

  /** A digest of the state, as `ronda simulate --hash` prints it. */
  hash() {
    const hash = BigInt.asUintN(64, this.#handle.call("ronda_world_hash"));
    return hash.toString(16).padStart(16, "0");
  }

  /** The whole world as bytes, which any platform can restore. @returns {Uint8Array} */
  save() {
    return this.#handle.call("ronda_world_save");
  }

  /**
   * Throws for a damaged snapshot or another level's, and leaves the world as it was.
   * @param {Exclude<Source, string>} snapshot
   */
  restore(snapshot) {
    const bytes = bytesOf(snapshot);
    this.#change("ronda_world_restore", bytes, bytes.length);
  }

  /**
   * Goes on in an edited version of its level. Throws for another level, and is then as it was.
   * @param {Level} level One that `parseEdit` has given.
   */
  reload(level) {
    const edited = handles.get(level);
    if (edited?.core !== this.#handle.core)
      throw new TypeError("expected a level that parseEdit has made from the world's own");
    this.#change("ronda_world_reload", level);
    this.#handle.dependOn(edited);
    Object.assign(this.#handle.wrappers, edited.wrappers);
  }

  /** What the last restore or reload could not carry over as it was. @returns {Change[]} */
  changes() {
    return this.#handle.list("ronda_world_change");
  }

  /**
   * Queues an input for the next step.
   * @param {InputType} type
   * @param {Input} [fields]
   */
  tell(type, fields = {}) {
    numberOf("RondaInputType", type, "input");
    const isPlain = typeof fields.value === "number" || typeof fields.value === "boolean";
    /** @type {Record<string, unknown>} */
    const input = { ...fields, value: isPlain ? String(fields.value) : fields.value, type };
    input.hasVisibility = typeof fields.visibility === "number";
    const given = API.enums.RondaInputNumber[1]
      .filter((_, i) => typeof input[NUMBER_FIELDS[i]] === "number")
      .reduce((sum, bit) => sum + bit, 0);
    const lacking = this.#handle.core.call("ronda_input_lacks", [input, given]);
    if (lacking) throw new TypeError(`“${type}” needs the field “${lacking}”`);
    this.#handle.call("ronda_world_tell", input);
  }

  /**
   * Plugs a game's own behaviour into a socket. What it throws comes out of the step, once that is
   * over.
   * @param {Socket} socket
   * @param {Behave} behave
   * @param {{before?: Claim, state?: State, name?: string, enemyType?: string}} [fields]
   */
  extend(socket, behave, fields = {}) {
    if (typeof behave !== "function") throw new TypeError("a behaviour is a function");
    const { callbacks } = this.#handle;
    const context = callbacks.length;
    this.#handle.call("ronda_world_extend", { ...fields, socket, behave, context });
    /** @type {(address: number, enemy: Enemy, value: number, intent: Intent) => Outcome} */
    const ask = (_, enemy, value, intent) => behave(this, enemy, intent, value) ?? "failed";
    callbacks.push(ask);
  }

  /**
   * Starts turning ticks into packets for replicas. The tolerances are in units and in degrees.
   * @param {{tolerance?: number, facingTolerance?: number}} [options]
   */
  newBroadcast(options = {}) {
    return new Broadcast(this.#handle, options);
  }

  /** How many places the arrays have. One whose enemy has despawned is "dead". */
  get count() {
    return this.#arrays.field("count");
  }

  /** The enemy at a place in the arrays. @param {number} index @returns {Enemy | null} */
  enemy(index) {
    const within = Number.isInteger(index) && index >= 0 && index < this.count;
    return within ? this.#arrays.item("handles", index) : null;
  }

  /** Every enemy, the dead included. For crowds, the arrays are far cheaper. @returns {Enemy[]} */
  enemies() {
    const { core, wrappers } = this.#handle;
    const first = this.#arrays.field("handles");
    const places = readList(core.memory, codecOf("RondaEnemy"), first, this.count, wrappers);
    return places.filter(Boolean);
  }

  /** What happened in the last step or advance. @returns {WorldEvent[]} */
  events() {
    return this.#handle.call("ronda_world_events");
  }

  /** @returns {Player[]} */
  players() {
    return this.#handle.list("ronda_world_player");
  }

  /** @returns {Missile[]} */
  missiles() {
    return this.#handle.list("ronda_world_missile");
  }

  /** @returns {Hazard[]} */
  hazards() {
    return this.#handle.list("ronda_world_hazard");
  }

  /** @returns {Structure[]} */
  structures() {
    return this.#handle.list("ronda_world_structure");
  }

  /** @returns {Wave[]} */
  waves() {
    return this.#handle.list("ronda_world_wave");
  }

  /** Whether it stands open, if only for an enemy. @param {Element} door @returns {boolean} */
  doorIsOpen(door) {
    return this.#handle.call("ronda_world_door_is_open", this.#own(door, "door"));
  }

  /** @param {Element} lamp @returns {boolean} */
  lampIsLit(lamp) {
    return this.#handle.call("ronda_world_lamp_is_lit", this.#own(lamp, "lamp"));
  }

  /**
   * The light, from 0 to 1, on a player who stands with its feet at a point.
   * @param {{x: number, y: number, z?: number}} feet
   * @param {string | null} [layer]
   * @returns {number}
   */
  light({ x, y, z = 0 }, layer) {
    return this.#handle.call("ronda_world_light", this.#known(layer), { x, y, z });
  }

  /** @param {Element} element @param {string} kind @returns {Element} */
  #own(element, kind) {
    if (handles.get(element)?.wrappers.RondaElement !== this.#handle.wrappers.RondaElement)
      throw new TypeError(`the ${kind} is of another level`);
    return element;
  }

  /**
   * Whether the level lists this layer, or has anything on it.
   * @param {string | null} [name]
   * @returns {boolean}
   */
  hasLayer(name) {
    return this.#handle.call("ronda_world_has_layer", name);
  }

  /** @param {string | null} [name] */
  #known(name) {
    if (!name || this.hasLayer(name)) return name;
    throw new RondaError(`the level has no layer “${name}”`, "unknown-name");
  }

  /**
   * Where a disc ends up that tries to move between two points, sliding along walls and shut doors.
   * @param {Vector} from
   * @param {Vector} to
   * @param {number} radius
   * @param {string | null} [layer]
   * @returns {Vector}
   */
  slide(from, to, radius, layer) {
    return this.#handle.call("ronda_world_slide", this.#known(layer), from, to, sound(radius));
  }

  /**
   * The level's intruder a tick later; for null, at its start. Null if the level has none.
   * @param {Partial<Intruder> | null} now
   * @param {{way?: Vector, crouch?: boolean, jump?: boolean, cross?: boolean}} [controls]
   * @returns {Intruder | null}
   */
  steer(now, controls = {}) {
    this.#known(now?.layer);
    return this.#handle.call("ronda_world_steer", now ?? {}, controls);
  }

  /**
   * Where a thing lands that the intruder throws from its feet.
   * @param {Point} from
   * @param {Point} toward
   * @param {string | null} [layer]
   * @returns {Point}
   */
  throw(from, toward, layer) {
    return this.#handle.call("ronda_world_throw", this.#known(layer), from, toward);
  }

  /**
   * How far a look gets: `to` itself if nothing is in the way.
   * @param {Vector} from
   * @param {Vector} to
   * @param {string | null} [layer]
   * @returns {Vector}
   */
  look(from, to, layer) {
    return this.#handle.call("ronda_world_look", this.#known(layer), from, to);
  }

  /** The enemy with an id, dead or alive. @param {string} id @returns {Enemy | null} */
  find(id) {
    return this.#handle.call("ronda_world_find", id);
  }

  /**
   * The bodies that reach into a circle, nearest first.
   * @param {Vector} centre
   * @param {number} radius
   * @param {{mask?: Mask[], layer?: string | null}} [options] With walls in the mask, those behind
   *   one are left out.
   * @returns {Neighbour[]}
   */
  within(centre, radius, { mask = ["enemies", "players", "structures"], layer } = {}) {
    const values = [this.#known(layer), centre, sound(radius), bitsOf("RondaMask", mask, "mask")];
    return this.#handle.call("ronda_world_within", ...values);
  }

  /**
   * What a ray hits first. It passes out of a body that it starts in.
   * @param {Vector} from
   * @param {Vector} to
   * @param {{mask?: Mask[], layer?: string | null}} [options]
   * @returns {Hit | null}
   */
  cast(from, to, { mask = ["opaque"], layer } = {}) {
    const bits = bitsOf("RondaMask", mask, "mask");
    return this.#handle.call("ronda_world_cast", this.#known(layer), from, to, bits);
  }

  /**
   * The path that an enemy would take, or one with the level's defaults. Empty if there is none.
   * @param {Vector} from
   * @param {Vector} to
   * @param {{enemy?: Enemy, radius?: number, layer?: string | null, toLayer?: string | null}} [how]
   * @returns {Waypoint[]}
   */
  path(from, to, { enemy, radius = 0, layer, toLayer = layer } = {}) {
    const ends = [this.#known(layer), from, this.#known(toLayer), to];
    return this.#handle.call("ronda_world_path", enemy ?? NO_ENEMY, sound(radius), ...ends);
  }

  /**
   * As `slide`, for a player who takes slopes and stairs. The result's z is that of its feet.
   * @param {Point} from
   * @param {Vector} to
   * @param {number} radius
   * @param {string | null} [layer]
   * @returns {Point}
   */
  slide3d(from, to, radius, layer) {
    return this.#handle.call("ronda_world_slide_3d", this.#known(layer), from, to, sound(radius));
  }

  /**
   * As `look`, along a line in space.
   * @param {Point} from
   * @param {Point} to
   * @param {string | null} [layer]
   * @returns {Point}
   */
  look3d(from, to, layer) {
    return this.#handle.call("ronda_world_look_3d", this.#known(layer), from, to);
  }

  /**
   * As `within`, for a sphere.
   * @param {Point} centre
   * @param {number} radius
   * @param {{mask?: Mask[], layer?: string | null}} [options]
   * @returns {Neighbour[]}
   */
  within3d(centre, radius, { mask = ["enemies", "players", "structures"], layer } = {}) {
    const values = [this.#known(layer), centre, sound(radius), bitsOf("RondaMask", mask, "mask")];
    return this.#handle.call("ronda_world_within_3d", ...values);
  }

  /**
   * As `cast`, along a line in space.
   * @param {Point} from
   * @param {Point} to
   * @param {{mask?: Mask[], layer?: string | null}} [options]
   * @returns {Hit | null}
   */
  cast3d(from, to, { mask = ["opaque"], layer } = {}) {
    const bits = bitsOf("RondaMask", mask, "mask");
    return this.#handle.call("ronda_world_cast_3d", this.#known(layer), from, to, bits);
  }

  /**
   * As `path`, from the floor at or under one point to that at or under another.
   * @param {Point} from
   * @param {Point} to
   * @param {{enemy?: Enemy, radius?: number, layer?: string | null, toLayer?: string | null}} [how]
   * @returns {Waypoint[]}
   */
  path3d(from, to, { enemy, radius = 0, layer, toLayer = layer } = {}) {
    const ends = [this.#known(layer), from, this.#known(toLayer), to];
    return this.#handle.call("ronda_world_path_3d", enemy ?? NO_ENEMY, sound(radius), ...ends);
  }

  /** 0xRRGGBB, for a legend of enemies' lines. @param {Mark} mark @returns {number} */
  markColour(mark) {
    return this.#handle.core.call("ronda_mark_colour", [mark]);
  }
}

/** @param {number} radius */
function sound(radius) {
  if (Number.isFinite(radius) && radius >= 0) return radius;
  throw new TypeError(`expected a radius of 0 or more, not ${radius}`);
}
