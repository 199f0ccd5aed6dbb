/** What the editor knows of how the level looks, as `editor/page/chart.c` wrote it. */

/** @import {Enemy, Vector} from "../src/common.js" */

/** @typedef {[string, string]} Ink A colour in the light style and in the dark, as #rrggbbaa. */
/** @typedef {[number, number, number, number]} Box Left, top, right and bottom. */

/**
 * @typedef {object} Mark
 * @property {string} look
 * @property {Vector[]} points
 * @property {Box} box
 * @property {number[]} on Its floors.
 * @property {Ink} [ink]
 * @property {string} [id] A node's, if enemies come from it.
 * @property {string} [name]
 * @property {string} [text] A note's.
 * @property {number} [index] Among the level's elements of its kind.
 * @property {number} [radius]
 * @property {number} [facing]
 * @property {number} [seconds]
 * @property {[number, number]} [wait] The shortest and the longest, in seconds.
 * @property {number} [picture] Its index among the page's pictures.
 * @property {number} [opacity]
 * @property {boolean} [closed]
 * @property {boolean} [dashed]
 * @property {boolean} [turns] Its enemies are drawn as cameras, and not by their badge.
 * @property {boolean} [untyped] Its enemies have no type.
 * @property {boolean} [locked]
 * @property {boolean} [oneWay]
 * @property {boolean} [paired] Another link runs back between the same places.
 * @property {boolean} [spent] In play: open, put out, reached or fallen.
 */

/**
 * @typedef {object} Floor A layer; or, with the last three, a storey.
 * @property {string} layer
 * @property {number} z
 * @property {string} [name]
 * @property {number} [top]
 * @property {Box} [box]
 * @property {[number, number]} [plans] The pictures that cover that box, light and dark.
 */

/** @typedef {{id: string, name: string, ink: Ink, icon: string, picture: number | null}} Type */

/**
 * @typedef {object} Waypoint
 * @property {number} tick
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {string} [layer]
 * @property {boolean} [crouch]
 * @property {number} [noise] The radius of one that it throws to `aim`.
 * @property {Vector & {z: number}} [aim]
 */

/**
 * @typedef {object} Facts
 * @property {Record<string, Ink>} inks
 * @property {Floor[]} floors
 * @property {number} usual The floor to begin with.
 * @property {Box} extent
 * @property {Box} [bounds]
 * @property {number} grid
 * @property {number} unit The level's units for each of the usual 32 to a metre.
 * @property {number} stature The intruder's height.
 * @property {boolean} [dark]
 * @property {[number, number][]} markSizes Rising scales, each with the size of nodes and arrows.
 * @property {(Mark & {xy: number[]})[]} marks
 * @property {Type[]} types
 * @property {(string | null)[]} waves Their names.
 * @property {{answer: string, steps?: Waypoint[]} | null} way What the analysis found.
 */

/** @param {Vector[]} points @param {number} [reach] @returns {Box} */
export function boxOf(points, reach = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return [left - reach, top - reach, right + reach, bottom + reach];
}

/** @param {Box} a @param {Box} b */
export const meet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

export class Chart {
  /** @type {Map<string, Mark[]>} */
  #byLook = new Map();
  /** @type {Map<string | null | undefined, Mark>} */
  #spawns = new Map();

  /** @param {Facts} facts @param {ImageBitmap[]} pictures */
  constructor(facts, pictures) {
    this.facts = facts;
    this.pictures = pictures;
    this.types = new Map(facts.types.map((type) => [type.id, type]));
    this.hasModels = Boolean(facts.floors[0].plans);
    for (const mark of facts.marks) {
      const { xy, look } = mark;
      mark.points = [];
      for (let i = 0; i < xy.length; i += 2) mark.points.push({ x: xy[i], y: xy[i + 1] });
      mark.box = boxOf(mark.points, mark.radius);
      if (!this.#byLook.has(look)) this.#byLook.set(look, []);
      this.marks(look).push(mark);
      if (mark.id) this.#spawns.set(mark.id, mark);
    }
    const links = facts.marks.filter(({ look }) => look === "link");
    const ends = new Set(links.map(({ xy }) => xy.join()));
    for (const link of links) link.paired = ends.has([2, 3, 0, 1].map((i) => link.xy[i]).join());
  }

  /** @param {string} look */
  marks(look) {
    return this.#byLook.get(look) ?? [];
  }

  /** The floor of a place. @param {{layer?: string | null, z: number}} place */
  floorOf({ layer, z }) {
    const { floors } = this.facts;
    const index = floors.findIndex((floor) =>
      this.hasModels ? z <= (floor.top ?? 0) : floor.layer === (layer ?? ""),
    );
    return index < 0 ? floors.length - 1 : index;
  }

  /** How large nodes and arrows are, up to 1. @param {number} scale */
  markSize(scale) {
    const sizes = this.facts.markSizes;
    const next = sizes.findIndex(([larger]) => larger >= scale);
    if (next <= 0) return sizes[next ? sizes.length - 1 : 0][1];
    const [[from, small], [to, large]] = sizes.slice(next - 1);
    return small + ((large - small) * (scale - from)) / (to - from);
  }

  /** The node that it came from, and its type. @param {Enemy} enemy */
  lookOf(enemy) {
    return { spawn: this.#spawns.get(enemy.spawn?.id), type: this.types.get(enemy.type?.id ?? "") };
  }

  /** @param {Enemy} enemy */
  nameOf(enemy) {
    const { spawn, type } = this.lookOf(enemy);
    const copy = /#\d+$/.exec(enemy.id ?? "")?.[0];
    const name = (spawn?.look === "origin" ? type?.name : spawn?.name) ?? type?.name ?? "Enemy";
    return copy ? `${name} ${copy}` : name;
  }
}
