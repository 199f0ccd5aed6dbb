/** What the package offers on every platform. */
export * from "./declarations.js";
export { Element } from "./element.js";
export { Enemy } from "./enemy.js";
export { RondaError } from "./error.js";
export { Level, Recording } from "./level.js";
export { Broadcast, Replica } from "./net.js";
export { World } from "./world.js";

/** @typedef {import("./world.js").Behave} Behave */
/** @typedef {import("./memory.js").Source} Source */

/**
 * @typedef {object} LoadOptions
 * @property {string} [name] Stands for the file in messages.
 * @property {object} [module] `ronda.wasm` as a `WebAssembly.Module`, if the host loads it.
 */

/**
 * @typedef {object} ReplicaOptions
 * @property {number} [delay] Seconds to keep in hand against late packets: 0.1, and at most 10.
 * @property {object} [module] `ronda.wasm` as a `WebAssembly.Module`, if the host loads it.
 */
