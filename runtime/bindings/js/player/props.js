/** The things that work by signals, and the lines between them: keys, switches, doors and lamps. */
import { circle, trace } from "./brush.js";

/** @import {Element, Level, Vector, World} from "../src/common.js" */
/** @import {Brush} from "./brush.js" */
/** @import {Storeys} from "./storeys.js" */

const SIGNAL = "#f59bc8";
const LARGEST_SWITCH = 1.5; // Metres.
const MOST_WIRES = 64; // For one signal.

const KEY = "M-1.5 0a2.5 2.5 0 1 0-5 0a2.5 2.5 0 1 0 5 0H6v3M3 0v2.5";
const LEVER = "M-9-9H9V9H-9zM-4.5 5h9M0 5L2.5-3m0 0a1.2 1.2 0 1 0 .1 0";
const BULB = "M5 0A5 5 0 1 0-5 0A5 5 0 1 0 5 0";
const RAYS = "M8 0h3M-8 0h-3M0 8v3M0-8v-3M6 6l2 2M-6 6l-2 2M6-6l2-2M-6-6l-2-2";

/** @type {Record<string, string[]>} */
const SENDS = { goal: ["on-reach"], area: ["on-enter", "on-leave"], structure: ["on-fall"] };
/** @type {Record<string, string[]>} */
const HEARS = { door: ["open-on", "shut-on"], lamp: ["light-on", "douse-on"] };

/** The middle of what it spans, and its longer side. @param {Element} element */
function extentOf(element) {
  const points = element.points.length ? element.points : [element.position];
  const [[left, right], [top, bottom]] = /** @type {const} */ (["x", "y"]).map((axis) =>
    [Math.min, Math.max].map((pick) => points.map((p) => p[axis]).reduce((a, b) => pick(a, b))),
  );
  const side = Math.max(right - left, bottom - top);
  return { x: (left + right) / 2, y: (top + bottom) / 2, side };
}

/**
 * A setting that is text, from the first rung of a spawn's ladder that differs from the built-in.
 * @param {Level} level
 * @returns {(spawn: Element | null, name: string, builtIn?: string) => string | null}
 */
export function textSettings(level) {
  const types = new Map(level.all("enemy-type").map((type) => [type.id, type]));
  const defaults = level.first("defaults");
  return (spawn, name, builtIn) =>
    [spawn, types.get(spawn?.text("enemy") ?? ""), defaults]
      .map((rung) => rung?.text(name))
      .find((text) => text && text !== builtIn) ?? null;
}

export class Props {
  /** The goals that the intruder has been to. */
  reached = new Set();

  /** @param {Level} level @param {Storeys} storeys */
  constructor(level, storeys) {
    const metre = level.first("level")?.number("units-per-metre") ?? 32;
    /** @param {Element} element */
    const sited = (element) => ({
      element,
      at: extentOf(element),
      layer: storeys.ofElement(element),
    });
    this.doors = level.all("door").map((door) => ({ door, layers: storeys.ofShape(door) }));
    this.goals = level.all("goal").map(sited);
    this.lamps = level.all("lamp").map(sited);
    this.switches = level
      .all("area")
      .filter((area) => area.text("on-enter"))
      .map(sited)
      .filter(({ at }) => at.side <= LARGEST_SWITCH * metre);
    this.wires = wiresOf(level).map((ends) => ends.map(sited));
  }

  /** @param {Brush} brush @param {World} world @param {string} layer */
  draw(brush, world, layer) {
    const here = (/** @type {{layer: string}} */ thing) => thing.layer === layer;
    for (const { door } of this.doors.filter(({ layers }) => layers.includes(layer))) {
      const colour = world.doorIsOpen(door) ? "#c99c6e40" : "#c99c6e";
      brush.stroke(trace(new Path2D(), door.points), colour, 4);
    }
    for (const [from, to] of this.wires.filter((ends) => ends.some(here)))
      brush.stroke(bow(from.at, to.at), `${SIGNAL}80`, 2.5, [0, 7]);
    for (const { at } of this.switches.filter(here)) brush.glyph(at, LEVER, SIGNAL);
    for (const { element, at } of this.lamps.filter(here)) {
      const lit = world.lampIsLit(element);
      brush.glyph(at, BULB, lit ? "#ffdc8c" : "#a0aabd", { solid: lit });
      if (lit) brush.glyph(at, RAYS, "#e9b949");
    }
    for (const { element, at } of this.goals.filter(here)) this.#goal(brush, element, at);
  }

  /** @param {Brush} brush @param {Element} goal @param {Vector} at */
  #goal(brush, goal, at) {
    const radius = goal.number("radius");
    if (goal.text("on-reach") && !goal.number("end")) {
      const colour = this.reached.has(goal) ? `${SIGNAL}40` : SIGNAL;
      brush.stroke(circle(at, Math.max(radius, 10 * brush.pixel)), colour, 1.5);
      brush.glyph(at, KEY, colour);
    } else {
      brush.fill(circle(at, radius), this.reached.has(goal) ? "#4fdb96" : "#4fdb9620");
      brush.stroke(circle(at, radius), "#4fdb96", 1.5);
    }
    brush.label(at, radius, goal.id);
  }
}

/** @param {Vector} from @param {Vector} to */
function bow(from, to) {
  const path = trace(new Path2D(), [from]);
  const [x, y] = [to.x - from.x, to.y - from.y];
  path.quadraticCurveTo(from.x + x / 2 + y / 6, from.y + y / 2 - x / 6, to.x, to.y);
  return path;
}

/** Each sender of a signal with each who hears it. @param {Level} level */
function wiresOf(level) {
  /** @type {Map<string, Set<Element>[]>} */
  const signals = new Map();
  /** @param {0 | 1} end @param {string | null} signal @param {Element | null} element */
  const add = (end, signal, element) => {
    if (!signal || !element) return;
    if (!signals.has(signal)) signals.set(signal, [new Set(), new Set()]);
    signals.get(signal)?.[end].add(element);
  };
  for (const [end, table] of /** @type {const} */ ([
    [0, SENDS],
    [1, HEARS],
  ]))
    for (const [kind, names] of Object.entries(table))
      for (const each of level.all(kind)) names.forEach((name) => add(end, each.text(name), each));
  const setting = textSettings(level);
  for (const spawn of level.all("node").filter((node) => node.number("spawn"))) {
    add(0, setting(spawn, "on-notice"), spawn);
    add(1, setting(spawn, "wake-on"), spawn);
  }
  for (const order of level.all("order"))
    add(1, order.text("on"), level.find("node", order.text("who") ?? order.text("node") ?? ""));
  return [...signals.values()].flatMap(([senders, hearers]) =>
    [...senders]
      .slice(0, MOST_WIRES)
      .flatMap((from) => [...hearers].map((to) => [from, to]))
      .slice(0, MOST_WIRES),
  );
}
