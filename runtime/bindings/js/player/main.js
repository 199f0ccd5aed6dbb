/** The page that `ronda export --html` writes: it finds its level, and keeps the clock. */
import { TICKS_PER_SECOND } from "../src/common.js";
import { newLevel } from "../src/level.js";
import { Camera } from "./camera.js";
import { Chart } from "./chart.js";
import { Gestures } from "./gestures.js";
import { Steering, turnsOf } from "./intruder.js";
import { Keys, ZOOM_STEP } from "./keys.js";
import { fillLegend } from "./legend.js";
import { MARKUP, PAUSE_ICON, PLAY_ICON, STYLE, part, say } from "./markup.js";
import { Pad } from "./pad.js";
import { clamp } from "./pen.js";
import { Picture } from "./picture.js";
import { Story, clockText } from "./story.js";
import { Timeline } from "./timeline.js";
import { parse } from "./xml.js";

/** @import {Level} from "../src/common.js" */
/** @import {Deed, Turn} from "./intruder.js" */

/** @typedef {"watch" | "play" | "demo"} Role The last watches the analysis's route. */

const LONGEST_FRAME = 100; // Milliseconds. After a longer one, the level falls behind the clock.
const LOUDEST = 3; // Times the level's footsteps: a full gauge.
const SCRUB_TICKS = 120 * TICKS_PER_SECOND;
const NEWS_TICKS = 4 * TICKS_PER_SECOND;
const BODY_PIXELS = 6; // The intruder's radius, when the view comes near to follow it.
const EVENTS = ["pointerdown", "pointermove", "pointerup", "wheel", "keydown", "input", "click"];

const darkStyle = matchMedia("(prefers-color-scheme: dark)");

export class Player {
  running = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {Role} */
  role = "watch";
  /** @type {number | null} A tick that the world is on its way to. */
  #sought = null;
  #owed = 0; // Ticks.
  #scrubbing = false;
  #stale = true;
  /** A laptop may have a touch screen too. It gets the stick when play next starts. */
  #touched = false;
  /** @type {Turn["state"] | undefined} The intruder's, when last shown. */
  #followed;

  /** @param {Level} level @param {Chart} chart */
  constructor(level, chart) {
    const world = (this.world = level.newWorld());
    const camera = (this.camera = new Camera(chart.facts.extent, chart.facts.unit));
    const story = (this.story = new Story(level, world, chart));
    this.chart = chart;
    this.timeline = new Timeline(world, story);
    this.picture = new Picture(part("canvas"), { level, world, chart, camera, story });
    this.steering = new Steering(level, world);
    this.footsteps = level.first("level")?.number("footsteps") ?? 0;
    this.keys = new Keys(this);
    this.gestures = new Gestures(part("canvas"), camera, () => this.#tapped());
    const { fromSide, throws } = this.steering;
    this.pad = new Pad(
      { fromSide, throws: throws > 0, gaps: chart.marks("gap").length > 0 },
      { ask: (deed) => this.ask(deed), steered: () => this.resume() },
    );
    this.#furnish();
    this.#listen();
    this.begin("watch");
  }

  #furnish() {
    const { chart } = this;
    const { floors, usual, dark } = chart.facts;
    floors.forEach(({ name = "Base layer" }, i) =>
      part("layer").add(new Option(chart.hasModels ? `Storey ${i + 1}` : name)),
    );
    part("layer").setAttribute("aria-label", chart.hasModels ? "Storey" : "Layer");
    part("layer").selectedIndex = usual;
    part("layer").hidden = floors.length < 2;
    part("join").hidden = !chart.marks("start").length;
    part("light").parentElement.hidden = !dark;
    part("noise").parentElement.hidden = !this.footsteps;
    part("noise").max = LOUDEST * this.footsteps || 1;
    document.documentElement.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    this.#openPanel(innerWidth >= 1100);
    this.#restyle();
    this.#measure();
  }

  #restyle() {
    for (const [name, ink] of Object.entries(this.chart.facts.inks))
      document.documentElement.style.setProperty(`--${name}`, ink[Number(darkStyle.matches)]);
    fillLegend(this.chart, darkStyle.matches);
    this.#stale = true;
  }

  /** On an upright screen, the stick and the buttons take its whole width. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = part("stage");
    this.camera.resize(width, height, height > width ? part("pad").offsetHeight : 0);
    this.#stale = true;
  }

  /** @param {boolean} open */
  #openPanel(open) {
    part("panel").hidden = !open;
    part("about").setAttribute("aria-expanded", open);
  }

  #listen() {
    const { camera } = this;
    const clicks = {
      play: () => this.toggle(),
      back: () => this.skip(-2 * TICKS_PER_SECOND),
      restart: () => this.begin(this.role),
      again: () => this.#start(this.role),
      retry: () => this.#retry(),
      join: () => this.#start(this.role === "play" ? "watch" : "play"),
      demo: () => this.#start(this.role === "demo" ? "watch" : "demo"),
      about: () => this.#openPanel(part("panel").hidden),
      nearer: () => camera.zoom(ZOOM_STEP),
      further: () => camera.zoom(1 / ZOOM_STEP),
      fit: () => camera.fit(),
    };
    for (const [id, click] of Object.entries(clicks)) part(id).onclick = click;
    part("scrub").oninput = () => this.#seek(part("scrub").valueAsNumber);
    part("scrub").onpointerdown = () => (this.#scrubbing = true);
    for (const type of ["pointerup", "pointercancel", "blur"])
      addEventListener(type, () => (this.#scrubbing = false));
    for (const type of EVENTS) addEventListener(type, () => (this.#stale = true));
    addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "touch") this.#touched = true;
    });
    part("canvas").addEventListener("pointerleave", () => (this.#stale = true));
    part("stage").oncontextmenu = () => this.role !== "play";
    darkStyle.onchange = () => this.#restyle();
    const sizes = new ResizeObserver(() => this.#measure());
    for (const id of ["stage", "pad"]) sizes.observe(part(id));
  }

  /** From the first tick. @param {Role} role */
  begin(role) {
    const steps = this.chart.facts.way?.steps ?? [];
    const run = role === "play" ? [this.steering.first()] : role === "demo" ? turnsOf(steps) : null;
    if (role !== this.role) part("way").checked = role !== "play";
    this.role = role;
    this.story.isOwn = role === "play";
    this.timeline.begin(run);
    this.steering.asked = [];
    this.#sought = this.pad.armed = null;
    this.#followed = undefined;
    if (run) this.camera.approach(run[0].state.position, BODY_PIXELS / (this.steering.radius || 1));
  }

  /** @param {Role} role */
  #start(role) {
    if (this.#touched) document.documentElement.classList.add("touch");
    if (innerWidth < 900) this.#openPanel(false);
    if (role === "watch") this.camera.fit();
    if (role !== this.role) part("speed").value = "1";
    this.begin(role);
    this.running = true;
    part("canvas").focus();
  }

  /** Waits, a little before the end, for the visitor to try another way. */
  #retry() {
    this.timeline.seek(Math.max(this.world.tick - 5 * TICKS_PER_SECOND, 0), Infinity);
    this.timeline.forgetFuture();
    part("canvas").focus();
  }

  toggle() {
    this.running = !this.running;
  }

  /** Steering plays on, unless the run has just ended. */
  resume() {
    this.running ||= !this.story.ending;
  }

  escape() {
    if (this.pad.armed) this.pad.armed = null;
    else if (this.role !== "watch") this.#start("watch");
  }

  /** @param {Deed} deed */
  ask(deed) {
    const { pointer } = this.gestures;
    this.resume();
    if (this.running)
      this.steering.asked.push({ deed, aim: pointer && this.camera.toLevel(pointer) });
  }

  #tapped() {
    const deed = this.pad.fire();
    if (deed) this.ask(deed);
  }

  /** @param {number} ticks */
  skip(ticks) {
    this.#seek((this.#sought ?? this.world.tick) + ticks);
  }

  /** With an intruder, only as far as its run goes. @param {number} tick */
  #seek(tick) {
    this.#sought = clamp(tick, 0, (this.timeline.run?.length ?? Infinity) - 1);
  }

  /** What was recorded replays until the visitor steers. */
  #step() {
    const { timeline, steering, keys, pad } = this;
    const { run, turn } = timeline;
    steering.way = keys.way.x || keys.way.y ? keys.way : pad.way;
    if (this.role === "play" && turn && (steering.isActive || turn === run?.at(-1))) {
      timeline.forgetFuture();
      run?.push(steering.next(turn));
    }
    timeline.step();
    if (this.story.ending) this.running = false;
  }

  /** @param {number} milliseconds Since the last frame. */
  #advance(milliseconds) {
    const deadline = performance.now() + LONGEST_FRAME;
    if (this.#sought !== null) {
      if (this.timeline.seek(this.#sought, deadline)) this.#sought = null;
      if (this.story.ending) this.running = false;
    } else if (this.running && !this.#scrubbing) {
      const seconds = clamp(milliseconds, 0, LONGEST_FRAME) / 1000;
      this.#owed += seconds * TICKS_PER_SECOND * Number(part("speed").value);
      for (; this.running && this.#owed >= 1 && performance.now() < deadline; this.#owed--)
        this.#step();
      this.#owed %= 1;
    }
  }

  /** The view and the chosen floor go with the intruder, and are free while it stands. */
  #follow() {
    const [before, now] = [this.#followed, this.timeline.turn?.state];
    this.#followed = now;
    if (!now) return;
    const floor = this.chart.floorOf(now);
    if (!before || this.chart.floorOf(before) !== floor) part("layer").selectedIndex = floor;
    if (before?.position.x !== now.position.x || before.position.y !== now.position.y)
      this.camera.follow(now.position);
  }

  /** The slider's end moves on as the clock nears it, and never back or under a finger. */
  #showClock() {
    const { tick } = this.world;
    const label = this.running ? "Pause" : "Play";
    say(part("clock"), clockText(tick));
    if (part("play").getAttribute("aria-label") !== label) {
      part("play").setAttribute("aria-label", label);
      part("play").title = `${label} (K)`;
      part("play")
        .querySelector("path")
        .setAttribute("d", this.running ? PAUSE_ICON : PLAY_ICON);
    }
    if (this.#scrubbing) return;
    const { furthest, run } = this.timeline;
    const laps = Math.max(Math.ceil(furthest / SCRUB_TICKS), 1);
    part("scrub").max = run ? Math.max(run.length - 1, 1) : laps * SCRUB_TICKS;
    part("scrub").value = this.#sought ?? tick;
  }

  #showStory() {
    const { story, world } = this;
    const { ending } = story;
    const waits = this.role === "play" && !this.running && !ending;
    const prompt = this.pad.armed ? "Now choose the place." : waits && "Move to play on.";
    say(part("aim"), story.aim);
    say(part("prompt"), prompt || "");
    const told = story.told(world.tick, NEWS_TICKS);
    const news = told.filter(({ text, ends }) => text && !ends).slice(-3);
    if (part("news").textContent !== news.map(({ text }) => text).join("")) {
      const lines = news.map(({ text, tone }) =>
        Object.assign(
          document.createElement("p"),
          { textContent: text },
          tone && { className: tone },
        ),
      );
      part("news").replaceChildren(...lines);
    }
    part("ending").hidden = !ending || this.running;
    part("retry").hidden = this.role !== "play" || ending?.tone !== "bad";
    say(part("outcome"), ending?.text ?? "");
  }

  #showIntruder() {
    const { turn } = this.timeline;
    const [player] = this.world.players();
    const playing = this.role === "play";
    say(part("join"), playing ? "Only Watch" : "Play as Intruder");
    say(part("demo"), this.role === "demo" ? "Stop Watching" : "Watch It");
    part("join").classList.toggle("chief", !playing);
    part("canvas").classList.toggle("aiming", Boolean(this.pad.armed));
    part("pad").hidden = !playing;
    if (playing && turn) this.pad.show(turn);
    const remarks = [player?.hidden && "Hidden", player?.crouching && "Crouching"];
    say(part("remarks"), remarks.filter(Boolean).join(" · "));
    const hasGauges = this.chart.facts.dark || this.footsteps || remarks.some(Boolean);
    part("gauges").hidden = !(player && hasGauges);
    part("light").value = player?.light ?? 0;
    part("noise").value = player?.loudness ?? 0;
  }

  /** While nothing changes, nothing is painted. @param {number} before @param {number} now */
  frame(before, now) {
    requestAnimationFrame((next) => this.frame(now, next));
    const { tick } = this.world;
    const seeks = this.#sought !== null;
    this.#advance(now - before);
    if (!this.#stale && !seeks && !this.picture.isRough && tick === this.world.tick) return;
    this.#stale = false;
    this.#follow();
    this.#showClock();
    this.#showStory();
    this.#showIntruder();
    const [floor, way] = [part("layer").selectedIndex, part("way").checked];
    this.picture.draw({ floor, way, dark: darkStyle.matches, pointer: this.gestures.pointer });
    part("canvas").ariaBusy = this.picture.isRough || this.#sought !== null;
  }
}

/** @param {Element} script */
function bytesIn(script) {
  const text = atob(script.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

document.head.appendChild(document.createElement("style")).textContent = STYLE;
document.body.insertAdjacentHTML("afterbegin", MARKUP);
say(part("title"), document.title);
try {
  const module = await WebAssembly.compile(bytesIn(part("runtime")));
  const level = await newLevel(module, parse, bytesIn(part("level")), document.title);
  const scripts = [...document.querySelectorAll("script.picture")];
  const pictures = scripts.map((script) => createImageBitmap(new Blob([bytesIn(script)])));
  const facts = JSON.parse(new TextDecoder().decode(bytesIn(part("chart"))));
  const player = new Player(level, new Chart(facts, await Promise.all(pictures)));
  requestAnimationFrame((now) => player.frame(now, now));
} catch (error) {
  say(part("aim"), `This level cannot be played: ${error}`);
}
