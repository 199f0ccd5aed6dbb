/** A world that can go back and forth in time. What the intruder did is recorded, and replays. */
import { TICKS_PER_SECOND } from "../src/common.js";
import { tellTurn } from "./intruder.js";

/** @import {World} from "../src/common.js" */
/** @import {Turn} from "./intruder.js" */
/** @import {Story} from "./story.js" */

const MOST_BYTES = 32 << 20; // Of snapshots. Past that they thin out.

export class Timeline {
  /** @type {Turn[] | null} One for each tick; null with no intruder. */
  run = null;
  /** The last tick that has been played. */
  furthest = 0;
  /** @type {{tick: number, bytes: Uint8Array}[]} In order. */
  #snapshots = [];
  #spacing = 0; // Ticks.

  /** @param {World} world One that has not stepped. @param {Story} story */
  constructor(world, story) {
    this.world = world;
    this.story = story;
    this.blank = world.save();
    this.isQuiet = world.seeksAtOnce;
  }

  /** @returns {Turn | undefined} */
  get turn() {
    return this.run?.[this.world.tick];
  }

  /** @param {Turn[] | null} run */
  begin(run) {
    this.world.restore(this.blank);
    this.run = run;
    this.#snapshots = [];
    this.#spacing = TICKS_PER_SECOND;
    this.forgetFuture();
    this.step();
  }

  /** So that it can go another way from now. */
  forgetFuture() {
    const { tick } = this.world;
    if (this.run && tick >= 0) this.run.length = tick + 1;
    this.furthest = tick;
    this.#snapshots = this.#snapshots.filter((snapshot) => snapshot.tick <= tick);
    this.story.forgetAfter(tick);
  }

  step() {
    const { world } = this;
    const turn = this.run?.[world.tick + 1];
    if (turn) tellTurn(world, turn);
    world.step();
    if (world.tick <= this.furthest) return;
    this.furthest = world.tick;
    if (!this.run && this.isQuiet) return;
    this.story.hear(turn);
    if (this.story.ending) this.forgetFuture();
    if (world.tick % this.#spacing) return;
    const bytes = world.save();
    const count = this.#snapshots.push({ tick: world.tick, bytes });
    if (count * bytes.length <= MOST_BYTES) return;
    this.#spacing *= 2;
    this.#snapshots = this.#snapshots.filter(({ tick }) => tick % this.#spacing === 0);
  }

  /**
   * Goes toward a tick, and says whether it got there by the deadline.
   * @param {number} tick
   * @param {number} deadline As `performance.now()` has it.
   */
  seek(tick, deadline) {
    const { world } = this;
    if (!this.run && this.isQuiet) {
      world.seek(tick);
      this.furthest = Math.max(this.furthest, tick);
      return true;
    }
    const nearest = this.#snapshots.filter((snapshot) => snapshot.tick <= tick).pop();
    if (nearest && (tick < world.tick || nearest.tick > world.tick)) world.restore(nearest.bytes);
    const isThere = () => world.tick >= Math.min(tick, (this.run?.length ?? Infinity) - 1);
    while (!isThere() && performance.now() < deadline) this.step();
    return isThere();
  }
}
