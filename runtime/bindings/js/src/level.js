/** A level, and what the designer put in it. */
import { bytesOf, newCore } from "./core.js";
import { readLevel } from "./reader.js";
import { Recording, World } from "./world.js";

/** @import {Core, Source, Vector} from "./core.js" */
/** @import {XmlParser} from "./reader.js" */

/**
 * What a level's objects share. Games have no use for it.
 * @typedef {object} Context
 * @property {Core} core
 * @property {(address: number) => Element | null} element The same object for the same address.
 * @property {Record<"state" | "reason" | "event" | "input", string[]>} names
 */

/** One thing in a level. Kinds and attributes have the names that they have in the file. */
export class Element {
  #context;

  /** @param {Context} context @param {number} address */
  constructor(context, address) {
    this.#context = context;
    /** @readonly */
    this.address = address;
  }

  /** @param {string} query @param {string} name */
  #ask(query, name) {
    const { core } = this.#context;
    return core.call(query, this.address, core.text(name));
  }

  /**
   * A number or a flag (0 or 1), as stated or else built in. NaN if it has none.
   * @param {string} attribute
   * @returns {number}
   */
  number(attribute) {
    return this.#ask("ronda_element_number", attribute);
  }

  /** An id, a name or other text, as stated or else built in. @param {string} attribute */
  text(attribute) {
    return this.#context.core.textAt(this.#ask("ronda_element_text", attribute));
  }

  /** The value of its own `<property>` with this name. @param {string} name */
  property(name) {
    return this.#context.core.textAt(this.#ask("ronda_element_property", name));
  }

  /** Those of a kind that it holds, such as a node's "branch". @param {string} kind */
  children(kind) {
    return elementsFrom(this.#context, this.#ask("ronda_element_child", kind));
  }

  get id() {
    return this.text("id");
  }

  /** @returns {Vector} */
  get position() {
    return { x: this.number("x"), y: this.number("y") };
  }

  /** The corners of a wall or another shape. */
  get points() {
    const { core } = this.#context;
    const first = core.call("ronda_element_points", this.address, core.out);
    return Array.from({ length: core.wordAt(core.out) }, (_, i) => core.vectorAt(first + 16 * i));
  }
}

/** @param {Context} context @param {number} first */
function elementsFrom({ core, element }, first) {
  const elements = [];
  for (let found = element(first); found; ) {
    elements.push(found);
    found = element(core.call("ronda_element_next", found.address));
  }
  return elements;
}

/** It never changes. It has a memory of its own, which goes when it and its worlds are dropped. */
export class Level {
  /** @type {Context} */
  #context;
  #address;
  /** @type {Map<number, Element>} */
  #elements = new Map();

  /** @param {Core} core @param {number} address */
  constructor(core, address) {
    this.#address = address;
    this.#context = {
      core,
      element: (address) => this.#element(address),
      names: {
        state: core.names("ronda_state_name"),
        reason: core.names("ronda_reason_name"),
        event: core.names("ronda_event_name"),
        input: core.names("ronda_input_name"),
      },
    };
    core.call("ronda_level_bounds", address, core.out, core.out + 16);
    /** The playable area. @readonly */
    this.bounds = { least: core.vectorAt(core.out), most: core.vectorAt(core.out + 16) };
  }

  /** @param {number} address */
  #element(address) {
    if (address && !this.#elements.has(address))
      this.#elements.set(address, new Element(this.#context, address));
    return this.#elements.get(address) ?? null;
  }

  /** The first element of a kind, such as "intruder" or "level". @param {string} kind */
  first(kind) {
    const { core } = this.#context;
    return this.#element(core.call("ronda_level_first", this.#address, core.text(kind)));
  }

  /** Every element of a kind, such as "wall", in the file's order. @param {string} kind */
  all(kind) {
    return elementsFrom(this.#context, this.first(kind)?.address ?? 0);
  }

  /**
   * It searches, so keep the answer.
   * @param {string} kind
   * @param {string} id
   */
  find(kind, id) {
    const { core } = this.#context;
    return this.#element(
      core.call("ronda_level_find", this.#address, core.text(kind), core.text(id)),
    );
  }

  /**
   * Puts an enemy on each spawn node.
   * @param {{seed?: number | bigint}} [options] The seed is for the world's dice.
   */
  newWorld({ seed = 0 } = {}) {
    const { core } = this.#context;
    if (BigInt.asUintN(64, BigInt(seed)) !== BigInt(seed))
      throw new RangeError("the seed must be from 0 to 2⁶⁴ − 1");
    const options = core.struct("WorldOptions", { seed: BigInt(seed) });
    return new World(this.#context, core.attempt("ronda_world_new", this.#address, options));
  }

  /**
   * Reads an inputs file, for this level's worlds to be fed.
   * @param {Source} source
   * @param {string} [name] Stands for the file in messages.
   */
  parseRecording(source, name) {
    const { core } = this.#context;
    const bytes = bytesOf(source);
    const values = [core.bytes(bytes), bytes.length, core.text(name), 0];
    return new Recording(core, core.attempt("ronda_recording_parse", ...values));
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {XmlParser} parse
 * @param {Source} source
 * @param {string} [name]
 */
export async function newLevel(module, parse, source, name = "level") {
  const core = await newCore(module);
  return new Level(core, readLevel(core, parse, source, name));
}
