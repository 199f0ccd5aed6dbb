/** Plays an export as tests/cross/play.c does: play.js LEVEL.xml INPUTS TICKS ROUNDS. */
import { readFileSync } from "node:fs";
import { loadLevel } from "ronda";

const [name, inputs, ticks, rounds] = process.argv.slice(2);
const level = await loadLevel(readFileSync(name), { name });
const recording = level.parseRecording(readFileSync(inputs), inputs);

let hash;
let fastest = Infinity;
for (let round = 0; round < Number(rounds); round++) {
  const world = level.newWorld();
  const start = process.cpuUsage();
  for (let tick = 0; tick <= Number(ticks); tick++) {
    recording.feed(world);
    world.step();
  }
  const { user, system } = process.cpuUsage(start);
  fastest = Math.min(fastest, (user + system) / 1e6);
  hash = world.hash();
  world.free();
}
console.log(hash, fastest.toFixed(6));
