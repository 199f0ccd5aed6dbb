/**
 * Drawing a world on the canvas, in two layers as the editor does. The still one is kept for as
 * long as the view is, and the moving one is painted over it anew.
 */
import { STATES } from "../src/common.js";
import { STATE_LOOKS, bodyRadius, colourOf, paintEnemy, paintFallen } from "./bodies.js";
import { paintFight, paintHealth, paintPlayer } from "./bodies.js";
import { boxOf, meet } from "./chart.js";
import { Cones, sightRange } from "./cones.js";
import { FAINT, paintGround } from "./ground.js";
import { Labels } from "./labels.js";
import { Light } from "./light.js";
import { MOVING_LOOKS, STILL_LOOKS, WAY_LOOKS, radiusOf } from "./looks.js";
import { Pen, apart, clamp, fade } from "./pen.js";

/** @import {Enemy, Level, Vector, World} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Chart, Mark} from "./chart.js" */
/** @import {Look} from "./looks.js" */
/** @import {Story} from "./story.js" */

/**
 * @typedef {object} Showing
 * @property {number} floor
 * @property {boolean} dark
 * @property {boolean} way Whether the analysis's route is drawn.
 * @property {Vector | null} pointer A pixel. The enemy that is there says its name.
 */

const MOST_DETAILED = 200; // With more enemies than this in view, they are dots.
const MOST_CONES = 60;
const MOST_TAGS = 20;
const ROOMY_SIDE = 600; // Pixels. On a smaller canvas, which is held nearer, marks are smaller.
const RIPPLE_TICKS = 30;
const SLOW_PAINT = 30; // Milliseconds. A still layer that takes longer is stretched while it moves.

export class Picture {
  /** Whether the last frame was only a stand-in, so that another is due. */
  isRough = false;
  /** @type {Map<number, Light>} */
  #lights = new Map();
  #still = document.createElement("canvas");
  /** @type {{view: string, rest: string, box: number[], cost: number, labels: Labels} | null} */
  #kept = null;
  #moved = { view: "", when: 0 };
  /** @type {Showing} */
  #showing = { floor: 0, dark: false, way: false, pointer: null };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{level: Level, world: World, chart: Chart, camera: Camera, story: Story}} parts
   */
  constructor(canvas, { level, world, chart, camera, story }) {
    this.canvas = canvas;
    this.level = level;
    this.world = world;
    this.chart = chart;
    this.camera = camera;
    this.story = story;
    this.cones = new Cones(level, world, chart, camera);
    this.doors = level.all("door");
    this.lamps = level.all("lamp");
  }

  /** @param {HTMLCanvasElement} canvas */
  #penFor(canvas) {
    const { chart, camera } = this;
    const pen = new Pen(canvas, camera, chart, this.#showing.dark);
    pen.scale = camera.scale;
    const smallness = clamp(Math.min(camera.width, camera.height) / ROOMY_SIDE, 0.5, 1);
    pen.size = chart.markSize(camera.scale * smallness);
    pen.overArt = chart.marks("backdrop").some(this.#isOnFloor);
    return pen;
  }

  #isOnFloor = (/** @type {Mark} */ mark) => mark.on.includes(this.#showing.floor);

  #isHere = (/** @type {{layer: string | null, z: number}} */ place) =>
    this.chart.floorOf(place) === this.#showing.floor;

  get #light() {
    const { facts } = this.chart;
    const { floor } = this.#showing;
    if (facts.dark && !this.#lights.has(floor)) {
      const box = facts.bounds ?? facts.extent;
      this.#lights.set(floor, new Light(this.level, this.world, facts.floors[floor], box));
    }
    return this.#lights.get(floor);
  }

  /** @param {string} look */
  #inView(look, margin = 40) {
    const view = this.camera.view(margin);
    return this.chart.marks(look).filter(({ box }) => meet(box, view));
  }

  /** Other floors' come first, faintly. @param {Pen} pen @param {Record<string, Look>} looks */
  #paintMarks(pen, looks) {
    const groups = Object.entries(looks).map(([name, look]) => ({ look, all: this.#inView(name) }));
    for (const pass of pen.overArt ? ["faint", "halo", "full"] : ["faint", "full"]) {
      pen.halo = pass === "halo";
      pen.context.globalAlpha = pass === "faint" ? FAINT : 1;
      for (const { look, all } of groups)
        for (const mark of all)
          if (this.#isOnFloor(mark) !== (pass === "faint"))
            look.paint(pen, mark.points.map(this.camera.toScreen), mark);
    }
  }

  /** Returns its labels, which go over what moves. */
  #paintStill() {
    const { camera } = this;
    const { floor, way } = this.#showing;
    const pen = this.#penFor(this.#still);
    paintGround(pen, camera, floor);
    this.#light?.draw(pen, camera);
    this.#paintMarks(pen, STILL_LOOKS);
    if (way) {
      for (const { points } of this.#inView("way").filter(this.#isOnFloor))
        pen.line(points.map(camera.toScreen), 4 + 3.5 * pen.size, pen.inks.rim);
      this.#paintMarks(pen, WAY_LOOKS);
    }
    const labelled = (/** @type {string} */ look) =>
      way || !(look in WAY_LOOKS) ? this.#inView(look, 0).filter(this.#isOnFloor) : [];
    return new Labels(pen).addMarks(labelled, camera);
  }

  /** Lays the still layer down, painting it again if need be. @param {Pen} pen */
  #layStill(pen) {
    const { camera } = this;
    const { floor, dark, way } = this.#showing;
    const now = performance.now();
    const [view, rest] = [
      camera.key,
      [floor, dark, way, this.#light?.version, devicePixelRatio].join(),
    ];
    if (this.#moved.view !== view) this.#moved = { view, when: now };
    let kept = this.#kept;
    const rough = (/** @type {NonNullable<typeof kept>} */ { cost, box }) =>
      cost > SLOW_PAINT && now < this.#moved.when + 150 && covers(box, camera.view(-60));
    this.isRough = kept?.rest === rest && kept.view !== view && rough(kept);
    if (!kept || (!this.isRough && (kept.view !== view || kept.rest !== rest))) {
      const labels = this.#paintStill();
      kept = this.#kept = {
        view,
        rest,
        labels,
        box: camera.view(0),
        cost: performance.now() - now,
      };
    }
    const [left, top, right, bottom] = kept.box;
    const { x, y } = this.isRough ? camera.toScreen({ x: left, y: top }) : { x: 0, y: 0 };
    const [width, height] = this.isRough
      ? [(right - left) * camera.scale, (bottom - top) * camera.scale]
      : [pen.width, pen.height];
    pen.context.drawImage(this.#still, x, y, width, height);
    return this.isRough ? null : kept.labels;
  }

  /** @param {Showing} showing */
  draw(showing) {
    this.#showing = showing;
    this.#light?.refresh();
    const pen = this.#penFor(this.canvas);
    const labels = this.#layStill(pen);
    const { here, elsewhere, crowd } = this.#enemiesInView();
    const tags = this.#tags(pen, here);
    this.#paintCones(pen, here);
    this.#paintFixtures(pen);
    labels?.paint(pen, tags);
    pen.context.globalAlpha = FAINT;
    for (const enemy of elsewhere) paintEnemy(pen, this.camera.toScreen(enemy.position), enemy);
    pen.context.globalAlpha = 1;
    for (const enemy of here) paintEnemy(pen, this.camera.toScreen(enemy.position), enemy);
    this.#paintCrowd(pen, crowd);
    paintFight(pen, this.camera, this.world, this.#isHere);
    this.#paintPlayers(pen);
    tags.paint(pen);
  }

  /** @param {Pen} pen */
  #paintFixtures(pen) {
    const { chart, world } = this;
    const structures = world.structures();
    const reached = new Set(this.story.told(world.tick).map(({ goal }) => goal));
    /** @type {Record<string, (mark: Mark, index: number) => boolean>} */
    const tests = {
      door: (_, index) => world.doorIsOpen(this.doors[index]),
      lamp: (_, index) => !world.lampIsLit(this.lamps[index]),
      structure: (_, index) => structures[index].health <= 0,
      key: (mark) => reached.has(mark),
      goal: (mark) => reached.has(mark),
      start: () => world.players().length > 0,
    };
    for (const [look, isSpent] of Object.entries(tests))
      for (const mark of this.#inView(look)) mark.spent = isSpent(mark, mark.index ?? 0);
    this.#paintMarks(pen, MOVING_LOOKS);
    for (const mark of chart.marks("structure").filter(this.#isOnFloor)) {
      const { health, fullHealth, position } = structures[mark.index ?? 0];
      const [at, radius] = [this.camera.toScreen(position), radiusOf(pen, mark)];
      if (health <= 0) paintFallen(pen, at, radius);
      paintHealth(pen, at, radius, health / fullHealth);
    }
  }

  /** A crowd is only places in the world's arrays. Among a few, all count, for their cones. */
  #enemiesInView() {
    const { world } = this;
    const [left, top, right, bottom] = this.camera.view(world.count > MOST_CONES ? 200 : Infinity);
    const { positions } = world;
    const places = [];
    for (let i = 0; 2 * i < positions.length; i++) {
      const [x, y] = [positions[2 * i], positions[2 * i + 1]];
      if (x > left && x < right && y > top && y < bottom) places.push(i);
    }
    if (places.length > MOST_DETAILED) return { here: [], elsewhere: [], crowd: places };
    const enemies = places.flatMap((i) => world.enemy(i) ?? []);
    const isHere = (/** @type {Enemy} */ { layer, height }) => this.#isHere({ layer, z: height });
    const elsewhere = enemies.filter((enemy) => !isHere(enemy));
    return { here: enemies.filter(isHere), elsewhere, crowd: [] };
  }

  /** @param {Pen} pen @param {Enemy[]} enemies */
  #paintCones(pen, enemies) {
    const view = this.camera.view(0);
    const seeing = enemies.filter(
      (enemy) => enemy.state !== "dead" && meet(boxOf([enemy.position], sightRange(enemy)), view),
    );
    if (seeing.length > MOST_CONES) return;
    const crouching = this.world.players().some((player) => player.crouching);
    for (const enemy of seeing)
      this.cones.draw(pen, enemy, { colour: colourOf(pen, enemy), light: this.#light, crouching });
  }

  /** @param {Pen} pen @param {number[]} places */
  #paintCrowd(pen, places) {
    const { world } = this;
    const { positions, states, heights } = world;
    const hasFloors = this.chart.facts.floors.length > 1;
    const radius = Math.max((world.enemy(places[0])?.setting("radius") ?? 0) * pen.scale, 1.25);
    for (const i of places) {
      const state = STATES[states[i]];
      if (state === "dead" && !world.enemy(i)) continue;
      const colour = pen.inks[STATE_LOOKS[state]?.[1] ?? "text"];
      const faint =
        hasFloors && !this.#isHere({ layer: world.enemy(i)?.layer ?? "", z: heights[i] });
      const at = this.camera.toScreen({ x: positions[2 * i], y: positions[2 * i + 1] });
      pen.disc(at, radius, faint ? fade(colour, FAINT) : colour);
    }
  }

  /** @param {Pen} pen */
  #paintPlayers(pen) {
    const { world, camera } = this;
    for (const { tick, ripple } of this.story.told(world.tick, RIPPLE_TICKS)) {
      if (!ripple) continue;
      const age = (world.tick - tick + 1) / (RIPPLE_TICKS + 1);
      const radius = ripple.radius * pen.scale * Math.sqrt(age);
      pen.ring(camera.toScreen(ripple), radius, 2.5, fade(pen.inks[ripple.ink], 1 - age));
    }
    for (const player of world.players()) {
      const radius = radiusOf(pen, this.chart.marks("start")[0]);
      pen.context.globalAlpha = this.#isHere(player) ? 1 : FAINT;
      paintPlayer(pen, camera.toScreen(player.position), radius, player);
    }
    pen.context.globalAlpha = 1;
  }

  /** For the enemy at the pointer, and a few that are not patrolling. @param {Enemy[]} enemies */
  #tags(/** @type {Pen} */ pen, enemies) {
    const { pointer } = this.#showing;
    const bodies = enemies.map((enemy) => {
      const [at, away] = [this.camera.toScreen(enemy.position), bodyRadius(pen, enemy)];
      return { enemy, at, away, off: pointer ? apart(pointer, at) - away : Infinity };
    });
    const pointed = bodies.filter(({ off }) => off < 16).sort((a, b) => a.off - b.off)[0];
    const busy = bodies.filter(({ enemy }) => enemy.state !== "patrol" && enemy.state !== "dead");
    const tags = new Labels(pen);
    for (const body of new Set([pointed ?? [], busy.length <= MOST_TAGS ? busy : []].flat())) {
      const doing = STATE_LOOKS[String(body.enemy.state)]?.[0];
      const name = [body === pointed && this.chart.nameOf(body.enemy), doing].filter(Boolean);
      tags.add({ ...body, name: name.join(": "), tag: colourOf(pen, body.enemy) });
    }
    return tags;
  }
}

/** @param {number[]} outer @param {number[]} inner */
const covers = (outer, inner) =>
  outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
