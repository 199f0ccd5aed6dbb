/** The parts of a level that never move, gathered into a few paths for each layer or storey. */
import { trace } from "./brush.js";

/** @import {Element, Level, Vector} from "../src/common.js" */
/** @import {Storeys} from "./storeys.js" */

const FLOORS = /** @type {const} */ (["water", "ladders", "areas", "hiding", "loud"]);
const WALLS = /** @type {const} */ (["solid", "walls", "glass", "cover"]);
const KEYS = /** @type {const} */ ([...FLOORS, ...WALLS, "links", "gaps"]);

/** @typedef {Record<(typeof KEYS)[number], Path2D>} Paths */

/** An area's light shows by itself. @param {Element} area @returns {(typeof FLOORS)[number][]} */
function looksOf(area) {
  const terrain = area.text("terrain");
  const sends = area.text("on-enter") || area.text("on-leave");
  const has = {
    water: terrain === "water",
    ladders: terrain === "ladder",
    areas: terrain === "ground" || area.number("hazard") || sends,
    hiding: area.number("hiding"),
    loud: area.number("loudness") > 1,
  };
  return FLOORS.filter((look) => has[look]);
}

/** Shapes that overlap fill as one only if they all turn the same way. @param {Vector[]} points */
function clockwise(points) {
  const turn = (/** @type {Vector} */ a, /** @type {Vector} */ b) => a.x * b.y - a.y * b.x;
  const area = points.reduce((sum, a, i) => sum + turn(a, points[(i + 1) % points.length]), 0);
  return area < 0 ? points.reverse() : points;
}

export class Scenery {
  /** @type {Map<string, Paths>} */
  layers = new Map();

  /** @param {Level} level @param {Storeys} storeys @param {number} stature The intruder's. */
  constructor(level, storeys, stature) {
    for (const area of level.all("area")) {
      for (const paths of storeys.ofShape(area).map((layer) => this.on(layer)))
        for (const look of looksOf(area)) trace(paths[look], clockwise(area.points), true);
    }
    for (const wall of level.all("wall")) {
      const closed = wall.number("closed") === 1;
      const whole = wall.number("blocks-sight") && wall.number("blocks-movement");
      const low = whole && wall.number("height") > 0 && wall.number("height") < stature;
      for (const paths of storeys.ofShape(wall).map((layer) => this.on(layer))) {
        trace(low ? paths.cover : whole ? paths.walls : paths.glass, wall.points, closed);
        if (whole && closed && !low) trace(paths.solid, clockwise(wall.points), true);
      }
    }
    const nodes = new Map(level.all("node").map((node) => [node.id, node]));
    for (const node of nodes.values()) {
      for (const way of [node, ...node.children("branch")]) {
        const next = nodes.get(way.text("next")) ?? node;
        [node, ...way.children("bend"), next].reduce((from, to) => {
          const ends = storeys.any ? [from, to] : [from];
          for (const layer of new Set(ends.map((end) => storeys.ofElement(end))))
            trace(this.on(layer).links, [from.position, to.position]);
          return to;
        });
      }
    }
    for (const kind of ["intruder", "goal", "door", "structure", "lamp"])
      for (const other of level.all(kind)) this.on(storeys.ofElement(other));
    for (const gap of level.all("gap")) {
      const own = storeys.ofElement(gap);
      const far = storeys.of({ layer: gap.text("to-layer") ?? own, z: gap.number("to-z") });
      for (const layer of new Set([own, far])) trace(this.on(layer).gaps, gap.points);
    }
  }

  /** @param {string} layer */
  on(layer) {
    let paths = this.layers.get(layer);
    if (!paths) {
      paths = /** @type {Paths} */ (Object.fromEntries(KEYS.map((key) => [key, new Path2D()])));
      this.layers.set(layer, paths);
    }
    return paths;
  }
}
