/** The page that `ronda export --html` writes: it finds its level, and keeps the clock. */
import { TICKS_PER_SECOND } from "../src/common.js";
import { newLevel } from "../src/level.js";
import { Camera } from "./camera.js";
import { Intruder } from "./intruder.js";
import { MARKUP, STYLE } from "./markup.js";
import { Picture } from "./picture.js";
import { Storeys } from "./storeys.js";
import { parse } from "./xml.js";

/** @import {Level} from "../src/common.js" */

const LONGEST_FRAME = 0.1; // Seconds. After a longer one, the level falls behind the clock.
const LOUDEST = 3; // Times the level's footsteps: a full gauge.
const SCRUB_TICKS = 120 * TICKS_PER_SECOND;

/** @param {string} id @returns {any} */
const part = (id) => document.getElementById(id);

/** @param {string} id */
const embedded = (id) => Uint8Array.from(atob(part(id).textContent), (c) => c.charCodeAt(0));

class Player {
  running = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  owed = 0; // Ticks.
  /** @type {Intruder | null} */
  intruder = null;

  /** @param {Level} level @param {Storeys} storeys @param {number} usual */
  constructor(level, storeys, usual) {
    this.storeys = storeys;
    this.level = level;
    this.world = level.newWorld();
    this.world.step();
    this.camera = new Camera(part("canvas"), level.bounds);
    this.picture = new Picture(level, this.camera, [...part("notes").children], storeys);
    this.start = level.first("intruder");
    this.footsteps = level.first("level")?.number("footsteps") ?? 0;
    part("noise").max = LOUDEST * this.footsteps;
    part("title").textContent = document.title;
    part("join").hidden = !this.start;
    for (const layer of this.picture.layers) part("layer").add(new Option(layer || "Base", layer));
    part("layer").hidden = this.picture.layers.length < 2;
    if (storeys.any) {
      part("layer").ariaLabel = "Storey";
      part("layer").selectedIndex = usual;
    }
    this.listen();
  }

  listen() {
    part("play").onclick = () => (this.running = !this.running);
    part("restart").onclick = () => this.restart(Boolean(this.intruder));
    part("join").onclick = () => {
      this.restart(!this.intruder);
      this.running = true;
    };
    part("scrub").oninput = () => this.world.seek(part("scrub").valueAsNumber);
    part("canvas").onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.intruder?.press(event.code, event.repeat)) event.preventDefault();
    };
    part("canvas").onkeyup = (/** @type {KeyboardEvent} */ event) =>
      this.intruder?.held.delete(event.code);
    part("canvas").onblur = () => this.intruder?.held.clear();
  }

  /** @param {boolean} joined */
  restart(joined) {
    this.world.seek(0);
    this.picture.props.reached.clear();
    const { world, start, camera, storeys } = this;
    this.intruder = joined && start ? new Intruder(world, this.level, camera) : null;
    if (!this.intruder) return;
    part("layer").value = storeys.of(this.intruder.place);
    part("canvas").focus();
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const deadline = performance.now() + LONGEST_FRAME * 1000;
    this.owed += Math.min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND * Number(part("speed").value);
    for (; this.owed >= 1 && performance.now() < deadline; this.owed--) {
      const before = this.intruder && this.storeys.of(this.intruder.place);
      this.intruder?.act();
      this.world.step();
      if (!this.intruder) continue;
      this.picture.follow(this.world);
      const now = this.storeys.of(this.intruder.place);
      if (now !== before) part("layer").value = now;
    }
    this.owed %= 1;
  }

  show() {
    const { tick } = this.world;
    const seconds = Math.floor(tick / TICKS_PER_SECOND);
    say("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    say("play", this.running ? "Pause" : "Play");
    say("join", this.intruder ? "Only Watch" : "Play as Intruder");
    say("hint", this.intruder?.status() ?? "Drag to pan, and scroll to zoom.");
    part("scrub").max = (Math.floor((tick - 1) / SCRUB_TICKS) + 1) * SCRUB_TICKS || SCRUB_TICKS;
    part("scrub").value = tick;
    part("scrub").disabled = Boolean(this.intruder);
    this.showGauges();
    this.picture.draw(this.world, part("layer").value, this.intruder);
  }

  showGauges() {
    const player = this.intruder?.player;
    part("light").parentElement.hidden = !(player && this.picture.isDark);
    part("noise").parentElement.hidden = !(player && this.footsteps);
    part("light").value = player?.light ?? 0;
    part("noise").value = player?.loudness ?? 0;
    say("remarks", this.intruder?.remarks() ?? "");
  }

  /** @param {number} before @param {number} now Both in milliseconds. */
  frame(before, now) {
    if (this.running && !part("scrub").matches(":active")) this.advance((now - before) / 1000);
    this.show();
    requestAnimationFrame((next) => this.frame(now, next));
  }
}

/** @param {string} id @param {string} text */
function say(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

document.head.appendChild(document.createElement("style")).textContent = STYLE;
document.body.insertAdjacentHTML("afterbegin", MARKUP);
try {
  const module = await WebAssembly.compile(embedded("runtime"));
  const level = await newLevel(module, parse, embedded("level"), document.title);
  const plans = [...document.querySelectorAll("script.storey")];
  const usual = plans.findIndex((plan) => plan.matches(".usual"));
  const player = new Player(level, await Storeys.load(plans), usual);
  requestAnimationFrame((now) => player.frame(now, now));
} catch (error) {
  say("hint", `This level cannot be played: ${error}`);
}
