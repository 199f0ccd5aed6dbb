/** How each look of mark is painted, as on the editor's canvas, and what the legend calls it. */
import { boxOf } from "./chart.js";
import { apart, bearing, clamp, fade, mix, toward } from "./pen.js";

/** @import {Vector} from "../src/common.js" */
/** @import {Mark} from "./chart.js" */
/** @import {Pen} from "./pen.js" */

/** @typedef {(pen: Pen, points: Vector[], mark: Partial<Mark>) => void} Painter In pixels. */
/** @typedef {{paint: Painter, sample: "area" | "line" | "point", legend?: string}} Look */

const PLAIN_SIZE = 0.4; // Below this mark size there are only lines and dots.
const ARROW_SPACING = 280; // Pixels of a long link for each further arrowhead.

const KEY = "M-1.4 0a2.4 2.4 0 1 0-4.8 0a2.4 2.4 0 1 0 4.8 0H6v2.8M2.8 0v2.2";
const LEVER = "M-7-10H7l3 3V7l-3 3H-7l-3-3V-7zM-4.5 5h9M0 5L2.5-3m0 0a1.2 1.2 0 1 0 .1 0";
const RAYS =
  "M8.5 0H12M-8.5 0H-12M0 8.5V12M0-8.5V-12M6 6l2.5 2.5M-6 6l-2.5 2.5M6-6l2.5-2.5M-6-6l-2.5-2.5";
const SHUT_EYE = "M-6.5-2.5Q0 4 6.5-2.5M-4.5-.7l-2 2.7M-1.6.7L-2.3 4M1.6.7L2.3 4M4.5-.7l2 2.7";
const SHEET = "M-4-3.5H4M-4 0H4M-4 3.5H1";

/** @param {Vector[]} points */
const last = (points) => points[points.length - 1];

/** Its middle, and its shorter side. @param {Vector[]} points */
function spanOf(points) {
  const [left, top, right, bottom] = boxOf(points);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { middle, breadth: Math.min(right - left, bottom - top) };
}

/** A marker's, in pixels. @param {Pen} pen @param {Partial<Mark>} mark */
export const radiusOf = (pen, { radius = 0, look }) =>
  Math.max(radius * pen.scale, look === "key" ? 10 : 8);

/**
 * @param {string} legend
 * @param {string} ink
 * @param {{tint?: number, dashed?: boolean, more?: Painter}} [how]
 * @returns {Look}
 */
const area = (legend, ink, { tint = 0.1, dashed, more } = {}) => ({
  legend,
  sample: "area",
  paint(pen, points, mark) {
    pen.polygon(points, fade(pen.inks[ink], tint));
    more?.(pen, points, mark);
    pen.line(points, 1.25, pen.inks[ink], { closed: true, dashed });
  },
});

/** @type {Painter} */
function weave(pen, points) {
  pen.hatch(points, [1, -1], 9, fade(pen.inks.hiding, 0.25));
  const { middle, breadth } = spanOf(points);
  if (breadth < 18) return;
  pen.disc(middle, 9, pen.inks.plate);
  pen.glyph(middle, SHUT_EYE, 1, pen.inks.hiding, { width: 1.5 });
}

/** @type {Painter} */
function rungs(pen, points) {
  const [left, top, right, bottom] = boxOf(points);
  const spacing = Math.max(8, (right - left) / 3);
  const first = top + Math.max(Math.floor(-top / spacing), 1) * spacing;
  for (let y = first; y < Math.min(bottom - 1, pen.height); y += spacing) {
    const ends = [left, right].map((x) => ({ x, y }));
    pen.line(ends, 1.25, pen.inks.door);
  }
}

/** @type {Painter} */
function lever(pen, points) {
  const { middle, breadth } = spanOf(points);
  const size = Math.max(breadth / 2, 7);
  pen.plate(boxOf([middle], size), 3, pen.inks.plate);
  pen.glyph(middle, LEVER, size / 10, pen.inks.signal, { width: Math.max(size / 6, 1.5) });
}

/** @param {string} legend @param {string} ink @param {boolean} [dashed] @returns {Look} */
const wall = (legend, ink, dashed) => ({
  legend,
  sample: "area",
  paint(pen, points, { closed, look }) {
    const edge = pen.inks[ink];
    const solid = look === "wall";
    const tint = fade(edge, solid ? 0.28 : 0.16);
    if (closed) pen.polygon(points, solid && !pen.overArt ? pen.inks.wall : tint);
    const [left, top, right, bottom] = boxOf(points);
    const width = clamp(Math.hypot(right - left, bottom - top) / 14, 0.6, closed ? 1.5 : 3);
    pen.line(points, width, edge, { closed, dashed });
  },
});

/** @type {Painter} */
function cover(pen, points, { closed }) {
  const edge = pen.inks.wall_edge;
  if (closed) {
    pen.polygon(points, pen.overArt ? fade(edge, 0.16) : fade(pen.inks.wall, 0.55));
    pen.hatch(points, [1], 7, fade(edge, 0.6));
  }
  pen.line(points, closed ? 1.25 : 6, edge, { closed });
  if (!closed) pen.line(points, 3.5, pen.inks.wall);
}

/** Two that run both ways between the same places each keep to their right. @type {Painter} */
function link(pen, points, { ink, dashed, paired }) {
  const { size } = pen;
  const colour = pen.colour(ink);
  const width = size < 0.6 ? Math.min(0.6 + 2 * size, 1) : 2 * size + 0.2;
  if (size < PLAIN_SIZE) return pen.line(points, width, colour);
  const way = bearing(points[0], points[1]);
  const ends = paired ? points.map((end) => toward(end, way + 90, 3.5 * size)) : points;
  pen.line(ends, width, colour, { dashed });
  const [length, head] = [apart(ends[0], ends[1]), 11 * size];
  const count = length < 2 * head ? 0 : Math.min(Math.floor(1 + length / ARROW_SPACING), 16);
  for (let i = 0; i < count; i++)
    pen.arrowhead(
      toward(ends[0], way, (length * (i + 0.56)) / count + head / 2),
      way,
      head,
      colour,
    );
}

/** @type {Painter} */
function leap(pen, points, { ink, dashed }) {
  pen.line(points, Math.max(2 * pen.size, 1), pen.colour(ink), { dashed });
  const head = Math.floor((2 * points.length) / 3);
  const way = bearing(points[head - 1], points[head]);
  pen.arrowhead(points[head], way, 11 * pen.size, pen.colour(ink));
}

/** @type {Painter} */
function post(pen, [at], { ink }) {
  if (pen.size < PLAIN_SIZE) return;
  pen.ring(at, 14 * pen.size, 1.6 * pen.size, pen.colour(ink), 110, 290);
  pen.arrowhead(toward(at, 72, 14 * pen.size), 147, 8 * pen.size, pen.colour(ink));
}

/** @type {Painter} */
function sweep(pen, points, { ink }) {
  if (pen.size < PLAIN_SIZE) return;
  pen.line(points, 1.5, pen.colour(ink));
  for (const [tip, before] of [points, [...points].reverse()])
    pen.arrowhead(tip, bearing(before, tip), 9 * pen.size, pen.colour(ink));
}

/** @type {Painter} */
function node(pen, [at], { look, facing }) {
  const { size, inks } = pen;
  const spawn = look === "spawn";
  const [radius, colour] = spawn ? [9.5 * size, inks.spawn] : [6 * size, inks.node];
  if (radius < 2) return pen.disc(at, radius, colour);
  pen[spawn ? "diamond" : "disc"](at, radius + (spawn ? 1.2 : 0.8) * size, inks.outline);
  pen[spawn ? "diamond" : "disc"](at, radius - (spawn ? 0.9 : 0.7) * size, colour);
  if (facing === undefined || size < 0.45) return;
  pen.arrowhead(toward(at, facing, 20 * size), facing, 11 * size, inks.outline);
  pen.arrowhead(toward(at, facing, 18 * size), facing, 7.5 * size, colour);
}

/** @type {Painter} */
function origin(pen, [at], mark) {
  node(pen, [at], mark);
  for (let i = 0; i < 8; i++)
    pen.ring(at, (i % 2 ? 17 : 12) * pen.size, 2 * pen.size, pen.inks.spawn, 45 * i - 25, 50);
}

/** @param {Vector[]} ends @param {number} share Of its length, that it swings out by. */
function bow([from, to], share) {
  const rise = Math.min(share * apart(from, to), 160);
  return Array.from({ length: 17 }, (_, i) =>
    toward(mix(from, to, i / 16), bearing(from, to) - 90, rise * (i / 16) * (1 - i / 16)),
  );
}

/** @type {Painter} */
function gap(pen, points, { oneWay }) {
  const colour = pen.inks.dim_text;
  const hop = bow([points[0], last(points)], 0.7);
  pen.line(hop, 3, colour, { dotted: true });
  for (const [end, tip, before] of [[...hop].reverse(), hop]) {
    pen.ring(end, 4, 1.5, colour);
    if (!oneWay || end !== hop[0]) pen.arrowhead(tip, bearing(before, tip), 10 * pen.size, colour);
  }
}

/** @type {Painter} */
function wire(pen, points) {
  if (pen.size < 0.45) return;
  const curve = bow(points, 0.35);
  const colour = fade(pen.inks.signal, 0.65);
  const way = bearing(curve[15], curve[16]);
  pen.line(curve, 2.8, colour, { dotted: true });
  pen.arrowhead(toward(curve[16], way, -6), way, 9, colour);
}

/** A solid leaf between two posts while it is shut, and only a trace while open. @type {Painter} */
function door(pen, points, { spent: open, locked }) {
  const size = Math.max(pen.size, 0.4);
  pen.line(points, (open ? 1.5 : 5) * size, pen.inks.door, { dashed: open });
  for (const end of [points[0], last(points)])
    pen.plate(boxOf([end], 3 * size + 1.5), 1.5, pen.inks.door);
  if (open || !locked) return;
  const lock = mix(points[0], points[1], 0.5);
  pen.disc(lock, 7 * size, pen.inks.door);
  pen.disc(toward(lock, 270, 1.5 * size), 2.4 * size, pen.inks.floor);
  pen.line([lock, toward(lock, 90, 3.2 * size)], 2 * size, pen.inks.floor);
}

/** @type {Painter} */
function lamp(pen, [at], { spent: out }) {
  const size = Math.max(pen.size, 0.4);
  const colour = out ? pen.inks.dim_text : pen.inks.warning;
  if (!out) pen.glyph(at, RAYS, size, colour, { width: 1.7 * size });
  pen.disc(at, 5.5 * size, out ? pen.inks.floor : `${pen.inks.glow.slice(0, 7)}ff`);
  pen.ring(at, 5.5 * size, 1.7 * size, colour);
}

/** @type {Painter} */
function key(pen, [at], mark) {
  const [radius, strength] = [radiusOf(pen, mark), mark.spent ? 0.25 : 1];
  const colour = fade(pen.inks.signal, strength);
  pen.disc(at, radius, fade(pen.inks.plate, strength));
  pen.ring(at, radius, 1.75, colour);
  pen.glyph(at, KEY, Math.min(radius, 16) / 10, colour, { width: clamp(radius / 6, 1.5, 2.7) });
}

/** @type {Painter} */
function goal(pen, [at], mark) {
  const radius = radiusOf(pen, mark);
  const reach = Math.min(radius * 0.68, 11);
  pen.disc(at, radius, fade(pen.inks.goal, mark.spent ? 0.5 : 0.18));
  pen.ring(at, radius, 1.75, pen.inks.goal);
  const star = Array.from({ length: 10 }, (_, i) =>
    toward(at, i * 36 - 90, i % 2 ? reach * 0.46 : reach),
  );
  pen.polygon(star, pen.inks.goal);
}

/** A masked face. @param {Pen} pen @param {Vector} at @param {number} radius */
export function face(pen, at, radius, strength = 1) {
  const [colour, mask] = [pen.inks.intruder, pen.inks.floor].map((ink) => fade(ink, strength));
  const eyes = [0, 180].map((side) => toward(toward(at, 270, radius * 0.12), side, radius * 0.36));
  pen.disc(at, radius + 1.5, mask);
  pen.disc(at, radius, colour);
  pen.line(eyes, radius * 0.64, mask);
  for (const eye of eyes) pen.disc(eye, radius * 0.15, colour);
}

/** A round tower from above. @type {Painter} */
function structure(pen, [at], mark) {
  const radius = radiusOf(pen, mark);
  const colour = fade(pen.inks.intruder, mark.spent ? 0.25 : 1);
  const thick = clamp(radius / 5, 2, 9);
  pen.disc(at, radius, fade(colour, 0.2));
  pen.ring(at, radius - thick, 1.5, colour);
  for (let i = 0; i < 8; i++) pen.ring(at, radius - thick / 2, thick, colour, 45 * i - 13.5, 27);
  pen.diamond(at, Math.min(radius * 0.36, 12), colour);
}

/** @type {Painter} */
function note(pen, [at]) {
  pen.plate(boxOf([at], 8.5), 3, fade(pen.inks.note_text, 0.75));
  pen.plate(boxOf([at], 7.5), 2, pen.inks.note);
  pen.glyph(at, SHEET, 1, pen.inks.note_text, { width: 1.1 });
}

/** @type {Painter} */
function pause(pen, [at]) {
  pen.disc(at, 3 + 4 * pen.size, pen.inks.intruder);
  pen.disc(at, 1.5 + 2.5 * pen.size, pen.inks.rim);
}

/** @type {Painter} */
function toss(pen, points) {
  pen.line(points, 2, pen.inks.intruder, { dashed: true });
  pen.ring(points[1], 6, 2, pen.inks.intruder);
}

/** @type {Painter} */
function tightest(pen, [at]) {
  pen.diamond(at, 9, pen.inks.rim);
  pen.diamond(at, 7, pen.inks.error);
}

/** @param {Painter} paint @param {string} [legend] @returns {Look} */
const line = (paint, legend) => ({ paint, legend, sample: "line" });

/** @param {Painter} paint @param {string} [legend] @returns {Look} */
const point = (paint, legend) => ({ paint, legend, sample: "point" });

/** What never changes in play, lowest first. @type {Record<string, Look>} */
export const STILL_LOOKS = {
  water: area("Water", "water", { tint: 0.16 }),
  ground: area("Raised ground", "ground"),
  ladder: area("Ladder", "door", { more: rungs }),
  shade: area("An area with its own light", "dim_text", { tint: 0, dashed: true }),
  loud: area("Loud floor", "warning", {
    more: (pen, points) => pen.hatch(points, [-1], 12, fade(pen.inks.warning, 0.35)),
  }),
  quiet: area("Quiet floor", "area"),
  hiding: area("Hiding place", "hiding", { tint: 0.16, more: weave }),
  hazard: area("Ground that hurts", "spawn", { dashed: true }),
  area: area("Area", "area", { dashed: true }),
  wall: wall("Wall", "wall_edge"),
  glass: wall("Can be seen through", "glass"),
  curtain: wall("Can be walked through", "wall_edge", true),
  platform: wall("Platform", "door"),
  roof: wall("Roof", "door", true),
  cover: { paint: cover, sample: "area", legend: "Low cover: crouch behind it" },
  switch: { paint: lever, sample: "area", legend: "Switch: walk onto it" },
  gap: line(gap, "A gap that can be crossed"),
  wire: line(wire, "A signal, to what it works"),
  sweep: line(sweep, "A camera's sweep"),
  link: line(link, "A patrol and its direction"),
  leap: line(leap),
  post: point(post, "A sentry's post"),
  node: point(node, "A place on a patrol"),
  origin: point(origin, "Where a wave comes from"),
  spawn: point(node, "Where an enemy starts"),
  note: point(note, "The designer's note"),
};

/** The analysis's route, whose line is painted over a wider one. @type {Record<string, Look>} */
export const WAY_LOOKS = {
  way: line((pen, points, { ink }) => {
    pen.line(points, 2 + 2.5 * pen.size, pen.colour(ink, pen.inks.intruder));
  }, "The way through: red where it is tight, green where it is easy"),
  throw: line(toss, "A noise that it throws"),
  pause: point(pause, "Where it waits"),
  tightest: point(tightest, "Its tightest moment"),
};

/** @type {Record<string, Look>} */
export const MOVING_LOOKS = {
  door: line(door, "Door"),
  lamp: point(lamp, "Lamp"),
  structure: point(structure, "To be defended"),
  key: point(key, "Key: walk onto it"),
  goal: point(goal, "Goal"),
  start: point(
    (pen, [at], mark) => face(pen, at, radiusOf(pen, mark), mark.spent ? 0.25 : 1),
    "The intruder",
  ),
};
