/** Makes worlds until a level's memory has nearly this size. Usage: memory.js MIB */
import { RondaError } from "ronda";
import { loadMeasured } from "./heap.js";

const MIB = 2 ** 20;
const { level, heapSize } = await loadMeasured(`<level version="1"><nodes>
  <node id="a" x="0" y="0" next="b" spawn="true" count="1000"/>
  <node id="b" x="60" y="0" next="a"/></nodes></level>`);
const first = level.newWorld();
const kept = [];
const wanted = Number(process.argv[2]) * MIB;
try {
  while (heapSize() <= wanted - MIB) kept.push(level.newWorld());
} catch (error) {
  if (!(error instanceof RondaError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

// Either way the level is still good, and a world that is freed makes room for another.
first.seek(30);
const hash = first.hash();
first.free();
const last = level.newWorld();
last.seek(30);
if (last.hash() !== hash) throw new Error("the last world differs from the first");
