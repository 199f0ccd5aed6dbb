/** The intruder's turns: the visitor's, which the runtime steers, and the analysis's. */
import { mix } from "./pen.js";

/** @import {Input, InputType, Intruder, Level, Vector, World} from "../src/common.js" */
/** @import {Waypoint} from "./chart.js" */

/**
 * All that the intruder does in one tick, and how it stands afterwards.
 * @typedef {object} Turn
 * @property {Partial<Intruder> & {position: Vector, z: number}} state
 * @property {boolean} crouch
 * @property {number} throws How many things it has left.
 * @property {[InputType, Input][]} inputs Besides its move.
 */

/** @typedef {"throw" | "shoot" | "grenade"} AimedDeed */
/** @typedef {"jump" | "noise" | "crouch" | "cross" | "strike" | AimedDeed} Deed */

export const NAME = "(the intruder)"; // No enemy's id has a space.

/** @param {World} world @param {Turn} turn */
export function tellTurn(world, { state, crouch, inputs }) {
  const { position, layer, z } = state;
  world.tell("move", { name: NAME, ...position, layer, z, stance: crouch ? "crouch" : "stand" });
  for (const [type, fields] of inputs) world.tell(type, fields);
}

/** One for each tick of the analysis's route. @param {Waypoint[]} steps */
export function turnsOf(steps) {
  /** @type {Turn[]} */
  const turns = [];
  steps.forEach((from, i) => {
    const to = steps[i + 1] ?? { ...from, tick: from.tick + 1 };
    const { layer, noise, aim } = from;
    for (let tick = from.tick; tick < to.tick; tick++) {
      const share = (tick - from.tick) / (to.tick - from.tick);
      const state = { position: mix(from, to, share), layer, z: from.z + (to.z - from.z) * share };
      /** @type {Turn["inputs"]} */
      const inputs = noise && !share ? [["noise", { ...aim, layer, radius: noise }]] : [];
      turns.push({ state, crouch: Boolean(from.crouch), throws: 0, inputs });
    }
  });
  return turns;
}

export class Steering {
  /** From keys or the stick. A length of 1 or more is full speed. */
  way = { x: 0, y: 0 };
  /** @type {{deed: Deed, aim: Vector | null}[]} Those asked of the next tick. */
  asked = [];

  /** @param {Level} level @param {World} world */
  constructor(level, world) {
    const number = (/** @type {string} */ name) => level.first("intruder")?.number(name) ?? 0;
    this.world = world;
    this.radius = number("radius");
    this.throws = number("throws");
    this.throwNoise = number("throw-noise");
    this.fromSide = level.first("level")?.text("view") === "side";
  }

  /** Whether the visitor is doing anything. */
  get isActive() {
    return Boolean(this.way.x || this.way.y || this.asked.length);
  }

  /** @returns {Turn} */
  first() {
    const state = /** @type {Intruder} */ (this.world.steer(null));
    return { state, crouch: false, throws: this.throws, inputs: [] };
  }

  /** @param {Turn} before */
  next(before) {
    const asked = this.asked.splice(0);
    /** @type {Turn} */
    const turn = { ...before, inputs: [] };
    if (this.world.players()[0].health <= 0) return turn;
    const asks = (/** @type {Deed} */ wanted) => asked.some(({ deed }) => deed === wanted);
    turn.crouch = before.crouch !== asks("crouch");
    const controls = {
      way: this.way,
      crouch: turn.crouch,
      jump: asks("jump"),
      cross: asks("cross"),
    };
    turn.state = this.world.steer(before.state, controls) ?? before.state;
    for (const { deed, aim } of asked) this.#do(turn, deed, aim);
    return turn;
  }

  /** The nearest enemy that is not behind a wall. @param {Vector} place @param {number} reach */
  #enemyNear(place, reach, /** @type {string | null | undefined} */ layer) {
    return this.world.within(place, reach, { mask: ["enemies", "opaque"], layer }).at(0);
  }

  /**
   * With the editor's strengths. With no aim, it is at the nearest enemy.
   * @param {Turn} turn
   * @param {Deed} deed
   * @param {Vector | null} aim
   */
  #do(turn, deed, aim) {
    const { world, radius } = this;
    const { position, z, layer } = turn.state;
    const feet = { ...position, z };
    const enemy = this.#enemyNear(aim ?? position, (aim ? 1 : 100) * radius, layer);
    const target = { ...(aim ?? enemy?.position ?? position), z: enemy?.z ?? z };
    const tell = (/** @type {InputType} */ type, /** @type {Input} */ fields) =>
      turn.inputs.push([type, { by: NAME, layer, ...fields }]);
    if (deed === "noise") tell("noise", { ...feet, radius: 20 * radius });
    if (deed === "shoot") tell("shoot", { ...target, amount: 15 });
    if (deed === "grenade") {
      const landing = mix(position, world.look(position, target, layer), 0.98);
      tell("grenade", { ...landing, z, amount: 60, radius: 8 * radius });
    }
    if (deed === "throw" && turn.throws) {
      turn.throws--;
      tell("noise", { ...world.throw(feet, { ...target, z }, layer), radius: this.throwNoise });
    }
    if (deed === "strike") {
      const [victim] = world.within3d(feet, 4 * radius, { mask: ["enemies", "opaque"], layer });
      if (victim) tell("damage", { name: victim.name, amount: 25 });
    }
  }
}
