/** A level, and the inputs files that its worlds play. */
import { Core } from "./core.js";
import { elementsFrom, elementWrapper } from "./element.js";
import { Handle } from "./handle.js";
import { bytesOf } from "./memory.js";
import { readLevel } from "./reader.js";
import { World } from "./world.js";

/** @import {Vector} from "./declarations.js" */
/** @import {Element} from "./element.js" */
/** @import {Source} from "./memory.js" */
/** @import {XmlParser} from "./reader.js" */

/** An inputs file once read. */
export class Recording {
  #handle;

  /** @param {Core} core @param {number} address */
  constructor(core, address) {
    this.#handle = new Handle(this, core, "RondaRecording", address);
    this.#handle.freeWith("ronda_recording_free");
  }

  /** Tells a world the inputs of its next tick. @param {World} world */
  feed(world) {
    this.#handle.call("ronda_recording_feed", world);
  }
}

/** It never changes. It has a memory of its own, which goes when it and its worlds are dropped. */
export class Level {
  #handle;
  #counting;
  #parse;

  /**
   * @param {Core} core
   * @param {XmlParser} parse
   * @param {Source} source
   * @param {string} name
   * @param {ReturnType<Core["counting"]>} counting
   */
  constructor(core, parse, source, name, counting) {
    this.#counting = counting;
    this.#parse = parse;
    const address = readLevel(core, this.#counting.allocator, parse, source, name);
    this.#handle = new Handle(this, core, "RondaLevel", address).freeWith("ronda_level_free");
    this.#handle.wrappers.RondaElement = elementWrapper(this.#handle);
    const [, least, most] = this.#handle.call("ronda_level_bounds");
    /** The playable area. @readonly @type {{least: Vector, most: Vector}} */
    this.bounds = { least, most };
  }

  /** The bytes that it and all that was made from it hold. @returns {number} */
  get memory() {
    return this.#handle.core.memory.view.getUint32(this.#counting.bytes, true);
  }

  /** Of the runtime that plays it, such as "1.2.0". @returns {string} */
  get runtimeVersion() {
    return this.#handle.core.call("ronda_version", []);
  }

  /**
   * The first element of a kind, such as "intruder" or "level".
   * @param {string} kind
   * @returns {Element | null}
   */
  first(kind) {
    return this.#handle.call("ronda_level_first", kind);
  }

  /** Every element of a kind, such as "wall", in the file's order. @param {string} kind */
  all(kind) {
    return elementsFrom(this.first(kind));
  }

  /**
   * It searches, so keep the answer.
   * @param {string} kind
   * @param {string} id
   * @returns {Element | null}
   */
  find(kind, id) {
    return this.#handle.call("ronda_level_find", kind, id);
  }

  /**
   * Puts an enemy on each spawn node.
   * @param {{seed?: number | bigint}} [options] The seed is for the world's dice.
   */
  newWorld({ seed = 0 } = {}) {
    if (BigInt.asUintN(64, BigInt(seed)) !== BigInt(seed))
      throw new RangeError("the seed must be from 0 to 2⁶⁴ − 1");
    const address = this.#handle.call("ronda_world_new", { seed: BigInt(seed) });
    return new World(this.#handle, address);
  }

  /**
   * Reads an edited version of this level, for its worlds to reload. The two share one memory.
   * @param {Source} source
   * @param {string} [name] Stands for the file in messages.
   * @returns {Level}
   */
  parseEdit(source, name = "level") {
    return new Level(this.#handle.core, this.#parse, source, name, this.#counting);
  }

  /**
   * Reads an inputs file, for this level's worlds to be fed.
   * @param {Source} source
   * @param {string} [name] Stands for the file in messages.
   */
  parseRecording(source, name) {
    const { core } = this.#handle;
    const bytes = bytesOf(source);
    const values = [bytes, bytes.length, name, this.#counting.allocator];
    return new Recording(core, core.call("ronda_recording_parse", values));
  }
}

/**
 * @param {object} module A `WebAssembly.Module`.
 * @param {XmlParser} parse
 * @param {Source} source
 * @param {string} [name]
 */
export async function newLevel(module, parse, source, name = "level") {
  const core = await Core.start(module);
  return new Level(core, parse, source, name, core.counting());
}
