/** The light on one floor, as the runtime gives it on a grid, and its picture. */
import { boxOf, meet } from "./chart.js";
import { channels, clamp } from "./pen.js";

/** @import {Element, Level, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Box, Floor} from "./chart.js" */
/** @import {Pen} from "./pen.js" */

const CELLS = 100_000;

export class Light {
  /** Rises whenever the light has changed. */
  version = 0;
  /** @type {Map<Element, string>} How each lamp and the doors near it stood when last sampled. */
  #known = new Map();
  #painted = "";
  #canvas = document.createElement("canvas");

  /** @param {Level} level @param {World} world @param {Floor} floor @param {Box} box */
  constructor(level, world, floor, box) {
    this.world = world;
    this.floor = floor;
    this.box = box;
    const [x, y] = [box[2] - box[0], box[3] - box[1]];
    this.cell = Math.max(Math.sqrt((x * y) / CELLS), Math.max(x, y) / 4096);
    this.columns = Math.ceil(x / this.cell) || 1;
    this.rows = Math.ceil(y / this.cell) || 1;
    this.values = new Float32Array(this.columns * this.rows);
    this.usual = level.first("level")?.number("light") ?? 1;
    const doors = level.all("door").filter((door) => door.number("blocks-sight"));
    this.lamps = level.all("lamp").map((lamp) => {
      const pool = boxOf([lamp.position], lamp.number("radius"));
      return { lamp, pool, doors: doors.filter((door) => meet(boxOf(door.points), pool)) };
    });
    this.#changed();
    this.#sample(box);
  }

  /** The lamps that shine otherwise than when last asked. */
  #changed() {
    return this.lamps.filter(({ lamp, doors }) => {
      const before = this.#known.get(lamp);
      const open = doors.map((door) => this.world.doorIsOpen(door));
      this.#known.set(lamp, this.world.lampIsLit(lamp) ? open.join() : "out");
      return before !== this.#known.get(lamp);
    });
  }

  /** @param {number} x */
  #column = (x) => clamp(Math.floor((x - this.box[0]) / this.cell), 0, this.columns - 1);
  /** @param {number} y */
  #row = (y) => clamp(Math.floor((y - this.box[1]) / this.cell), 0, this.rows - 1);

  /** @param {Box} part */
  #sample([left, top, right, bottom]) {
    const { box, cell, floor } = this;
    for (let row = this.#row(top); row <= this.#row(bottom); row++) {
      for (let column = this.#column(left); column <= this.#column(right); column++) {
        const [x, y] = [box[0] + (column + 0.5) * cell, box[1] + (row + 0.5) * cell];
        this.values[row * this.columns + column] = this.world.light(
          { x, y, z: floor.z },
          floor.layer,
        );
      }
    }
    this.version++;
  }

  /** Call it before each frame. */
  refresh() {
    for (const { pool } of this.#changed()) this.#sample(pool);
  }

  /** @param {Vector} place */
  at({ x, y }) {
    return this.values[this.#row(y) * this.columns + this.#column(x)];
  }

  /** Dark where there is little light, and warm where something adds to it. @param {Pen} pen */
  #paintVeil(pen) {
    const [darkness, glow] = [pen.inks.darkness, pen.inks.glow].map(channels);
    const veil = new ImageData(this.columns, this.rows);
    this.values.forEach((light, i) => {
      const [dark, warm] = [darkness[3] * (1 - light), glow[3] * Math.max(light - this.usual, 0)];
      const share = warm && warm / (dark + warm);
      for (let k = 0; k < 3; k++)
        veil.data[4 * i + k] = darkness[k] + (glow[k] - darkness[k]) * share;
      veil.data[4 * i + 3] = dark + warm;
    });
    Object.assign(this.#canvas, { width: this.columns, height: this.rows });
    this.#canvas.getContext("2d")?.putImageData(veil, 0, 0);
  }

  /** @param {Pen} pen @param {Camera} camera */
  draw(pen, camera) {
    const wanted = `${this.version} ${pen.style}`;
    if (this.#painted !== wanted) this.#paintVeil(pen);
    this.#painted = wanted;
    const [left, top, right, bottom] = this.box;
    const { x, y } = camera.toScreen({ x: left, y: top });
    const [columns, rows] = [(right - left) / this.cell, (bottom - top) / this.cell];
    const pixels = this.cell * camera.scale;
    pen.context.drawImage(this.#canvas, 0, 0, columns, rows, x, y, columns * pixels, rows * pixels);
  }
}
