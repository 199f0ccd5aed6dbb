/** The light on one layer or storey, as the runtime gives it on a grid, and its picture. */

/** @import {Element, Level, Vector, World} from "../src/common.js" */

const CELLS = 60_000;

/** @param {Level} level */
export const isDark = (level) =>
  [...level.all("level"), ...level.all("area")].some((each) => each.number("light") < 1);

export class Light {
  /** @type {Map<Element, string>} How each lamp and the doors near it stood when last sampled. */
  #known = new Map();
  #stale = true;

  /** @param {Level} level @param {World} world @param {{layer: string, z: number}} floor */
  constructor(level, world, floor) {
    const { least, most } = level.bounds;
    this.world = world;
    this.floor = floor;
    this.least = least;
    this.size = { x: most.x - least.x, y: most.y - least.y };
    const { x, y } = this.size;
    this.cell = Math.max(Math.sqrt((x * y) / CELLS), Math.max(x, y) / 4096);
    this.image = new ImageData(Math.ceil(x / this.cell), Math.ceil(y / this.cell));
    this.canvas = new OffscreenCanvas(this.image.width, this.image.height);
    this.values = new Float32Array(this.image.width * this.image.height);
    this.usual = level.first("level")?.number("light") ?? 1;
    const doors = level.all("door").filter((door) => door.number("blocks-sight"));
    this.lamps = level.all("lamp").map((lamp) => {
      const [{ x, y }, radius] = [lamp.position, lamp.number("radius")];
      const box = [
        { x: x - radius, y: y - radius },
        { x: x + radius, y: y + radius },
      ];
      return { lamp, box, doors: doors.filter((door) => meets(door.points, box)) };
    });
    this.#changed();
    this.#sample([least, most]);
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

  /** @param {Vector} place */
  #cellOf({ x, y }) {
    const within = (/** @type {number} */ offset, /** @type {number} */ count) =>
      Math.min(Math.max(Math.floor(offset / this.cell), 0), count - 1);
    const { width, height } = this.image;
    return [within(x - this.least.x, width), within(y - this.least.y, height)];
  }

  /** @param {Vector[]} box */
  #sample(box) {
    const [[left, top], [right, bottom]] = box.map((corner) => this.#cellOf(corner));
    const { least, cell, floor, image } = this;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const [x, y] = [least.x + (column + 0.5) * cell, least.y + (row + 0.5) * cell];
        const light = this.world.light({ x, y, z: floor.z }, floor.layer);
        const [dark, warm] = [0.75 * (1 - light), 0.22 * Math.max(light - this.usual, 0)];
        const share = warm && warm / (dark + warm);
        this.values[row * image.width + column] = light;
        const colour = [255 * share, 220 * share, 8 + 132 * share, 255 * (dark + warm)];
        image.data.set(colour, 4 * (row * image.width + column));
      }
    }
    this.#stale = true;
  }

  /** @param {Vector} place */
  at(place) {
    const [column, row] = this.#cellOf(place);
    return this.values[row * this.image.width + column];
  }

  /** @param {CanvasRenderingContext2D} pen */
  draw(pen) {
    for (const { box } of this.#changed()) this.#sample(box);
    if (this.#stale) this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
    this.#stale = false;
    const { least, size, cell } = this;
    const [columns, rows] = [size.x / cell, size.y / cell];
    pen.drawImage(this.canvas, 0, 0, columns, rows, least.x, least.y, size.x, size.y);
  }
}

/** Whether the box of some points meets another. @param {Vector[]} points @param {Vector[]} box */
const meets = (points, [least, most]) =>
  points.some(({ x }) => x >= least.x) &&
  points.some(({ x }) => x <= most.x) &&
  points.some(({ y }) => y >= least.y) &&
  points.some(({ y }) => y <= most.y);
