/** The package and the Phaser game, in headless Chromium. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, after, it } from "node:test";
import { browser, pixelsOf, shows, visit } from "./chromium.js";
import { BAD_LEVELS, BUILD, ENCODED_LEVELS, MODULES, ROOT, SCRATCH } from "./support.js";
import { bossFight, example, exported, levelOf, sample, write } from "./support.js";
import { ronda, run } from "./support.js";

const GAME = "examples/phaser";

/** Follows the manual as far as the game's server. The package is packed, and Phaser at hand. */
function serve() {
  const filter = (/** @type {string} */ path) => !path.endsWith("node_modules");
  cpSync(join(ROOT, GAME), join(SCRATCH, GAME), { recursive: true, filter });
  symlinkSync(BUILD, join(SCRATCH, "build"));
  for (const name of ["phaser", "eventemitter3"]) {
    const filter = (/** @type {string} */ path) => !/phaser\/(src|types|changelog)$/.test(path);
    const copy = join(SCRATCH, GAME, "node_modules", name);
    cpSync(join(MODULES, name), copy, { recursive: true, filter });
  }
  exported(example("museum.ronda"), "museum.xml");
  const commands = sample("examples/README.md", "./dev npm").trim().split("\n").slice(1);
  const server = commands.pop();
  // With neither the network nor git, since npm takes a path such as a/b for a repository.
  run("env", "npm_config_offline=true", "npm_config_git=false", "sh", "-ec", commands.join("\n"));
  return spawn("sh", ["-c", `exec env PYTHONUNBUFFERED=1 ${server} 0`], {
    cwd: SCRATCH,
    stdio: ["ignore", "pipe", "ignore"],
  });
}

const server = serve();
const greeting = String(await once(server.stdout, "data"));
const site = `http://127.0.0.1:${/port (\d+)/.exec(greeting)?.[1]}`;

/** A key to the right, the prize beyond it, and a sentry to the left. */
const CORRIDOR = levelOf(`
  <nodes><node id="sentry" x="-70" y="0" next="sentry" facing="0" spawn="true" sight-range="50"
               speed="400" damage="100"/></nodes>
  <intruder x="0" y="0" speed="120"/>
  <goals><goal id="key" x="30" y="0" on-reach="key"/><goal id="prize" x="90" y="0"/></goals>`);

describe("in Chromium", () => {
  after(async () => {
    await browser.close();
    server.kill();
  });

  write(`${GAME}/blank.html`, '<link rel="icon" href="data:,">');
  const entry = `${site}/node_modules/ronda/lib/browser.js`;

  it("the boss fight gives the hash that ronda gives", () =>
    visit(`${site}/blank.html`, async (page) => {
      const { level, inputs, ticks, hash } = bossFight();
      const [xml, jsonl] = [level, inputs].map((path) => readFileSync(path, "utf8"));
      const given = await page.evaluate(
        async ({ entry, xml, jsonl, ticks }) => {
          const level = await (await import(entry)).loadLevel(xml);
          const [world, recording] = [level.newWorld(), level.parseRecording(jsonl)];
          while (world.tick < ticks) {
            recording.feed(world);
            world.step();
          }
          return world.hash();
        },
        { entry, xml, jsonl, ticks },
      );
      assert.equal(given, hash);
    }));

  it("a level loads and plays in a web worker", () => {
    const { level, ticks } = bossFight();
    const hash = ronda("simulate", level, "--ticks", String(ticks), "--hash");
    cpSync(level, join(SCRATCH, GAME, "boss.xml"));
    write(
      `${GAME}/worker.js`,
      `import { loadLevel } from "${entry}";
       const world = (await loadLevel(await (await fetch("boss.xml")).arrayBuffer())).newWorld();
       world.seek(${ticks});
       postMessage(world.hash());`,
    );
    return visit(`${site}/blank.html`, async (page) => {
      const ask = () =>
        new Promise((resolve) => {
          const worker = new Worker("worker.js", { type: "module" });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => resolve(message);
        });
      assert.equal(await page.evaluate(ask), hash);
    });
  });

  it("a bad level is an error that names its line and cause", () =>
    visit(`${site}/blank.html`, async (page) => {
      for (const [text, wanted] of BAD_LEVELS) {
        const message = await page.evaluate(
          async ({ entry, text }) => {
            const loading = (await import(entry)).loadLevel(text, { name: "bad.xml" });
            return loading.then(String, (/** @type {Error} */ error) => error.message);
          },
          { entry, text },
        );
        assert.match(message, wanted);
      }
    }));

  it("bytes are read in their encoding, and text as it is", () =>
    visit(`${site}/blank.html`, async (page) => {
      for (const [source, wanted] of ENCODED_LEVELS) {
        const name = await page.evaluate(
          async ({ entry, source }) => {
            const given = typeof source === "string" ? source : Uint8Array.from(source);
            return (await import(entry)).loadLevel(given).then(
              (/** @type {import("ronda").Level} */ level) => level.first("level")?.text("name"),
              (/** @type {Error} */ error) => error.message,
            );
          },
          { entry, source },
        );
        assert.equal(name, wanted);
      }
    }));

  it("the manual's lines for a browser load the museum", () => {
    const code = sample("docs/guides/javascript.md", "fetch").replace('"ronda"', `"${entry}"`);
    write(`${GAME}/manual.js`, `${code}\nexport { level };`);
    return visit(`${site}/blank.html`, async (page) => {
      const count = async (/** @type {string} */ url) => (await import(url)).level.newWorld().count;
      assert.ok((await page.evaluate(count, `${site}/manual.js`)) > 0);
    });
  });

  it("the Phaser game shows the museum and its guards", () =>
    visit(`${site}/index.html`, async (page) => {
      await shows(page, "Keys: 0 of 2. Coins: 3.");
      await page.mouse.click(200, 640);
      await shows(page, "Coins: 2.");
      await page.screenshot({ path: join(BUILD, "tests/web/heist.png") });
      assert.ok((await pixelsOf(page, 0x4a6fd8)) > 6 * 100);
    }));

  it("the Phaser game can be won, started again and lost", () => {
    exported(write("corridor.ronda", CORRIDOR), `${GAME}/corridor.xml`);
    return visit(`${site}/index.html?level=corridor.xml`, async (page) => {
      await shows(page, "Keys: 0 of 1.");
      await page.keyboard.down("d");
      await shows(page, "The prize is yours.");
      await page.keyboard.up("d");
      await page.keyboard.down("r");
      await shows(page, "Keys: 0 of 1.");
      await page.keyboard.down("ArrowLeft");
      await shows(page, "Caught!");
    });
  });
});
