/** The package in Node, which reads the runtime from disk. */
import { readFile } from "node:fs/promises";
import { startingWith } from "./start.js";

export * from "./common.js";

const started = startingWith(async () => {
  const file = await readFile(new URL("../ronda.wasm", import.meta.url));
  return WebAssembly.compile(new Uint8Array(file));
});

/** Reads an export. It rejects with a `RondaError` that names the line and the cause. */
export const loadLevel = started.loadLevel;

/** An empty replica, which awaits a broadcast's welcome. */
export const newReplica = started.newReplica;
