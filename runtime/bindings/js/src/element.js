/** What the designer put in a level. */
import { Handle } from "./handle.js";

/** @import {Vector} from "./declarations.js" */

/** One thing in a level. Kinds and attributes have the names that they have in the file. */
export class Element {
  #handle;

  /** @param {Handle} level @param {number} address */
  constructor(level, address) {
    this.#handle = new Handle(this, level.core, "RondaElement", address, level.wrappers);
  }

  /**
   * A number or a flag (0 or 1), as stated or else built in. NaN if it has none.
   * @param {string} attribute
   * @returns {number}
   */
  number(attribute) {
    return this.#handle.call("ronda_element_number", attribute);
  }

  /**
   * An id, a name or other text, as stated or else built in.
   * @param {string} attribute
   * @returns {string | null}
   */
  text(attribute) {
    return this.#handle.call("ronda_element_text", attribute);
  }

  /**
   * The value of its own `<property>` with this name.
   * @param {string} name
   * @returns {string | null}
   */
  property(name) {
    return this.#handle.call("ronda_element_property", name);
  }

  /** Those of a kind that it holds, such as a node's "branch". @param {string} kind */
  children(kind) {
    return elementsFrom(this.#handle.call("ronda_element_child", kind));
  }

  /** The next of the same kind, in the file's order. @returns {Element | null} */
  get next() {
    return this.#handle.call("ronda_element_next");
  }

  get id() {
    return this.text("id");
  }

  /** @returns {Vector} */
  get position() {
    return { x: this.number("x"), y: this.number("y") };
  }

  /** The corners of a wall or another shape. @returns {Vector[]} */
  get points() {
    return this.#handle.call("ronda_element_points");
  }
}

/** @param {Element | null} first @returns {Element[]} */
export function elementsFrom(first) {
  const elements = [];
  for (let element = first; element; element = element.next) elements.push(element);
  return elements;
}

/**
 * Gives the same object for the same element of a level, which those objects keep alive.
 * @param {Handle} level
 */
export function elementWrapper(level) {
  /** @type {Map<number, Element>} */
  const elements = new Map();
  return (/** @type {number} */ address) => {
    if (address && !elements.has(address)) elements.set(address, new Element(level, address));
    return elements.get(address) ?? null;
  };
}
