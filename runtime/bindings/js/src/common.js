/** What the package offers on every platform. */
export { RondaError } from "./core.js";
export { Enemy } from "./enemy.js";
export { Element, Level } from "./level.js";
export * from "./types.js";
export { Recording, World } from "./world.js";

/** @typedef {import("./core.js").Source} Source */
/** @typedef {import("./core.js").Vector} Vector */

/**
 * @typedef {object} LoadOptions
 * @property {string} [name] Stands for the file in messages.
 * @property {WebAssembly.Module} [module] `ronda.wasm`, for a host that loads it in its own way.
 */
