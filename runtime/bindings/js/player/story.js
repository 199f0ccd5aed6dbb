/** What the page says of the level in play: the aim, what has happened, and how it ended. */
import { TICKS_PER_SECOND } from "../src/common.js";
import { NAME } from "./intruder.js";
import { apart } from "./pen.js";

/** @import {Element, Level, Vector, World, WorldEvent} from "../src/common.js" */
/** @import {Chart, Mark} from "./chart.js" */
/** @import {Turn} from "./intruder.js" */

/**
 * @typedef {object} Entry
 * @property {number} tick
 * @property {string} [text]
 * @property {"good" | "bad" | "wary"} [tone]
 * @property {boolean} [ends] Play stops here.
 * @property {boolean} [seen]
 * @property {Mark} [goal] One that was reached.
 * @property {Vector & {radius: number, ink: string}} [ripple] A noise or a blast.
 */

const ECHO = 3 * TICKS_PER_SECOND; // Within this, the same words are not said again.

/** @type {Record<string, string>} */
const SUSPICIONS = { noise: "heard something.", evidence: "found something amiss." };

/** @param {number} tick */
export function clockText(tick) {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Mark} mark */
const called = ({ name, look }) => (name ? `“${name}”` : `the ${look}`);

/** @param {Mark[]} marks @param {string} word */
function listed(marks, word) {
  const names = [...new Set(marks.map(called))];
  return [...names.slice(0, 3), ...(names.length > 3 ? ["others"] : [])].join(word);
}

export class Story {
  /** Whether the visitor is the intruder. */
  isOwn = false;
  /** @type {Entry[]} In order. */
  #entries = [];

  /** @param {Level} level @param {World} world @param {Chart} chart */
  constructor(level, world, chart) {
    this.world = world;
    this.chart = chart;
    this.inOrder = Boolean(level.first("intruder")?.number("goals-in-order"));
    this.goals = [...chart.marks("goal"), ...chart.marks("key")];
    this.goals.sort((a, b) => Number(a.index) - Number(b.index));
    /** @type {Map<Element | null, Mark>} */
    this.marks = new Map();
    /** @type {Record<string, Mark[]>} */
    const kinds = {
      goal: this.goals,
      door: chart.marks("door"),
      structure: chart.marks("structure"),
    };
    for (const [kind, marks] of Object.entries(kinds))
      level.all(kind).forEach((element, i) => this.marks.set(element, marks[i]));
  }

  /** All up to a tick, or only those of the last few before it. @param {number} tick */
  told(tick, span = Infinity) {
    return this.#entries.filter((entry) => entry.tick <= tick && entry.tick > tick - span);
  }

  /** @param {number} tick */
  forgetAfter(tick) {
    this.#entries = this.told(tick);
  }

  /** What stopped play on this very tick. */
  get ending() {
    return this.told(this.world.tick, 1).find(({ ends }) => ends);
  }

  get #reached() {
    return this.told(this.world.tick).flatMap(({ goal }) => goal ?? []);
  }

  /** What is still to be done; empty if nothing is asked. */
  get aim() {
    const { chart, goals } = this;
    const [keys, ends, structures] = ["key", "goal", "structure"].map((look) => chart.marks(look));
    const reached = this.#reached;
    const aims = [];
    const wanted = this.inOrder ? goals.slice(reached.length) : ends;
    const how = chart.facts.way?.answer === "closed" ? "" : " unseen";
    if (wanted.length && chart.marks("start").length)
      aims.push(`Reach ${listed(wanted, this.inOrder ? ", then " : " or ")}${how}.`);
    const taken = keys.filter((key) => reached.includes(key));
    if (keys.length && !this.inOrder) aims.push(`Keys: ${taken.length} of ${keys.length}.`);
    if (structures.length) aims.push(`Defend ${listed(structures, " and ")}.`);
    const waves = this.world.waves();
    const begun = waves.filter(({ begins }) => begins >= 0 && begins <= this.world.tick);
    if (waves.length) aims.push(`Waves: ${begun.length} of ${waves.length}.`);
    return aims.join(" ");
  }

  /** @param {Omit<Entry, "tick">} entry */
  #add(entry) {
    const { tick } = this.world;
    const repeats = entry.text && this.told(tick, ECHO).some(({ text }) => text === entry.text);
    if (!repeats || entry.goal) this.#entries.push({ ...entry, tick });
  }

  /** Call it after each new step. @param {Turn} [turn] */
  hear(turn) {
    for (const event of this.world.events()) this.#hearEvent(event);
    if (!turn) return;
    for (const [type, { x = 0, y = 0, radius = 0 }] of turn.inputs)
      if (type === "noise") this.#add({ ripple: { x, y, radius, ink: "warning" } });
    if (this.inOrder) this.#followOrder(turn);
    if (turn.state.lost && !this.#entries.some(({ ends, tone }) => ends && tone === "bad"))
      this.#add({ text: "You have fallen out of the level.", tone: "bad", ends: true });
  }

  /** The world tells of each goal only once, even if that was out of turn. @param {Turn} turn */
  #followOrder({ state }) {
    const next = this.goals[this.#reached.length];
    if (!next?.on.includes(this.chart.floorOf(state))) return;
    if (apart(state.position, next.points[0]) <= Number(next.radius))
      this.#reach(next, next === this.goals.at(-1));
  }

  /** @param {Mark} goal @param {boolean} ends */
  #reach(goal, ends) {
    const who = this.isOwn ? "You" : "The intruder";
    const deed = `${who} ${goal.look === "key" ? "took" : "reached"} ${called(goal)}`;
    const seen = this.#entries.some((entry) => entry.seen);
    const how = ` in ${clockText(this.world.tick)}, ${seen ? "but not unseen" : "unseen"}`;
    this.#add({ text: `${deed}${ends ? how : ""}.`, tone: "good", goal, ends });
  }

  /** @param {WorldEvent} event */
  #hearEvent(event) {
    const { type, element, amount, position } = event;
    const mark = this.marks.get(element);
    if (type === "goal" && mark && !this.inOrder) this.#reach(mark, mark.look === "goal");
    if (type === "door" && mark && (element?.text("open-on") || element?.text("shut-on"))) {
      const door = mark.name ? `The door ${called(mark)}` : "A door";
      this.#add({ text: `${door} ${amount ? "opened" : "shut"}.` });
    }
    if (type === "lamp") this.#add({ text: amount ? "A lamp was lit." : "A lamp went out." });
    if (type === "fall" && mark) this.#add({ text: `${called(mark)} has fallen.`, tone: "bad" });
    if (type === "wave" || type === "clear") this.#hearWave(type, amount);
    if (type === "blast") this.#add({ ripple: { ...position, radius: amount, ink: "error" } });
    if (type === "death" && event.name === NAME)
      this.#add({ text: "You are dead.", tone: "bad", ends: true });
    if (type === "state" || type === "target" || type === "phase") this.#hearEnemy(event);
  }

  /** @param {string} type @param {number} number From 1. */
  #hearWave(type, number) {
    const { waves } = this.chart.facts;
    const name = waves[number - 1];
    const wave = `Wave ${number} of ${waves.length}${name ? `, “${name}”,` : ""}`;
    if (type === "wave") this.#add({ text: `${wave} has begun.`, tone: "wary" });
    else this.#add({ text: `${wave} is over.` });
  }

  /** In a crowd, only the first few are told of. @param {WorldEvent} event */
  #hearEnemy({ type, enemy, reason, amount }) {
    if (!enemy || (type !== "phase" && !this.world.players().length)) return;
    const name = this.chart.nameOf(enemy);
    const recent = this.told(this.world.tick, ECHO);
    const { target, seesTarget } = enemy.mind() ?? {};
    const sees = target === NAME && (type === "target" ? seesTarget : reason === "noticed");
    const who = this.isOwn ? "You were" : "The intruder was";
    if (type === "phase") this.#add({ text: `${name} has begun phase ${amount}.`, tone: "wary" });
    else if (sees && !recent.some(({ seen }) => seen))
      this.#add({ text: `${who} seen by ${name}.`, tone: "bad", seen: true });
    else if (type === "state" && reason in SUSPICIONS && recent.length < 4)
      this.#add({ text: `${name} ${SUSPICIONS[reason]}`, tone: "wary" });
  }
}
