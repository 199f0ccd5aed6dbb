/** Showing a world on other machines. The game carries the packets: all, whole and in order. */
import { Handle } from "./handle.js";
import { bytesOf } from "./memory.js";

/** @import {Core} from "./core.js" */
/** @import {Actor} from "./declarations.js" */
/** @import {Source} from "./memory.js" */

/** Turns a world's ticks into packets. */
export class Broadcast {
  #handle;

  /** @param {Handle} world @param {object} options */
  constructor(world, options) {
    const address = world.call("ronda_broadcast_new", options);
    this.#handle = new Handle(this, world.core, "RondaBroadcast", address);
    this.#handle.freeWith("ronda_broadcast_free", world);
  }

  /** Gives its memory back to the level now, rather than when it is collected. */
  free() {
    this.#handle.free();
  }

  /** Call it after every step. */
  note() {
    this.#handle.call("ronda_broadcast_note");
  }

  /** For every replica: the ticks noted since the last take. @returns {Uint8Array} */
  take() {
    return this.#handle.call("ronda_broadcast_take");
  }

  /** For a replica that joins: all that it needs before the next take. @returns {Uint8Array} */
  welcome() {
    return this.#handle.call("ronda_broadcast_welcome");
  }
}

/** Turns packets into actors to draw. It needs no level, and has a memory of its own. */
export class Replica {
  #handle;

  /** @param {Core} core @param {number} [delay] */
  constructor(core, delay) {
    const address = core.call("ronda_replica_new", [{ delay }]);
    this.#handle = new Handle(this, core, "RondaReplica", address);
  }

  /** @param {Exclude<Source, string>} packet */
  receive(packet) {
    const bytes = bytesOf(packet);
    this.#handle.call("ronda_replica_receive", bytes, bytes.length);
  }

  /** Call it once a frame, with the frame's length. @param {number} seconds */
  advance(seconds) {
    this.#handle.call("ronda_replica_advance", seconds);
  }

  /** The same for a game with its own clock. @param {number} tick */
  show(tick) {
    this.#handle.call("ronda_replica_show", tick);
  }

  /** The moment that it shows, perhaps between ticks: -1 before a welcome. @returns {number} */
  get tick() {
    return this.#handle.call("ronda_replica_tick");
  }

  /** @returns {number} */
  get newestTick() {
    return this.#handle.call("ronda_replica_newest_tick");
  }

  /** An actor keeps its index, and a vacant place has the kind "none". @returns {Actor[]} */
  actors() {
    return this.#handle.list("ronda_replica_actor");
  }
}
