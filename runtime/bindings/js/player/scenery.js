/** The parts of a level that never move, gathered into a few paths for each layer or storey. */

/** @import {Level, Vector} from "../src/common.js" */
/** @import {Storeys} from "./storeys.js" */

/** @typedef {Record<"water" | "areas" | "solid" | "walls" | "glass" | "links", Path2D>} Paths */

/** @param {Path2D} path @param {Vector[]} points @param {boolean} [closed] */
export function trace(path, points, closed = false) {
  points.forEach(({ x, y }, i) => (i ? path.lineTo(x, y) : path.moveTo(x, y)));
  if (closed) path.closePath();
  return path;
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

  /** @param {Level} level @param {Storeys} storeys */
  constructor(level, storeys) {
    for (const area of level.all("area")) {
      for (const paths of storeys.ofShape(area).map((layer) => this.on(layer))) {
        const path = area.text("terrain") === "water" ? paths.water : paths.areas;
        trace(path, clockwise(area.points), true);
      }
    }
    for (const wall of level.all("wall")) {
      const closed = wall.number("closed") === 1;
      const whole = wall.number("blocks-sight") && wall.number("blocks-movement");
      for (const paths of storeys.ofShape(wall).map((layer) => this.on(layer))) {
        trace(whole ? paths.walls : paths.glass, wall.points, closed);
        if (whole && closed) trace(paths.solid, clockwise(wall.points), true);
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
    for (const other of ["intruder", "goal", "door", "structure"].flatMap((k) => level.all(k)))
      this.on(storeys.ofElement(other));
  }

  /** @param {string} layer */
  on(layer) {
    let paths = this.layers.get(layer);
    if (!paths) {
      const keys = ["water", "areas", "solid", "walls", "glass", "links"];
      paths = /** @type {Paths} */ (Object.fromEntries(keys.map((key) => [key, new Path2D()])));
      this.layers.set(layer, paths);
    }
    return paths;
  }
}
