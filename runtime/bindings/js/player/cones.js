/** Cones of sight. They show where the intruder would be seen, in the dark and crouching too. */
import { apart, fade, toward } from "./pen.js";

/** @import {Enemy, Level, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Light} from "./light.js" */
/** @import {Pen} from "./pen.js" */

const RAYS = 32;
const SAMPLES = 32; // Along each.
const HEAD = 0.9; // Of a body's height.

/** @param {Enemy} enemy */
export const sightRange = (enemy) =>
  enemy.setting("sight-range") * (enemy.mind()?.waryLeft ? enemy.setting("wary-factor") : 1);

export class Cones {
  /** @param {Level} level @param {World} world @param {Chart} chart @param {Camera} camera */
  constructor(level, world, chart, camera) {
    this.world = world;
    this.camera = camera;
    this.stature = chart.facts.stature;
    this.overWalls = level.all("wall").some((wall) => wall.number("height") > 0);
    this.inSpace = chart.hasModels || this.overWalls;
  }

  /**
   * @param {Pen} pen
   * @param {Enemy} enemy
   * @param {{colour: string, light?: Light, crouching: boolean}} how
   */
  draw(pen, enemy, { colour, light, crouching }) {
    const { world, camera } = this;
    const { position, facing, layer, height } = enemy;
    const [width, range] = [enemy.setting("sight-angle"), sightRange(enemy)];
    const tall = enemy.setting("body-height") || 2 * enemy.setting("radius");
    const eye = { ...position, z: height + (enemy.setting("eye-height") || HEAD * tall) };
    const head = this.overWalls ? height + HEAD * this.stature : eye.z;
    /** @type {(to: Vector, z: number) => Vector} */
    const look = (to, z) =>
      this.inSpace ? world.look3d(eye, { ...to, z }, layer) : world.look(position, to, layer);
    const angles = Array.from({ length: RAYS + 1 }, (_, i) => facing + width * (i / RAYS - 0.5));
    const rim = angles.map((angle) => look(toward(position, angle, range), head));
    const ducks = crouching && this.overWalls;
    const outline = (width < 360 ? [position, ...rim] : rim).map(camera.toScreen);
    beam(pen, outline, colour, light || ducks ? 0.3 : 1);
    if (!light && !ducks) return;

    const seen = [];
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
        seen.push([...left, ...right.reverse()].map(camera.toScreen));
      }
    }
    pen.patches(seen, fade(colour, pen.overArt ? 0.4 : 0.25));
  }
}

/** @param {Pen} pen @param {Vector[]} outline @param {string} colour @param {number} strength */
export function beam(pen, outline, colour, strength) {
  const closed = true;
  if (pen.overArt) {
    pen.polygon(outline, fade(pen.inks.floor, 0.22 * strength));
    pen.line(outline, 3.75, fade(pen.inks.plate, strength), { closed });
  }
  pen.polygon(outline, fade(colour, (pen.overArt ? 0.22 : 0.15) * strength));
  pen.line(outline, 1, fade(colour, pen.overArt ? Math.sqrt(strength) : 0.35 * strength), {
    closed,
  });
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
