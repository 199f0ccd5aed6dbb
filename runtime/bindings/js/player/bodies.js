/** Painting those who move: enemies, the intruder, and what they fire and throw. */
import { boxOf } from "./chart.js";
import { face } from "./looks.js";
import { bearing, fade, toward } from "./pen.js";

/** @import {Enemy, Player, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Type} from "./chart.js" */
/** @import {Pen} from "./pen.js" */

const CAMERA = "M-9-5H5v3l6.5-3.5v11L5 2v3H-9z";
const LENS = "M2.2-1.2a3.4 3.4 0 1 0-6.8 0a3.4 3.4 0 1 0 6.8 0M1.6 1.6l2.8 2.8";
const ICON_SIZE = 24;
const ICON_SHARE = 0.84; // Of a body's width.

/** What it is called, and the ink that stands for it. @type {Record<string, string[]>} */
export const STATE_LOOKS = {
  idle: ["idle"],
  chase: ["chasing", "error"],
  attack: ["attacking", "error"],
  search: ["searching", "warning"],
  flee: ["fleeing"],
  return: ["returning"],
  stagger: ["staggered", "dim_text"],
  dead: ["dead", "dim_text"],
};

/** That of its body and its cone. @param {Pen} pen @param {Enemy} enemy */
export function colourOf(pen, enemy) {
  const { spawn, type } = pen.chart.lookOf(enemy);
  return pen.inks[STATE_LOOKS[String(enemy.state)]?.[1]] ?? pen.colour(type?.ink ?? spawn?.ink);
}

/** In pixels. @param {Pen} pen @param {Enemy} enemy */
export const bodyRadius = (pen, enemy) =>
  Math.max(enemy.setting("radius") * pen.scale, 8.5 * Math.max(pen.size, 0.55));

/** @param {Pen} pen @param {Vector} at @param {number} radius */
export function paintFallen(pen, at, radius) {
  pen.disc(at, radius, fade(pen.inks.dim_text, 0.22));
  for (const angle of [45, 135]) {
    const arm = [0.55, -0.55].map((share) => toward(at, angle, share * radius));
    pen.line(arm, Math.max(radius / 4, 1.5), pen.inks.dim_text);
  }
}

/** @param {Pen} pen @param {Vector} middle @param {number} share @param {string} colour */
export function paintMeter(pen, middle, share, colour, reach = 11) {
  const along = (/** @type {number} */ part) => toward(middle, 0, reach * (2 * part - 1));
  pen.line([along(0), along(1)], 6.5, pen.inks.floor);
  pen.line([along(0), along(1)], 4.5, fade(pen.inks.text, 0.22));
  pen.line([along(0), along(share)], 4.5, colour);
}

/** @param {Pen} pen @param {Vector} at @param {number} radius @param {number} share */
export function paintHealth(pen, at, radius, share) {
  if (!(share > 0 && share < 1)) return;
  const ink = share > 0.5 ? "goal" : share > 0.25 ? "warning" : "error";
  paintMeter(pen, toward(at, 270, radius + 8), share, pen.inks[ink], Math.max(radius, 11));
}

/** @param {Pen} pen @param {Vector} at */
export function paintLens(pen, at) {
  pen.disc(at, 8, pen.inks.plate);
  pen.glyph(at, LENS, 1, pen.inks.warning, { width: 1.8 });
}

/** @param {Pen} pen @param {Vector} at @param {number} radius @param {Type} type */
function paintBadge(pen, at, radius, { picture, icon }) {
  if (picture === null) {
    const reach = ICON_SHARE * radius;
    return pen.glyph(
      { x: at.x - reach, y: at.y - reach },
      icon,
      (2 * reach) / ICON_SIZE,
      pen.inks.rim,
    );
  }
  const image = pen.chart.pictures[picture];
  const share = (2 * radius) / Math.max(image.width, image.height);
  const [width, height] = [image.width * share, image.height * share];
  pen.context.save();
  pen.context.beginPath();
  pen.context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  pen.context.clip();
  pen.context.imageSmoothingEnabled = share * devicePixelRatio < 2; // Pixel art stays crisp.
  pen.context.drawImage(image, at.x - width / 2, at.y - height / 2, width, height);
  pen.context.restore();
}

/**
 * @param {Pen} pen
 * @param {Vector} at
 * @param {{radius: number, facing: number, colour: string, type?: Type, camera?: boolean}} body
 */
export function paintBody(pen, at, { radius, facing, colour, type, camera }) {
  const { rim, shadow } = pen.inks;
  if (camera) {
    pen.glyph(at, CAMERA, radius / 7.7, rim, { turn: facing, width: 3 });
    pen.glyph(at, CAMERA, radius / 7.7, colour, { turn: facing });
    pen.disc(toward(at, facing, -radius / 4), radius / 4, rim);
    return;
  }
  pen.disc(toward(at, 90, 1.5), radius + 2.5, shadow);
  pen.disc(at, radius + 1.5, rim);
  const nose = radius + Math.min(0.7 * radius, 12);
  if (type) pen.arrowhead(toward(at, facing, nose + 2.5), facing, radius + 5, rim);
  if (type) pen.arrowhead(toward(at, facing, nose), facing, radius, colour);
  pen.disc(at, radius, colour);
  if (type) paintBadge(pen, at, radius, type);
  else pen.arrowhead(toward(at, facing, radius * 0.72), facing, radius * 1.2, rim);
}

/** @param {Pen} pen @param {Vector} at @param {Enemy} enemy */
export function paintEnemy(pen, at, enemy) {
  const { state, facing } = enemy;
  const radius = bodyRadius(pen, enemy);
  if (state === "dead") return paintFallen(pen, at, radius);
  const { spawn, type } = pen.chart.lookOf(enemy);
  const camera = spawn?.turns;
  paintBody(pen, at, { radius, facing, colour: colourOf(pen, enemy), type, camera });

  const { awareness = 0, health = 0, waryLeft, windUpLeft } = enemy.mind() ?? {};
  const { waiting, elapsed = 0, duration } = (state === "patrol" && enemy.patrol()) || {};
  if (waiting && duration && !camera) {
    const left = 360 * (1 - elapsed / duration);
    pen.ring(at, radius + 5 * pen.size, 2.5 * pen.size, pen.inks.text, 270 - left, left);
  }
  if (windUpLeft) pen.ring(at, radius + 6, 3, pen.inks.error);
  if (waryLeft) paintLens(pen, toward(at, -25, radius + 11));
  const share = health / enemy.setting("health");
  paintHealth(pen, at, radius, share);
  if (awareness > 0 && awareness < 1)
    paintMeter(pen, toward(at, 270, radius + (share < 1 ? 16 : 8)), awareness, pen.inks.spawn);
}

/**
 * One who crouches is smaller, and one who hides is faint. A ring shows how far its steps carry.
 * @param {Pen} pen
 * @param {Vector} at
 * @param {number} radius
 * @param {Player} player
 */
export function paintPlayer(pen, at, radius, { health, loudness, crouching, hidden }) {
  const { inks } = pen;
  if (health <= 0) {
    paintFallen(pen, at, radius);
    return pen.ring(at, radius, 1.5, inks.intruder);
  }
  if (loudness) pen.ring(at, loudness * pen.scale, 1.25, fade(inks.warning, 0.7));
  pen.disc(at, radius + 6, fade(hidden ? inks.hiding : inks.selection, 0.3));
  face(pen, at, crouching ? 0.72 * radius : radius, hidden ? 0.5 : 1);
  paintHealth(pen, at, radius, health / 100);
}

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {World} world
 * @param {(thing: {layer: string, z: number}) => boolean} isHere
 */
export function paintFight(pen, camera, world, isHere) {
  const { inks } = pen;
  for (const { position, radius, grenade } of world.hazards().filter(isHere)) {
    const [at, pixels] = [camera.toScreen(position), Math.max(radius * pen.scale, 4)];
    pen.disc(at, pixels, grenade ? fade(inks.error, 0.1) : fade(inks.spawn, 0.25));
    pen.ring(at, pixels, 1.5, fade(grenade ? inks.error : inks.spawn, 0.7));
    if (grenade) pen.plate(boxOf([at], 4.5), 4.5, inks.text);
  }
  for (const { position, velocity, weapon } of world.missiles().filter(isHere)) {
    const [at, colour] = [camera.toScreen(position), weapon ? inks.error : inks.selection];
    pen.line([at, toward(at, bearing(velocity, { x: 0, y: 0 }), 13)], 3, fade(colour, 0.35));
    pen.disc(at, 3, colour);
  }
}
