/** The visitor's own player, with the editor's keys for walking, a noise, a shot and a grenade. */
import { TICKS_PER_SECOND } from "../src/common.js";

/** @import {Element, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */

const NAME = "intruder";
const UP = ["KeyW", "ArrowUp"];
const DOWN = ["KeyS", "ArrowDown"];
const LEFT = ["KeyA", "ArrowLeft"];
const RIGHT = ["KeyD", "ArrowRight"];

export class Intruder {
  /** @type {Set<string>} The keys that are down. */
  held = new Set();

  /**
   * @param {World} world
   * @param {Element} start
   * @param {Camera} camera
   * @param {boolean} amongModels
   */
  constructor(world, start, camera, amongModels) {
    this.amongModels = amongModels;
    this.world = world;
    this.camera = camera;
    this.position = start.position;
    this.layer = start.text("layer") ?? "";
    this.z = start.number("z");
    this.radius = start.number("radius");
    this.stride = start.number("speed") / TICKS_PER_SECOND;
    this.act();
  }

  get health() {
    return this.world.players()[0]?.health ?? 100;
  }

  /**
   * Whether the key is one of its own.
   * @param {string} key
   * @param {boolean} repeats
   */
  press(key, repeats) {
    const { world, position, layer, radius, z } = this;
    const aimed = { ...(this.camera.pointer ?? position), layer, z, by: NAME };
    /** @type {Record<string, () => void>} */
    const deeds = {
      Space: () => world.tell("noise", { ...aimed, ...position, radius: 20 * radius }),
      KeyF: () => world.tell("shoot", { ...aimed, amount: 15 }),
      KeyG: () => world.tell("grenade", { ...aimed, amount: 60, radius: 8 * radius }),
    };
    if (!repeats && this.health > 0) deeds[key]?.();
    this.held.add(key);
    return key in deeds || [UP, DOWN, LEFT, RIGHT].flat().includes(key);
  }

  /** Walks for one tick. */
  act() {
    const down = (/** @type {string[]} */ keys) => Number(keys.some((key) => this.held.has(key)));
    const [x, y] = [down(RIGHT) - down(LEFT), down(DOWN) - down(UP)];
    const { world, position, layer } = this;
    if ((x || y) && this.health > 0) {
      const stride = this.stride / Math.hypot(x, y);
      const wanted = { x: position.x + x * stride, y: position.y + y * stride };
      if (this.amongModels) {
        const { z, ...place } = world.slide3d({ ...position, z: this.z }, wanted, this.radius);
        [this.position, this.z] = [place, z];
      } else {
        this.position = world.slide(position, wanted, this.radius, layer);
      }
    }
    world.tell("move", { name: NAME, ...this.position, layer, z: this.z });
  }

  status() {
    if (this.health <= 0) return "You are dead. Restart to try again.";
    return "Walk with WASD or the arrows. Space makes a noise, F shoots and G throws a grenade.";
  }
}
