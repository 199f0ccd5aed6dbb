/** Drawing a world on the canvas. */
import { STATES } from "../src/common.js";
import { Brush, circle, toward, trace } from "./brush.js";
import { Cones } from "./cones.js";
import { Light, isDark } from "./light.js";
import { Props, textSettings } from "./props.js";
import { Scenery } from "./scenery.js";

/** @import {Enemy, Level, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Intruder} from "./intruder.js" */
/** @import {Storeys} from "./storeys.js" */

const DETAILED = 60; // With more enemies than this in view, they have no cones or names.
const NOTE_WIDTH = 220; // Pixels.

/** @type {Record<string, string>} */
const STATE_COLOURS = {
  idle: "#a0aabd",
  patrol: "#3ccfc4",
  chase: "#ff5c5c",
  attack: "#ff5c5c",
  search: "#e9b949",
  flee: "#ae94ff",
  return: "#5fb4ff",
  stagger: "#eb8ad4",
  dead: "#4b5568",
};

const CAMERA = "M-10-5.5H5.5v3.3L12.5-6V6L5.5 2.2v3.3H-10z";
const LENS = "M15.5-13a3.5 3.5 0 1 0-7 0a3.5 3.5 0 1 0 7 0M14.5-10.5l4 4";
const NOISE_TICKS = 30;

export class Picture {
  /** @type {Map<string, Light>} */
  lights = new Map();

  /**
   * @param {Level} level
   * @param {Camera} camera
   * @param {Element[]} notes
   * @param {Storeys} storeys
   */
  constructor(level, camera, notes, storeys) {
    this.storeys = storeys;
    this.level = level;
    this.camera = camera;
    this.brush = new Brush(camera);
    this.cones = new Cones(level, storeys.any);
    this.scenery = new Scenery(level, storeys, this.cones.stature);
    this.props = new Props(level, storeys);
    this.setting = textSettings(level);
    this.isDark = isDark(level);
    this.notes = notes.map((note) => ({
      text: note.textContent ?? "",
      layer: storeys.of({
        layer: note.getAttribute("data-layer") ?? "",
        z: Number(note.getAttribute("data-z")),
      }),
      x: Number(note.getAttribute("data-x")),
      y: Number(note.getAttribute("data-y")),
    }));
    for (const { layer } of this.notes) this.scenery.on(layer);
    this.layers = storeys.any ? storeys.names : [...this.scenery.layers.keys()].sort();
  }

  /** Call it after each step that has an intruder. @param {World} world */
  follow(world) {
    for (const { type, element } of world.events())
      if (type === "goal") this.props.reached.add(element);
  }

  /** @param {World} world @param {string} layer */
  #lightOf(world, layer) {
    if (this.isDark && !this.lights.has(layer))
      this.lights.set(layer, new Light(this.level, world, this.storeys.floorOf(layer)));
    return this.lights.get(layer);
  }

  /** @param {World} world @param {string} layer @param {Intruder | null} intruder */
  draw(world, layer, intruder) {
    const { least, most } = this.level.bounds;
    const paths = this.scenery.on(layer);
    const brush = (this.brush = new Brush(this.camera));
    brush.pen.fillStyle = "#1c212b";
    if (this.storeys.any) this.#storey(world, layer);
    else brush.pen.fillRect(least.x, least.y, most.x - least.x, most.y - least.y);
    this.#lightOf(world, layer)?.draw(brush.pen);
    brush.fill(paths.water, "#2b83d640");
    brush.fill(paths.areas, "#9c93cf20");
    brush.fill(paths.ladders, "#c99c6e30");
    brush.fill(paths.loud, "#e9b94918");
    brush.stroke(paths.loud, "#e9b94980", 1, [4, 4]);
    brush.fill(paths.hiding, "#63c9a938");
    brush.stroke(paths.hiding, "#63c9a9", 1.5);
    brush.stroke(paths.links, "#3ccfc450", 1.5);
    brush.stroke(paths.gaps, "#a0aabd", 3, [0, 7]);
    brush.fill(paths.solid, "#353e50");
    brush.stroke(paths.walls, "#8391ac", 1.5);
    brush.stroke(paths.glass, "#63b8de", 1.5);
    brush.stroke(paths.cover, "#8391ac", 5);
    brush.stroke(paths.cover, "#272e3c", 2.5);
    this.props.draw(brush, world, layer);
    this.#structures(world, layer);
    this.#enemies(world, layer);
    this.#fight(world, layer);
    if (intruder?.noise) this.#noise(intruder.noise, world.tick);
    for (const note of this.notes) if (note.layer === layer) this.#note(note);
  }

  /** @param {NonNullable<Intruder["noise"]>} noise @param {number} now */
  #noise({ place, radius, tick }, now) {
    const age = (now - tick + 1) / NOISE_TICKS;
    if (age < 1) this.brush.stroke(circle(place, radius * Math.sqrt(age)), "#e9b949", 3 - 3 * age);
  }

  /**
   * Its plan, and faintly the routes and enemies of the others.
   * @param {World} world
   * @param {string} layer
   */
  #storey(world, layer) {
    this.storeys.draw(this.brush.pen, layer);
    for (const other of this.layers.filter((other) => other !== layer)) {
      this.brush.stroke(this.scenery.on(other).links, "#3ccfc418", 1.5);
      for (const i of this.#inView(world, other).slice(0, DETAILED)) {
        const [x, y] = world.positions.subarray(2 * i);
        const colour = STATE_COLOURS[STATES[world.states[i]]];
        this.brush.fill(circle({ x, y }, 4 * this.brush.pixel), `${colour}50`);
      }
    }
  }

  /** @param {World} world @param {string} layer */
  #structures(world, layer) {
    for (const structure of world.structures()) {
      const { name, position, radius, health, fullHealth } = structure;
      if (this.storeys.of(structure) !== layer) continue;
      this.brush.fill(circle(position, radius), health > 0 ? "#5363c9" : "#4b5568");
      this.brush.gauge(position, radius + 3 * this.brush.pixel, health / fullHealth, "#4fdb96");
      this.brush.label(position, radius, name);
    }
  }

  /**
   * The places in the world's arrays of those on the canvas.
   * @param {World} world
   * @param {string} layer
   */
  #inView(world, layer) {
    const { canvas } = this.camera;
    const least = this.camera.toLevel(-100, -100);
    const most = this.camera.toLevel(canvas.clientWidth + 100, canvas.clientHeight + 100);
    const { positions, states } = world;
    const places = [...states.keys()].filter((i) => {
      const [x, y] = [positions[2 * i], positions[2 * i + 1]];
      const gone = STATES[states[i]] === "dead" && !world.enemy(i);
      return !gone && x > least.x && x < most.x && y > least.y && y < most.y;
    });
    const { heights } = world;
    if (this.storeys.any)
      return places.filter((i) => this.storeys.of({ layer, z: heights[i] }) === layer);
    return this.layers.length < 2 ? places : places.filter((i) => world.enemy(i)?.layer === layer);
  }

  /** @param {World} world @param {string} layer */
  #enemies(world, layer) {
    const places = this.#inView(world, layer);
    if (places.length <= DETAILED) {
      const enemies = places.flatMap((i) => world.enemy(i) ?? []);
      const light = this.lights.get(layer);
      const crouching = world.players().some((player) => player.present && player.crouching);
      for (const enemy of enemies.filter(({ state }) => state !== "dead")) {
        const colour = STATE_COLOURS[String(enemy.state)];
        this.cones.draw(this.brush, world, enemy, { colour, light, crouching });
      }
      for (const enemy of enemies) this.#enemy(enemy);
      return;
    }
    const { positions, states } = world;
    const { pen, pixel } = this.brush;
    const side = Math.max(3 * pixel, world.enemy(places[0])?.setting("radius") ?? 0);
    for (const i of places) {
      pen.fillStyle = STATE_COLOURS[STATES[states[i]]];
      pen.fillRect(positions[2 * i] - side / 2, positions[2 * i + 1] - side / 2, side, side);
    }
  }

  /** @param {Enemy} enemy */
  #enemy(enemy) {
    const { position, facing, state } = enemy;
    const radius = Math.max(enemy.setting("radius"), 4 * this.brush.pixel);
    const colour = STATE_COLOURS[String(state)];
    if (state !== "dead" && this.setting(enemy.spawn, "moves", "walk") === "none") {
      this.cones.sweep(this.brush, enemy);
      this.brush.glyph(position, CAMERA, colour, { turn: facing, solid: true });
    } else {
      this.brush.fill(circle(position, radius), colour);
      if (state === "dead") return;
      const nose = [toward(position, facing, radius / 5), toward(position, facing, radius)];
      this.brush.stroke(trace(new Path2D(), nose), "#11141a", 2);
    }
    const { awareness = 0, health = 0, waryLeft = 0 } = enemy.mind() ?? {};
    if (waryLeft) this.brush.glyph(position, LENS, "#e9b949");
    const share = health / enemy.setting("health");
    this.brush.gauge(position, radius + 3 * this.brush.pixel, share, "#4fdb96");
    this.brush.gauge(position, radius + 6 * this.brush.pixel, awareness, "#ff8419");
    this.brush.label(position, radius, state === "patrol" ? enemy.id : `${enemy.id}: ${state}`);
  }

  /** @param {World} world @param {string} layer */
  #fight(world, layer) {
    const here = (/** @type {{layer: string, z: number}} */ thing) =>
      this.storeys.of(thing) === layer;
    for (const { position, radius, grenade } of world.hazards().filter(here))
      this.brush.fill(circle(position, radius), grenade ? "#ff5c5c30" : "#ff841950");
    for (const { position } of world.missiles().filter(here))
      this.brush.fill(circle(position, 2.5 * this.brush.pixel), "#ffd83d");
    const size = this.level.first("intruder")?.number("radius") ?? 0;
    const radius = Math.max(size, 4 * this.brush.pixel);
    for (const { position, health, loudness, crouching, hidden } of world.players().filter(here)) {
      const colour = health <= 0 ? "#4b5568" : hidden ? "#edf0f670" : "#edf0f6";
      if (loudness) this.brush.stroke(circle(position, loudness), "#e9b949a0", 1.25);
      this.brush.fill(circle(position, crouching ? 0.72 * radius : radius), colour);
      this.brush.gauge(position, radius + 3 * this.brush.pixel, health / 100, "#4fdb96");
      this.brush.label(position, radius, "you");
    }
  }

  /** @param {string} paragraph */
  #wrap(paragraph) {
    const [first, ...words] = paragraph.split(" ");
    const lines = [first];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (this.brush.pen.measureText(longer).width > NOTE_WIDTH) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  /** @param {Vector & {text: string}} note */
  #note(note) {
    this.brush.at(note, () => {
      const { pen } = this.brush;
      const lines = note.text.split("\n").flatMap((paragraph) => this.#wrap(paragraph));
      const width = lines.reduce((most, line) => Math.max(most, pen.measureText(line).width), 0);
      pen.fillStyle = "#4a4329e8";
      pen.fillRect(0, 0, width + 12, 16 * lines.length + 8);
      pen.fillStyle = "#f7ebbb";
      lines.forEach((line, i) => pen.fillText(line, 6, 16 * (i + 1)));
    });
  }
}
