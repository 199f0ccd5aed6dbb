/** Drawing a world on the canvas. */
import { STATES } from "../src/common.js";
import { Scenery, trace } from "./scenery.js";

/** @import {Enemy, Level, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Storeys} from "./storeys.js" */

const DETAILED = 60; // With more enemies than this in view, they have no cones or names.
const RAYS = 24;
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

/** @param {Vector} from @param {number} degrees @param {number} length */
function toward({ x, y }, degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

/** @param {Vector} centre @param {number} radius @param {number} [share] Of a whole turn. */
function circle({ x, y }, radius, share = 1) {
  const path = new Path2D();
  path.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  return path;
}

export class Picture {
  pixel = 1; // In the level's units.
  /** The goals that the intruder has been to. */
  reached = new Set();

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
    this.pen = camera.begin();
    this.scenery = new Scenery(level, storeys);
    this.doors = level.all("door").map((door) => ({ door, layers: storeys.ofShape(door) }));
    this.goals = level.all("goal");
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
    for (const { type, element } of world.events()) if (type === "goal") this.reached.add(element);
  }

  /** @param {Path2D} path @param {string} colour */
  #fill(path, colour) {
    this.pen.fillStyle = colour;
    this.pen.fill(path);
  }

  /** @param {Path2D} path @param {string} colour @param {number} pixels */
  #stroke(path, colour, pixels) {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = pixels * this.pixel;
    this.pen.stroke(path);
  }

  /**
   * Runs a painter with a place as the origin, in pixels.
   * @param {Vector} place
   * @param {() => void} paint
   */
  #at({ x, y }, paint) {
    this.pen.save();
    this.pen.transform(this.pixel, 0, 0, this.pixel, x, y);
    this.pen.font = "12px system-ui, sans-serif";
    paint();
    this.pen.restore();
  }

  /** @param {Vector} place @param {number} radius @param {string | null} text */
  #label({ x, y }, radius, text) {
    this.#at({ x, y: y + radius }, () => {
      this.pen.textAlign = "center";
      this.pen.fillStyle = "#c5cddc";
      this.pen.fillText(text ?? "", 0, 16);
    });
  }

  /**
   * A ring that shows a share, unless it is whole or none.
   * @param {Vector} place
   * @param {number} radius
   * @param {number} share
   * @param {string} colour
   */
  #gauge(place, radius, share, colour) {
    if (share > 0 && share < 1) this.#stroke(circle(place, radius, share), colour, 2.5);
  }

  /** @param {World} world @param {string} layer */
  draw(world, layer) {
    const { least, most } = this.level.bounds;
    const paths = this.scenery.on(layer);
    this.pen = this.camera.begin();
    this.pixel = 1 / this.camera.scale;
    this.pen.fillStyle = "#1c212b";
    if (this.storeys.any) this.#storey(world, layer);
    else this.pen.fillRect(least.x, least.y, most.x - least.x, most.y - least.y);
    this.#fill(paths.water, "#2b83d640");
    this.#fill(paths.areas, "#9c93cf20");
    this.#stroke(paths.links, "#3ccfc450", 1.5);
    this.#fill(paths.solid, "#353e50");
    this.#stroke(paths.walls, "#8391ac", 1.5);
    this.#stroke(paths.glass, "#63b8de", 1.5);
    this.#fixtures(world, layer);
    this.#enemies(world, layer);
    this.#fight(world, layer);
    for (const note of this.notes) if (note.layer === layer) this.#note(note);
  }

  /**
   * Its plan, and faintly the routes and enemies of the others.
   * @param {World} world
   * @param {string} layer
   */
  #storey(world, layer) {
    this.storeys.draw(this.pen, layer);
    for (const other of this.layers.filter((other) => other !== layer)) {
      this.#stroke(this.scenery.on(other).links, "#3ccfc418", 1.5);
      for (const i of this.#inView(world, other).slice(0, DETAILED)) {
        const [x, y] = world.positions.subarray(2 * i);
        this.#fill(circle({ x, y }, 4 * this.pixel), `${STATE_COLOURS[STATES[world.states[i]]]}50`);
      }
    }
  }

  /** @param {World} world @param {string} layer */
  #fixtures(world, layer) {
    for (const { door } of this.doors.filter(({ layers }) => layers.includes(layer))) {
      const colour = world.doorIsOpen(door) ? "#c99c6e40" : "#c99c6e";
      this.#stroke(trace(new Path2D(), door.points), colour, 4);
    }
    for (const goal of this.goals.filter((goal) => this.storeys.ofElement(goal) === layer)) {
      const disc = circle(goal.position, goal.number("radius"));
      this.#fill(disc, this.reached.has(goal) ? "#4fdb96" : "#4fdb9620");
      this.#stroke(disc, "#4fdb96", 1.5);
      this.#label(goal.position, goal.number("radius"), goal.id);
    }
    for (const structure of world.structures()) {
      const { name, position, radius, health, fullHealth } = structure;
      if (this.storeys.of(structure) !== layer) continue;
      this.#fill(circle(position, radius), health > 0 ? "#5363c9" : "#4b5568");
      this.#gauge(position, radius + 3 * this.pixel, health / fullHealth, "#4fdb96");
      this.#label(position, radius, name);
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
      for (const enemy of enemies) if (enemy.state !== "dead") this.#cone(world, enemy);
      for (const enemy of enemies) this.#enemy(enemy);
      return;
    }
    const { positions, states } = world;
    const side = Math.max(3 * this.pixel, world.enemy(places[0])?.setting("radius") ?? 0);
    for (const i of places) {
      this.pen.fillStyle = STATE_COLOURS[STATES[states[i]]];
      this.pen.fillRect(positions[2 * i] - side / 2, positions[2 * i + 1] - side / 2, side, side);
    }
  }

  /** @param {World} world @param {Enemy} enemy */
  #cone(world, enemy) {
    const { position, facing, layer, state } = enemy;
    const [range, width] = [enemy.setting("sight-range"), enemy.setting("sight-angle")];
    const tall = enemy.setting("body-height") || 2 * enemy.setting("radius");
    const z = enemy.height + (enemy.setting("eye-height") || 0.9 * tall);
    const rim = Array.from({ length: RAYS + 1 }, (_, i) => {
      const end = toward(position, facing + width * (i / RAYS - 0.5), range);
      if (this.storeys.any) return world.look3d({ ...position, z }, { ...end, z });
      return world.look(position, end, layer);
    });
    this.#fill(trace(new Path2D(), [position, ...rim]), `${STATE_COLOURS[String(state)]}18`);
  }

  /** @param {Enemy} enemy */
  #enemy(enemy) {
    const { position, facing, state } = enemy;
    const radius = Math.max(enemy.setting("radius"), 4 * this.pixel);
    this.#fill(circle(position, radius), STATE_COLOURS[String(state)]);
    if (state === "dead") return;
    const nose = [toward(position, facing, radius / 5), toward(position, facing, radius)];
    this.#stroke(trace(new Path2D(), nose), "#11141a", 2);
    const { awareness = 0, health = 0 } = enemy.mind() ?? {};
    this.#gauge(position, radius + 3 * this.pixel, health / enemy.setting("health"), "#4fdb96");
    this.#gauge(position, radius + 6 * this.pixel, awareness, "#ff8419");
    this.#label(position, radius, state === "patrol" ? enemy.id : `${enemy.id}: ${state}`);
  }

  /** @param {World} world @param {string} layer */
  #fight(world, layer) {
    const here = (/** @type {{layer: string, z: number}} */ thing) =>
      this.storeys.of(thing) === layer;
    for (const { position, radius, grenade } of world.hazards().filter(here))
      this.#fill(circle(position, radius), grenade ? "#ff5c5c30" : "#ff841950");
    for (const { position } of world.missiles().filter(here))
      this.#fill(circle(position, 2.5 * this.pixel), "#ffd83d");
    const size = this.level.first("intruder")?.number("radius") ?? 0;
    const radius = Math.max(size, 4 * this.pixel);
    for (const { position, health } of world.players().filter(here)) {
      this.#fill(circle(position, radius), health > 0 ? "#edf0f6" : "#4b5568");
      this.#gauge(position, radius + 3 * this.pixel, health / 100, "#4fdb96");
      this.#label(position, radius, "you");
    }
  }

  /** @param {string} paragraph */
  #wrap(paragraph) {
    const [first, ...words] = paragraph.split(" ");
    const lines = [first];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (this.pen.measureText(longer).width > NOTE_WIDTH) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  /** @param {Vector & {text: string}} note */
  #note(note) {
    this.#at(note, () => {
      const { pen } = this;
      const lines = note.text.split("\n").flatMap((paragraph) => this.#wrap(paragraph));
      const width = lines.reduce((most, line) => Math.max(most, pen.measureText(line).width), 0);
      pen.fillStyle = "#4a4329e8";
      pen.fillRect(0, 0, width + 12, 16 * lines.length + 8);
      pen.fillStyle = "#f7ebbb";
      lines.forEach((line, i) => pen.fillText(line, 6, 16 * (i + 1)));
    });
  }
}
