/** The size of a level's memory, which the package keeps to itself. */
import { loadLevel } from "ronda";

/** @param {import("ronda").Source} source */
export async function loadMeasured(source) {
  const { instantiate } = WebAssembly;
  /** @type {any} */
  let instance;
  WebAssembly.instantiate = async (/** @type {any} */ module, /** @type {any} */ imports) => {
    instance = await instantiate(module, imports);
    return instance;
  };
  const level = await loadLevel(source).finally(() => (WebAssembly.instantiate = instantiate));
  const { exports } = instance;
  return { level, heapSize: () => /** @type {number} */ (exports.memory.buffer.byteLength) };
}
