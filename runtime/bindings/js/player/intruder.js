/** The visitor's own player, with the editor's keys. The runtime moves it. */

/** @import {Level, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */

const NAME = "intruder";
const UP = ["KeyW", "ArrowUp"];
const DOWN = ["KeyS", "ArrowDown"];
const LEFT = ["KeyA", "ArrowLeft"];
const RIGHT = ["KeyD", "ArrowRight"];

export class Intruder {
  /** @type {Set<string>} The keys that are down. */
  held = new Set();
  crouch = false;
  /** @type {{place: Vector, radius: number, tick: number} | null} The last that it made. */
  noise = null;
  /** What a key has asked of the next tick. */
  #asked = { jump: false, cross: false };

  /** @param {World} world @param {Level} level With an intruder. @param {Camera} camera */
  constructor(world, level, camera) {
    const number = (/** @type {string} */ name) => level.first("intruder")?.number(name) ?? 0;
    this.world = world;
    this.camera = camera;
    this.radius = number("radius");
    this.throws = number("throws");
    this.throwNoise = number("throw-noise");
    this.fromSide = level.first("level")?.text("view") === "side";
    this.state = /** @type {NonNullable<ReturnType<World["steer"]>>} */ (world.steer(null));
    this.#tell();
  }

  /** As the world has it, once that has stepped. */
  get player() {
    return this.world.players().at(0);
  }

  get isAlive() {
    return this.player?.health !== 0;
  }

  get place() {
    return { layer: this.state.layer ?? "", z: this.state.z };
  }

  #tell() {
    const stance = this.crouch ? "crouch" : "stand";
    this.world.tell("move", { name: NAME, ...this.state.position, ...this.place, stance });
  }

  /** @param {Vector} place @param {number} radius */
  #makeNoise(place, radius) {
    this.world.tell("noise", { ...this.place, ...place, by: NAME, radius });
    this.noise = { place, radius, tick: this.world.tick };
  }

  #throw() {
    if (!this.throws) return;
    this.throws--;
    const { position, z, layer } = this.state;
    const aim = { ...(this.camera.pointer ?? position), z };
    this.#makeNoise(this.world.throw({ ...position, z }, aim, layer), this.throwNoise);
  }

  /**
   * Whether the key is one of its own.
   * @param {string} key
   * @param {boolean} repeats
   */
  press(key, repeats) {
    const { world, radius, state } = this;
    const aimed = { ...(this.camera.pointer ?? state.position), ...this.place, by: NAME };
    /** @type {Record<string, () => unknown>} */
    const deeds = {
      Space: () =>
        this.fromSide ? (this.#asked.jump = true) : this.#makeNoise(state.position, 20 * radius),
      KeyC: () => (this.crouch = !this.crouch),
      KeyX: () => (this.#asked.cross = true),
      KeyT: () => this.#throw(),
      KeyF: () => world.tell("shoot", { ...aimed, amount: 15 }),
      KeyG: () => world.tell("grenade", { ...aimed, amount: 60, radius: 8 * radius }),
    };
    if (!repeats && this.isAlive) deeds[key]?.();
    this.held.add(key);
    return key in deeds || [UP, DOWN, LEFT, RIGHT].flat().includes(key);
  }

  /** Moves for one tick. */
  act() {
    const down = (/** @type {string[]} */ keys) => Number(keys.some((key) => this.held.has(key)));
    const way = { x: down(RIGHT) - down(LEFT), y: down(DOWN) - down(UP) };
    const controls = { way, crouch: this.crouch, ...this.#asked };
    if (this.isAlive) this.state = this.world.steer(this.state, controls) ?? this.state;
    this.#asked = { jump: false, cross: false };
    this.#tell();
  }

  /** What its player should know, beside the light and the noise. */
  remarks() {
    const remarks = [
      this.player?.hidden && "Hidden",
      this.crouch && "Crouching",
      this.state.atGap && "X crosses the gap",
      this.throws && `To throw: ${this.throws}`,
    ];
    return remarks.filter(Boolean).join(" · ");
  }

  status() {
    if (!this.isAlive) return "You are dead. Restart to try again.";
    if (this.state.lost) return "You have fallen out of the level. Restart to try again.";
    const space = this.fromSide ? "jumps" : "makes a noise";
    const throwing = this.throws ? "T throws a noise to the pointer, " : "";
    const deeds = `C crouches, Space ${space}, ${throwing}F shoots and G throws a grenade.`;
    return `Walk with WASD or the arrows. ${deeds}`;
  }
}
