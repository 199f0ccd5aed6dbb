/** The package in a page or a web worker, which fetches the runtime. */
import { startingWith } from "./start.js";

export * from "./common.js";

const started = startingWith(async () => {
  const url = new URL("../ronda.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: cannot fetch the runtime: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
});

/** Reads an export. It rejects with a `RondaError` that names the line and the cause. */
export const loadLevel = started.loadLevel;

/** An empty replica, which awaits a broadcast's welcome. */
export const newReplica = started.newReplica;
