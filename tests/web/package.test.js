/** The tarball, as someone who installs it meets it. */
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  BUILD,
  MODULES,
  ROOT,
  bossFight,
  example,
  exported,
  levelOf,
  ronda,
  run,
  sample,
  write,
} from "./support.js";

const tarball = join(BUILD, "ronda.tgz");

write("ronda.tgz", readFileSync(tarball));
write("package.json", '{"type": "module"}');
run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", "./ronda.tgz");

test("the whole package is at most 300 kB gzipped, and has the project's version", () => {
  const { size } = statSync(tarball);
  assert.ok(size <= 300_000, `it is ${size} bytes`);
  const { version } = JSON.parse(readFileSync(join(MODULES, "ronda/package.json"), "utf8"));
  assert.ok(ronda("--version").endsWith(version));
});

test("installed in an empty project, it plays the boss fight", () => {
  const { level, inputs, ticks, hash } = bossFight();
  write("play.js", readFileSync(join(ROOT, "tests/web/play.js")));
  assert.equal(run("node", "play.js", level, inputs, String(ticks), "1").split(" ")[0], hash);
});

test("the manual's first lines play the museum", () => {
  exported(example("museum.ronda"), "museum.xml");
  write("manual.mjs", sample("docs/guides/javascript.md", "readFile"));
  assert.match(run("node", "manual.mjs"), /^[\d.]+ [\d.]+ \[/);
});

test("the manual's behaviour takes a fleeing enemy to its place", () => {
  const level = levelOf(`<nodes><node id="a" x="100" y="400" next="a" spawn="true" sight-range="300"
    sight-angle="360" flee-below="0.9"/></nodes>`);
  write(
    "flee.mjs",
    `import { loadLevel } from "ronda";
     const world = (await loadLevel(\`${level}\`)).newWorld();
     ${sample("docs/guides/javascript.md", "extend")}
     world.tell("move", { name: "thief", x: 40, y: 380 });
     world.tell("damage", { name: "a", amount: 50 });
     while (world.tick < 200) world.step();
     console.log(Math.hypot(world.positions[0] - 40, world.positions[1] - 440) < 10);`,
  );
  assert.equal(run("node", "flee.mjs"), "true");
});

test("with no DOM library, TypeScript takes right use of it and refuses wrong use", () => {
  write(
    "game.ts",
    `import { loadLevel, type State, type Vector, type World } from "ronda";
     const world: World = (await loadLevel("")).newWorld({ seed: 1n });
     const positions: Float64Array = world.positions;
     const state: State | null = world.enemies()[0].state;
     const place: Vector = world.events()[0].position;
     const sprites = new Map(world.enemies().map((enemy) => [enemy, enemy.mind()?.inState]));
     world.extend("state", (_, enemy, intent) => (intent.destination = enemy.position, "running"));
     // @ts-expect-error
     world.extend("brain", () => "runing");
     // @ts-expect-error
     world.tell("mvoe", { name: "p1" });
     // @ts-expect-error
     const tick: string = world.tick;
     // @ts-expect-error
     const id: number = world.enemies()[0].type?.id;`,
  );
  for (const [module, resolution] of [
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ]) {
    const options = ["--target", "es2022", "--module", module, "--moduleResolution", resolution];
    run(
      join(MODULES, ".bin/tsc"),
      "--strict",
      "--noEmit",
      "--skipDefaultLibCheck",
      "--lib",
      "es2020",
      ...options,
      "game.ts",
    );
  }
});
