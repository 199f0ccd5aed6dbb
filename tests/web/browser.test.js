/** The package, the Phaser game and an exported page, in headless Chromium. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { describe, after, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { BAD_LEVELS, BUILD, ENCODED_LEVELS, MODULES, ROOT, SCRATCH } from "./support.js";
import { bossFight, example, exported, levelOf, manualSamples, run, write } from "./support.js";
import { ronda } from "./support.js";

/** @import {Page} from "playwright-core" */

cpSync(join(ROOT, "examples/phaser"), SCRATCH, {
  recursive: true,
  filter: (path) => !path.endsWith("node_modules"),
});
symlinkSync(MODULES, join(SCRATCH, "node_modules"));

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
  const body = await readFile(join(SCRATCH, pathname)).catch(() => null);
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(pathname)] ?? "text/plain",
  });
  response.end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${/** @type {{port: number}} */ (server.address()).port}`;

const browser = await chromium.launch({
  executablePath: run("sh", "-c", "command -v chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});

/**
 * Runs a test's steps on a page, which must report no error.
 * @param {string} url
 * @param {(page: Page, requests: string[]) => Promise<void>} steps
 */
async function visit(url, steps) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 } });
  /** @type {string[]} */
  const errors = [];
  /** @type {string[]} */
  const requests = [];
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  try {
    await page.goto(url);
    await steps(page, requests);
  } finally {
    await page.close();
    assert.deepEqual(errors, []);
  }
}

/** @param {Page} page @param {string | RegExp} text */
const shows = (page, text) => page.getByText(text).waitFor();

/**
 * How many pixels of the canvas have a colour.
 * @param {Page} page
 * @param {number} colour
 */
const pixelsOf = (page, colour) =>
  page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, colour) => {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const view = new DataView(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    let count = 0;
    for (let i = 0; i < view.byteLength; i += 4)
      count += Number(view.getUint32(i) >>> 8 === colour);
    return count;
  }, colour);

const CUT_WALL = 0x66738e;

/** A key to the right, the prize beyond it, and a sentry to the left. */
const CORRIDOR = levelOf(`
  <nodes><node id="sentry" x="-70" y="0" next="sentry" facing="0" spawn="true" sight-range="50"
               speed="400" damage="100"/></nodes>
  <intruder x="0" y="0" speed="120"/>
  <goals><goal id="key" x="30" y="0" on-reach="key"/><goal id="prize" x="90" y="0"/></goals>`);

describe("in Chromium", () => {
  after(async () => {
    await browser.close();
    server.close();
  });

  write("blank.html", '<link rel="icon" href="data:,">');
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
    write(
      "worker.js",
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
    exported(example("museum.ronda"), "museum.xml");
    const sample = manualSamples()[1].replace('"ronda"', `"${entry}"`);
    write("manual.js", `${sample}\nexport { level };`);
    return visit(`${site}/blank.html`, async (page) => {
      const count = async (/** @type {string} */ url) => (await import(url)).level.newWorld().count;
      assert.ok((await page.evaluate(count, `${site}/manual.js`)) > 0);
    });
  });

  it("the Phaser game shows the museum and its guards", () => {
    exported(example("museum.ronda"), "museum.xml");
    return visit(`${site}/index.html`, async (page) => {
      await shows(page, "Keys: 0 of 2. Coins: 3.");
      await page.mouse.click(200, 640);
      await shows(page, "Coins: 2.");
      await page.screenshot({ path: join(BUILD, "tests/web/heist.png") });
      assert.ok((await pixelsOf(page, 0x4a6fd8)) > 6 * 100);
    });
  });

  it("the Phaser game can be won, started again and lost", () => {
    exported(write("corridor.ronda", CORRIDOR), "corridor.xml");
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

  it("an exported page plays its level from the one file", () => {
    const url = pathToFileURL(exported(example("museum.ronda"), "museum.html", "--html")).href;
    return visit(url, async (page, requests) => {
      await page.getByRole("button", { name: "Pause" }).click();
      await page.getByLabel("Time").fill("3660");
      await shows(page, "1:01");
      await page.screenshot({ path: join(BUILD, "tests/web/page.png") });
      assert.ok((await pixelsOf(page, 0x3ccfc4)) > 6 * 100);
      await page.getByRole("button", { name: "Play", exact: true }).click();
      await shows(page, /^1:0[2-9]$/);
      assert.deepEqual(requests, [url]);
    });
  });

  it("an exported page shows models by storey, and follows the intruder up a ramp", () => {
    write("keep.obj", readFileSync(example("keep.obj"), "utf8"));
    const level = readFileSync(example("keep.ronda"), "utf8")
      .replace('<intruder x="4.5" y="26.5"', '<intruder x="21" y="19"')
      .replace(/<nodes>.*<\/nodes>/s, "")
      .replace(/<enemy-types>.*<\/enemy-types>/s, "");
    const path = exported(write("keep.ronda", level), "keep.html", "--html");
    return visit(pathToFileURL(path).href, async (page, requests) => {
      const chosen = (/** @type {string} */ name) =>
        page.locator("option:checked", { hasText: name }).waitFor({ state: "attached" });
      await page.getByRole("button", { name: "Play as Intruder" }).click();
      await shows(page, "Walk with WASD");
      await chosen("Storey 1");
      const walls = await pixelsOf(page, CUT_WALL);
      await page.keyboard.down("w");
      await chosen("Storey 2");
      await page.keyboard.up("w");
      await page.getByLabel("Storey").selectOption("Storey 3");
      await page.screenshot({ path: join(BUILD, "tests/web/storeys.png") });
      assert.ok(walls > 10_000 && (await pixelsOf(page, CUT_WALL)) < walls / 10);
      assert.equal(requests.length, 1);
    });
  });

  it("in an exported page, the intruder leaves the light, hides and crouches", () => {
    const level = `<level version="1" bounds="0,0 400,200" light="0.2" footsteps="40">
      <areas><area id="closet" points="0,0 60,0 60,200 0,200" hiding="true"/></areas>
      <intruder x="300" y="100" speed="240" throws="1"/><lamp x="300" y="80"/></level>`;
    const path = exported(write("night.ronda", level), "night.html", "--html");
    return visit(pathToFileURL(path).href, async (page) => {
      await page.getByRole("button", { name: "Play as Intruder" }).click();
      await page.locator('#light[value="1"]').waitFor();
      await shows(page, "To throw: 1");
      await page.keyboard.press("t");
      await page.keyboard.down("a");
      await shows(page, /^Hidden$/);
      await page.keyboard.press("c");
      await shows(page, "Hidden · Crouching");
      assert.equal(await page.locator("#light").getAttribute("value"), "0.2");
    });
  });

  it("in an exported side view, the intruder jumps a kerb and falls", () => {
    const level = `<level version="1" view="side" bounds="0,0 400,200">
      <walls><wall points="0,100 100,100 100,70"/></walls>
      <intruder x="50" y="50" speed="240"/></level>`;
    const path = exported(write("ledge.ronda", level), "ledge.html", "--html");
    return visit(pathToFileURL(path).href, async (page) => {
      await page.getByRole("button", { name: "Play as Intruder" }).click();
      await shows(page, "Space jumps");
      await page.keyboard.down("d");
      await page.keyboard.press("Space");
      await shows(page, "You have fallen out of the level.");
    });
  });

  it("in an exported page, names and notes stay text and the intruder can be played", () => {
    const words = `</title></li></script><!--<img src=x><b>"'&amp;`;
    const attribute = words.replace(/[<&"]/g, (c) => `&#${c.charCodeAt(0)};`);
    const level = CORRIDOR.replace("<level", `<level name="${attribute}" export="private/path.xml"`)
      .replace('"prize"', '"&lt;/script>&lt;b>"')
      .replace("</level>", `<notes><note x="0" y="20" text="${attribute}"/></notes></level>`);
    const path = exported(write("words.ronda", level), "words.html", "--html");
    return visit(pathToFileURL(path).href, async (page) => {
      await page.getByRole("button", { name: "Play as Intruder" }).click();
      assert.equal(await page.locator("h1").textContent(), words);
      assert.equal(await page.locator("#notes li").textContent(), words);
      assert.equal(await page.locator("img, b").count(), 0);
      assert.doesNotMatch(atob((await page.locator("#level").textContent()) ?? ""), /private/);
      await page.keyboard.down("a");
      await shows(page, "You are dead.");
      await page.screenshot({ path: join(BUILD, "tests/web/words.png") });
    });
  });
});
