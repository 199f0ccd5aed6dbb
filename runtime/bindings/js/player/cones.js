/** Cones of sight. They show where the intruder would be seen, in the dark and crouching too. */
import { toward, trace } from "./brush.js";

/** @import {Enemy, Level, Vector, World} from "../src/common.js" */
/** @import {Brush} from "./brush.js" */
/** @import {Light} from "./light.js" */

const RAYS = 24;
const SAMPLES = 32; // Along each.
const HEAD = 0.9; // Of a body's height.

/** @param {Vector} a @param {Vector} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Cones {
  /** @param {Level} level @param {boolean} amongModels */
  constructor(level, amongModels) {
    const radius = level.first("intruder")?.number("radius") ?? 0;
    this.stature = level.first("defaults")?.number("body-height") || 2 * radius;
    this.amongModels = amongModels;
    this.overWalls = radius > 0 && level.all("wall").some((wall) => wall.number("height") > 0);
  }

  /**
   * @param {Brush} brush
   * @param {World} world
   * @param {Enemy} enemy
   * @param {{colour: string, light?: Light, crouching: boolean}} how
   */
  draw(brush, world, enemy, { colour, light, crouching }) {
    const { position, facing, layer, height } = enemy;
    const width = enemy.setting("sight-angle");
    const wariness = enemy.mind()?.waryLeft ? enemy.setting("wary-factor") : 1;
    const range = enemy.setting("sight-range") * wariness;
    const tall = enemy.setting("body-height") || 2 * enemy.setting("radius");
    const eye = { ...position, z: height + (enemy.setting("eye-height") || HEAD * tall) };
    const head = this.overWalls ? height + HEAD * this.stature : eye.z;
    /** @type {(to: Vector, z: number) => Vector} */
    const look = (to, z) =>
      this.amongModels || this.overWalls
        ? world.look3d(eye, { ...to, z }, layer)
        : world.look(position, to, layer);
    const angles = Array.from({ length: RAYS + 1 }, (_, i) => facing + width * (i / RAYS - 0.5));
    const rim = angles.map((angle) => look(toward(position, angle, range), head));
    const ducks = crouching && this.overWalls;
    brush.fill(trace(new Path2D(), [position, ...rim]), colour + (light || ducks ? "0c" : "18"));
    if (!light && !ducks) return;

    const seen = new Path2D();
    for (let i = 0; i < RAYS; i++) {
      const angle = (angles[i] + angles[i + 1]) / 2;
      const reach = Math.max(apart(position, rim[i]), apart(position, rim[i + 1]));
      const end = toward(position, angle, range);
      const open = ducks ? apart(position, world.look(position, end, layer)) : Infinity;
      const stretches = stretchesOf(range, (distance) => {
        const spot = toward(position, angle, distance);
        if (distance > Math.min(reach, range * (light?.at(spot) ?? 1))) return false;
        return distance < open || apart(spot, look(spot, (height + head) / 2)) < range / 1000;
      });
      for (const [from, to] of stretches) {
        const [left, right] = [i, i + 1].map((k) => {
          const most = apart(position, rim[k]);
          return [from, to].map((far) => toward(position, angles[k], Math.min(far, most)));
        });
        trace(seen, [...left, ...right.reverse()], true);
      }
    }
    brush.fill(seen, `${colour}30`);
  }

  /** The arc that a camera's view goes along. @param {Brush} brush @param {Enemy} camera */
  sweep(brush, camera) {
    const [look, range] = [camera.setting("look-angle"), camera.setting("sight-range")];
    const first = (camera.spawn?.number("facing") ?? 0) - look / 2;
    const arc = Array.from({ length: RAYS + 1 }, (_, i) =>
      toward(camera.position, first + (look * i) / RAYS, 0.6 * range),
    );
    brush.stroke(trace(new Path2D(), arc), "#3ccfc480", 1.5, [3, 4]);
  }
}

/**
 * Between which distances along a ray a test holds.
 * @param {number} range
 * @param {(distance: number) => boolean} holds
 */
function stretchesOf(range, holds) {
  /** @type {number[][]} */
  const stretches = [];
  const step = range / SAMPLES;
  for (let i = 0, before = false; i < SAMPLES; i++) {
    const now = holds((i + 0.5) * step);
    if (now && !before) stretches.push([i * step, 0]);
    if (now) stretches[stretches.length - 1][1] = (i + 1) * step;
    before = now;
  }
  return stretches;
}
