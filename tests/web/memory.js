/** Makes worlds, each under 1 MiB, until they nearly fill this much. Usage: memory.js MIB */
import { RondaError } from "ronda";
import { loadMeasured } from "./heap.js";

const MIB = 2 ** 20;
const { level, heapSize } = await loadMeasured(`<level version="1" spawn-room="0"><nodes>
  <node id="a" x="0" y="0" next="b" spawn="true" count="40"/>
  <node id="b" x="60" y="0" next="a"/></nodes></level>`);
const first = level.newWorld();
const kept = [];
if (heapSize() > 2 * MIB) throw new Error("a world is too large to measure the limit with");
const wanted = Number(process.argv[2]) * MIB;
try {
  while (heapSize() <= wanted - MIB) kept.push(level.newWorld());
} catch (error) {
  if (!(error instanceof RondaError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

// Either way the level is still good, and worlds that are freed make room for another. It takes
// two, since one leaves its room in pieces.
first.seek(30);
const hash = first.hash();
first.free();
kept.pop()?.free();
const last = level.newWorld();
last.seek(30);
if (last.hash() !== hash) throw new Error("the last world differs from the first");
