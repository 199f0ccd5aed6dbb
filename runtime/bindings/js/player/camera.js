/** Which part of the level the canvas shows: all of it, until someone pans or zooms. */
import { clamp } from "./pen.js";

/** @import {Vector} from "../src/common.js" */
/** @import {Box} from "./chart.js" */

const MARGIN = 16; // Pixels.
const NEAREST = 16; // Pixels for each usual unit.
const FREE_SHARE = 0.12; // Of the view, each way from its middle, that one who is followed roams.

export class Camera {
  width = 1;
  height = 1;
  scale = 1; // Pixels for each of the level's units.
  centre = { x: 0, y: 0 };
  #fitted = true;
  #foot = 0;

  /** @param {Box} extent @param {number} unit */
  constructor(extent, unit) {
    this.extent = extent;
    this.unit = unit;
  }

  /** Differs whenever the view does. */
  get key() {
    return [this.width, this.height, this.scale, this.centre.x, this.centre.y].join();
  }

  get #fittingScale() {
    const [left, top, right, bottom] = this.extent;
    const room = (/** @type {number} */ pixels) => Math.max(pixels - 2 * MARGIN, 1);
    const height = this.height - this.#foot;
    return Math.min(room(this.width) / (right - left), room(height) / (bottom - top));
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} foot Pixels at the bottom that the whole level keeps clear of.
   */
  resize(width, height, foot) {
    this.#foot = foot;
    [this.width, this.height] = [Math.max(width, 1), Math.max(height, 1)];
    if (this.#fitted) this.fit();
  }

  fit() {
    const [left, top, right, bottom] = this.extent;
    this.#fitted = true;
    this.scale = this.#fittingScale;
    this.centre = { x: (left + right) / 2, y: (top + bottom + this.#foot / this.scale) / 2 };
  }

  get middle() {
    return { x: this.width / 2, y: this.height / 2 };
  }

  toScreen = (/** @type {Vector} */ { x, y }) => ({
    x: this.width / 2 + (x - this.centre.x) * this.scale,
    y: this.height / 2 + (y - this.centre.y) * this.scale,
  });

  toLevel = (/** @type {Vector} */ { x, y }) => ({
    x: this.centre.x + (x - this.width / 2) / this.scale,
    y: this.centre.y + (y - this.height / 2) / this.scale,
  });

  /** What of the level is in view, and some pixels more. @param {number} margin @returns {Box} */
  view(margin) {
    const least = this.toLevel({ x: -margin, y: -margin });
    const most = this.toLevel({ x: this.width + margin, y: this.height + margin });
    return [least.x, least.y, most.x, most.y];
  }

  /**
   * Zooms, and brings what was at one pixel to another. Some of the level always stays in view.
   * @param {Vector} from
   * @param {Vector} to
   */
  move(from, to, factor = 1) {
    const place = this.toLevel(from);
    const fitting = this.#fittingScale;
    this.#fitted = false;
    const nearest = Math.max(NEAREST / this.unit, 2 * fitting);
    this.scale = clamp(this.scale * factor, Math.min(fitting / 2, this.scale), nearest);
    const under = this.toLevel(to);
    const [left, top, right, bottom] = this.extent;
    const [across, down] = [this.width, this.height].map((side) => (0.4 * side) / this.scale);
    this.centre = {
      x: clamp(this.centre.x + place.x - under.x, left - across, right + across),
      y: clamp(this.centre.y + place.y - under.y, top - down, bottom + down),
    };
  }

  /** About the middle. @param {number} factor */
  zoom(factor) {
    this.move(this.middle, this.middle, factor);
  }

  /** Comes at least so near to a place, unless the view is about that near already. */
  approach(/** @type {Vector} */ place, /** @type {number} */ scale) {
    if (this.scale < 0.7 * scale) this.move(this.toScreen(place), this.middle, scale / this.scale);
  }

  /** Keeps a place near the middle, unless the whole level is in view. @param {Vector} place */
  follow(place) {
    if (this.scale <= this.#fittingScale && this.#fitted) return;
    const at = this.toScreen(place);
    const near = (/** @type {number} */ pixel, /** @type {number} */ side) =>
      clamp(pixel, side * (0.5 - FREE_SHARE), side * (0.5 + FREE_SHARE));
    const to = { x: near(at.x, this.width), y: near(at.y, this.height) };
    if (to.x !== at.x || to.y !== at.y) this.move(at, to);
  }
}
