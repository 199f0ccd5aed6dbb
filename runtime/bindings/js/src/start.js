/** The package's functions, each of which starts an instance of the runtime. */
import { Core } from "./core.js";
import { newLevel } from "./level.js";
import { Replica } from "./net.js";
import { parse } from "./xml.js";

/** @import {Level, LoadOptions, ReplicaOptions, Source} from "./common.js" */

/** @param {() => Promise<object>} compile Makes a `WebAssembly.Module` of `ronda.wasm`. */
export function startingWith(compile) {
  /** @type {object | undefined} */
  let compiled;
  /** @param {object} [module] */
  const moduleOr = async (module) => module ?? (compiled ??= await compile());
  return {
    /** @type {(source: Source, options?: LoadOptions) => Promise<Level>} */
    loadLevel: async (source, { name, module } = {}) =>
      newLevel(await moduleOr(module), parse, source, name),

    /** @type {(options?: ReplicaOptions) => Promise<Replica>} */
    newReplica: async ({ delay, module } = {}) =>
      new Replica(await Core.start(await moduleOr(module)), delay),
  };
}
