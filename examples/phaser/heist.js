/** The rules: tell the world what the thief does, step it, and follow its events. */
import { TICKS_PER_SECOND } from "ronda";

/** @import {Element, Level, Vector, WorldEvent} from "ronda" */

export const NOISE_RADIUS = 140;
const COINS = 3;
const THIEF = "thief";

/** A key is a goal that sends a signal. Any other is the prize. @param {Element} goal */
export const isKey = (goal) => goal.text("on-reach") !== null;

export class Heist {
  /** @type {"playing" | "caught" | "won"} */
  outcome = "playing";
  /** @type {Set<Element | null>} */
  taken = new Set();
  coins = COINS;
  position = { x: 0, y: 0 };

  /** @param {Level} level */
  constructor(level) {
    const start = level.first("intruder");
    if (!start) throw new Error("The level has no intruder to play as.");
    this.level = level;
    this.start = start;
    this.world = level.newWorld();
    this.restart();
  }

  restart() {
    this.world.seek(0);
    this.outcome = "playing";
    this.taken.clear();
    this.coins = COINS;
    this.position = this.start.position;
  }

  /** Where the coin lands, short of any wall; null if none is left. @param {Vector} aim */
  toss(aim) {
    if (!this.coins || this.outcome !== "playing") return null;
    this.coins--;
    const { x, y } = this.position;
    const end = this.world.look(this.position, aim);
    const spot = { x: x + (end.x - x) * 0.95, y: y + (end.y - y) * 0.95 };
    this.world.tell("noise", { ...spot, radius: NOISE_RADIUS });
    return spot;
  }

  /** @param {Vector} heading At most 1 long. */
  step(heading) {
    if (this.outcome !== "playing") return;
    const { world, start, position } = this;
    const stride = start.number("speed") / TICKS_PER_SECOND;
    const wanted = { x: position.x + heading.x * stride, y: position.y + heading.y * stride };
    this.position = world.slide(position, wanted, start.number("radius"));
    world.tell("move", { name: THIEF, ...this.position });
    world.step();
    for (const event of world.events()) this.#follow(event);
  }

  /** @param {WorldEvent} event */
  #follow({ type, name, element }) {
    if (type === "hit" && name === THIEF) this.outcome = "caught";
    if (type !== "goal" || !element) return;
    this.taken.add(element);
    if (!isKey(element)) this.outcome = "won";
  }
}
