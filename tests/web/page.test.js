/** Exported pages in Chromium, with a mouse, keys and fingers. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { browser, pixelsOf, shows, visit } from "./chromium.js";
import { HEIST, INTRUDER, WALL, findColour, pageOf, plainPng, pngOf } from "./pages.js";
import { BUILD, SCRATCH, example, write } from "./support.js";

/** @import {BrowserContextOptions, Page} from "playwright-core" */

/** @type {BrowserContextOptions} Such a page begins paused. */
const DESK = { reducedMotion: "reduce", viewport: { width: 800, height: 500 } };
const PHONE = { ...DESK, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const OUTLINE = 4; // Pixels of a block's width that its edges cover.
const CUT_WALL = 0x8590a8;
const FIRST_ROUTE = 0x0f9394;

const NIGHT = `<level version="1" bounds="0,0 400,200" light="0.2" footsteps="40">
  <areas><area id="closet" points="0,0 200,0 200,200 0,200" hiding="true"/></areas>
  <nodes><node id="sentry" x="390" y="190" next="sentry" spawn="true" sight-range="1"/></nodes>
  <intruder x="300" y="100" speed="240" throws="2" throw-noise="400"/>
  <lamp x="300" y="80"/></level>`;

const LEDGE = `<level version="1" view="side" bounds="0,0 400,200">
  <walls><wall points="0,100 100,100 100,70"/></walls>
  <intruder x="50" y="50" speed="240"/></level>`;

/** @type {(url: string, steps: Parameters<typeof visit>[1], device?: object) => Promise<void>} */
const open = (url, steps, device = DESK) =>
  visit(
    url,
    (page, requests) => shows(page, /^\d+:\d\d$/).then(() => steps(page, requests)),
    device,
  );

/** @param {Page} page @param {string} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page @param {string} selector */
async function boxOf(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box);
  return { ...box, middle: [box.x + box.width / 2, box.y + box.height / 2] };
}

/** @param {Page} page */
const block = (page) => page.evaluate(findColour, WALL);

/** Once that is painted. @param {Page} page */
const tickOf = async (page) => (await block(page)) && Number(await page.inputValue("#scrub"));

/** @param {number} given @param {number} wanted @param {number} slack */
const assertNear = (given, wanted, slack) =>
  assert.ok(Math.abs(given - wanted) <= slack, `${given} is not near ${wanted}`);

/** Gives a function that sends the browser real touches. @param {Page} page */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  /** @type {(phase: "Start" | "Move" | "End", ...places: number[][]) => Promise<unknown>} */
  return (phase, ...places) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${phase}`,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
}

/** In a page: the words of the next frame on the canvas, with their boxes. */
async function wordsDrawn() {
  /** @type {{text: string, x: number, y: number, width: number}[]} */
  const words = [];
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.querySelector("canvas")?.getContext("2d")
  );
  pen.fillText = (text, x, y) => words.push({ text, x, y, width: pen.measureText(text).width });
  dispatchEvent(new Event("input"));
  await new Promise(requestAnimationFrame);
  return [...words];
}

/** All that a page carries, decoded. @param {string} url */
function contentsOf(url) {
  const page = readFileSync(fileURLToPath(url), "utf8");
  const scripts = [...page.matchAll(/<script \w+="(\w+)" type="text\/plain">([^<]*)/g)];
  const parts = scripts.map(([, name, text]) => ({ name, bytes: Buffer.from(text, "base64") }));
  const pictures = parts.filter(({ name }) => name === "picture").map(({ bytes }) => bytes);
  return { pictures, text: page + parts.map(({ bytes }) => bytes.toString("latin1")).join() };
}

describe("an exported page", () => {
  after(() => browser.close());

  it("plays the museum from one file, with no label over another, and then its route", () => {
    const url = pageOf(readFileSync(example("museum.ronda"), "utf8"));
    return open(url, async (page, requests) => {
      await page.getByLabel("Time").fill("3660");
      await shows(page, "1:01");
      await page.screenshot({ path: join(BUILD, "tests/web/page.png") });
      for (const key of ["0", "+", "+"]) {
        await page.keyboard.press(key);
        await block(page);
        const words = await page.evaluate(wordsDrawn);
        assert.ok(words.length > 5);
        for (const a of words) {
          const over = words.filter(
            (b) => Math.abs(a.y - b.y) < 12 && a.x < b.x + b.width && b.x < a.x + a.width,
          );
          assert.deepEqual(over, [a]);
        }
      }
      await button(page, "Legend").click();
      await shows(page, "Hiding place");
      assert.equal(await page.getByText("Ladder").count(), 0);
      await button(page, "Watch It").click();
      await page.getByLabel("Time").press("End");
      await shows(page, /^The intruder reached “diamond” in \d:\d\d, unseen\.$/);
      assert.deepEqual(requests, [url]);
    });
  });

  it("is panned and zoomed by mouse, keys and buttons, and brought back", () =>
    open(pageOf(HEIST), async (page) => {
      const whole = await block(page);
      await page.mouse.move(300, 300);
      await page.mouse.down();
      await page.mouse.move(350, 330);
      await page.mouse.up();
      assertNear((await block(page)).left, whole.left + 50, 1);
      await page.keyboard.press("ArrowRight");
      assertNear((await block(page)).left, whole.left - 10, 1);
      await page.keyboard.press("-");
      assertNear((await block(page)).width, whole.width / 1.5, 3);
      await button(page, "Zoom In").click();
      assertNear((await block(page)).width, whole.width, 1);
      await button(page, "Show the Whole Level").click();
      assert.deepEqual(await block(page), whole);
    }));

  it("keeps what is under two fingers there, and stops the clock under one", () =>
    open(
      pageOf(HEIST),
      async (page) => {
        const touch = await fingersOn(page);
        const whole = await block(page);
        await touch("Start", [130, 300], [230, 300]);
        await touch("Move", [170, 330], [270, 330]);
        const moved = await block(page);
        assertNear(moved.left, whole.left + 40, 1);
        assertNear(moved.top, whole.top + 30, 1);
        await touch("Move", [120, 330], [320, 330]);
        await touch("End");
        assertNear((await block(page)).width + OUTLINE, 2 * (whole.width + OUTLINE), 2);

        const slider = await boxOf(page, "#scrub");
        assert.ok(slider.width > 250);
        await button(page, "Play").tap();
        await touch("Start", slider.middle);
        await touch("Move", [slider.middle[0] + 30, slider.middle[1]]);
        const held = await tickOf(page);
        assert.ok(held > 3600);
        const clock = await page.textContent("#clock");
        await page.waitForTimeout(1100);
        assert.equal(await page.textContent("#clock"), clock);
        await touch("End");
        await page.getByText(String(clock)).waitFor({ state: "detached" });
      },
      PHONE,
    ));

  it("has a slider that keeps its scale past two minutes, and keys that rewind in play", () =>
    open(pageOf(HEIST), async (page) => {
      await page.getByLabel("Time").fill("7200");
      await shows(page, "2:00");
      await page.keyboard.press("l");
      await shows(page, "2:02");
      const { x, width, middle } = await boxOf(page, "#scrub");
      await page.mouse.move(middle[0], middle[1]);
      await page.mouse.down();
      for (const share of [0.49, 0.45, 0.4]) {
        await page.mouse.move(x + share * width, middle[1]);
        assertNear(await tickOf(page), share * 14_400, 200);
      }
      await page.mouse.up();
      const before = await tickOf(page);
      for (const key of ["PageDown", "ArrowLeft", "j"]) await page.getByLabel("Time").press(key);
      assert.equal(await tickOf(page), before - 13 * 60);
      await page.getByLabel("Speed").selectOption("0.25");
      await button(page, "Play").click();
      await page.getByLabel("Time").press("PageDown");
      assert.ok((await tickOf(page)) < before - 13 * 60);
    }));

  it("tells the aim, who saw the intruder and how it ended, and lets one go back", () =>
    open(pageOf(HEIST), async (page) => {
      await shows(page, "Reach “prize” unseen. Keys: 0 of 1.");
      await button(page, "Play as Intruder").click();
      await button(page, "Pause").click();
      await button(page, "Restart").click();
      assert.ok((await pixelsOf(page, INTRUDER)) > 100);
      await page.getByLabel("Time").click();
      await page.keyboard.down("ArrowLeft");
      await shows(page, /^You were seen by \w+ 1\.$/);
      await shows(page, "You are dead.");
      await page.keyboard.up("ArrowLeft");
      await button(page, "Go Back 5 s").click();
      await page.keyboard.press("r");
      await page.keyboard.down("d");
      await shows(page, /^You reached “prize” in 0:0\d, unseen\.$/);
      await shows(page, "The door “grille” opened.");
      await shows(page, "Keys: 1 of 1.");
      await page.keyboard.up("d");
      const end = await tickOf(page);
      await page.getByLabel("Time").fill("0");
      await shows(page, "Keys: 0 of 1.");
      await button(page, "Play").click();
      await shows(page, "You reached “prize”");
      assert.equal(await tickOf(page), end);
    }));

  it("tells of waves and of what falls", () => {
    const level = `<level version="1"><enemy-types><enemy-type id="ram" speed="200" damage="99"/>
      </enemy-types><nodes><node id="a" x="0" y="0" next="b"/><node id="b" x="90" y="0"/></nodes>
      <structures><structure id="gate" x="100" y="0" health="10"/></structures>
      <waves><wave id="raid" delay="0.5"><squad enemy="ram" from="a"/></wave></waves></level>`;
    return open(pageOf(level), async (page) => {
      await shows(page, "Defend “gate”. Waves: 0 of 1.");
      await page.getByLabel("Time").fill("200");
      await shows(page, "Wave 1 of 1, “raid”, has begun.");
      await shows(page, "“gate” has fallen.");
      await page.getByLabel("Time").fill("10");
      await page.getByText("has begun").waitFor({ state: "detached" });
    });
  });

  it("does not ask for stealth where the analysis proves that there is no way", () =>
    open(pageOf(HEIST.replace('sight-range="70"', 'sight-range="400"')), async (page) => {
      await shows(page, "Reach “prize”. Keys: 0 of 1.");
      assert.match(String(await page.textContent("#verdict")), /proved that there is no way/);
    }));

  it("counts goals in order only in their turn", () => {
    const level = `<level version="1"><intruder x="0" y="0" speed="200" goals-in-order="true"/>
      <goals><goal id="far" x="120" y="0"/><goal id="near" x="60" y="0"/></goals></level>`;
    return open(pageOf(level, "--no-route"), async (page) => {
      await shows(page, "Reach “far”, then “near” unseen.");
      await button(page, "Play as Intruder").click();
      await page.keyboard.down("d");
      await shows(page, "Reach “near” unseen.");
      await page.keyboard.up("d");
      await page.keyboard.down("a");
      await shows(page, "You reached “near” in");
    });
  });

  it("lets the intruder strike, shoot and throw a grenade", () => {
    const waves = [..."efg"].map(
      (key) => `<wave id="${key}" cue="cleared"><squad enemy="dummy" from="a"/></wave>`,
    );
    const level = `<level version="1" bounds="-99,-99 99,99"><intruder x="0" y="0"/>
      <enemy-types><enemy-type id="dummy" health="10" moves="none" damage="0"/></enemy-types>
      <nodes><node id="a" x="24" y="0" next="a"/></nodes><waves>${waves.join("")}</waves></level>`;
    return open(pageOf(level), async (page) => {
      await button(page, "Play as Intruder").click();
      for (const key of "efg") {
        await shows(page, `“${key}”, has begun.`);
        await page.keyboard.press(key);
        await shows(page, `“${key}”, is over.`);
      }
    });
  });

  it("lets the intruder throw, leave the light, hide and crouch, by keys", () =>
    open(pageOf(NIGHT), async (page) => {
      await button(page, "Play as Intruder").click();
      await page.locator('#light[value="1"]').waitFor();
      await page.mouse.move(700, 200);
      await page.keyboard.press("t");
      await shows(page, "Throw (1)");
      await shows(page, "sentry heard something.");
      await page.keyboard.down("a");
      await shows(page, /^Hidden$/);
      await page.keyboard.press("c");
      await shows(page, "Hidden · Crouching");
      await page.locator('#light[value="0.2"]').waitFor();
    }));

  it("lets it do the same by touch, with a thumb on the stick", () =>
    open(
      pageOf(NIGHT),
      async (page) => {
        const touch = await fingersOn(page);
        await button(page, "Play as Intruder").tap();
        await button(page, "Throw").tap();
        await page.touchscreen.tap(250, 250);
        await shows(page, "sentry heard something.");
        const [x, y] = (await boxOf(page, "#stick")).middle;
        await touch("Start", [x - 50, y]);
        await shows(page, /^Hidden$/);
        await touch("Start", [x - 50, y], (await boxOf(page, "#crouch")).middle);
        await shows(page, "Hidden · Crouching");
      },
      PHONE,
    ));

  it("keeps a whole level clear of the stick and the buttons on a phone", () =>
    open(
      pageOf(`<level version="1" bounds="0,0 200,300"><intruder x="20" y="20" radius="16"/>
        <walls><wall points="100,270 190,270 190,295 100,295" closed="true"/></walls></level>`),
      async (page) => {
        await button(page, "Play as Intruder").tap();
        await page.locator("#pad").waitFor();
        const [canvas, pad] = [await boxOf(page, "#canvas"), await boxOf(page, "#pad")];
        const { count, top } = await block(page);
        assert.ok(count > 0 && canvas.y + top < pad.y, `${count} pixels, from ${top}`);
      },
      PHONE,
    ));

  it("tells of a camera's notice, and of a switch's lamp", () => {
    const level = `<level version="1" bounds="0,0 400,200">
      <areas><area id="lever" points="130,90 150,90 150,110 130,110" on-enter="off"/></areas>
      <nodes><node id="eye" x="390" y="100" next="eye" spawn="true" moves="none" facing="180"
                   sight-range="200" damage="0"/></nodes>
      <intruder x="100" y="100" speed="90"/><lamp x="20" y="20" douse-on="off"/></level>`;
    return open(pageOf(level), async (page) => {
      await button(page, "Play as Intruder").click();
      await page.keyboard.down("d");
      await shows(page, "A lamp went out.");
      await shows(page, "You were seen by eye.");
    });
  });

  it("lets it jump a kerb and fall in a side view, by keys and by touch", () =>
    open(
      pageOf(LEDGE),
      async (page) => {
        await button(page, "Play as Intruder").tap();
        await page.keyboard.down("d");
        await shows(page, "0:01");
        await page.keyboard.press("Space");
        await shows(page, "You have fallen out of the level.");
        await page.keyboard.up("d");
        await button(page, "Start Again").tap();
        const touch = await fingersOn(page);
        const [x, y] = (await boxOf(page, "#stick")).middle;
        await touch("Start", [x + 50, y]);
        await shows(page, "0:01");
        await touch("Start", [x + 50, y], (await boxOf(page, "#jump")).middle);
        await shows(page, "You have fallen out of the level.");
      },
      { ...PHONE, viewport: { width: 640, height: 360 } },
    ));

  it("shows other layers faintly, and crosses to them", () => {
    const level = `<level version="1" bounds="0,0 400,200"><layers><layer id="roof"/></layers>
      <gaps><gap points="100,100 150,100" to-layer="roof"/></gaps>
      <nodes><node id="a" x="50" y="30" next="b" layer="roof" spawn="true" sight-range="1"/>
      <node id="b" x="350" y="30" next="a" layer="roof"/></nodes>
      <intruder x="100" y="100"/></level>`;
    return open(pageOf(level), async (page) => {
      const faint = await pixelsOf(page, 0xc0e0de);
      assert.equal(await pixelsOf(page, FIRST_ROUTE), 0);
      await button(page, "Play as Intruder").click();
      await page.locator("#cross:enabled").waitFor();
      await page.keyboard.press("x");
      await page.locator("option:checked", { hasText: "roof" }).waitFor({ state: "attached" });
      assert.ok(faint > 300 && (await pixelsOf(page, FIRST_ROUTE)) > 300, `${faint} are faint`);
    });
  });

  it("shows models by storey, and follows the intruder up a ramp", () => {
    write("keep.obj", readFileSync(example("keep.obj"), "utf8"));
    const level = readFileSync(example("keep.ronda"), "utf8")
      .replace('<intruder x="4.5" y="26.5"', '<intruder x="21" y="19"')
      .replace(/<nodes>.*<\/nodes>/s, "")
      .replace(/<enemy-types>.*<\/enemy-types>/s, "");
    return open(pageOf(level, "--no-route"), async (page, requests) => {
      const chosen = (/** @type {string} */ name) =>
        page.locator("option:checked", { hasText: name }).waitFor({ state: "attached" });
      await button(page, "Play as Intruder").click();
      await chosen("Storey 1");
      const walls = await pixelsOf(page, CUT_WALL);
      await page.keyboard.down("w");
      await chosen("Storey 2");
      await page.keyboard.up("w");
      await page.getByLabel("Storey").selectOption("Storey 3");
      assert.ok(walls > 5000 && (await pixelsOf(page, CUT_WALL)) < walls / 10);
      assert.equal(await page.textContent("#verdict"), "");
      assert.equal(requests.length, 1);
    });
  });

  it("carries the pictures that the canvas shows, and nothing else of any file", () => {
    write("private-art.png", Buffer.concat([plainPng(0x804020), Buffer.from("private")]));
    write("private-face.png", plainPng(0x20c040));
    write("private-unshown.png", plainPng(0x000001));
    write("private.txt", "private");
    const level = `<level version="1" bounds="0,0 400,200" export="private.xml"><!-- private -->
      <enemy-types><enemy-type id="guard-dog" radius="20" picture="private-face.png"/>
      <enemy-type id="unused" picture="private-unshown.png"/></enemy-types>
      <nodes><node id="kemo1" x="300" y="100" next="kemo1" spawn="true" enemy="guard-dog"/></nodes>
      <backdrop x="0" y="0" image="${SCRATCH}/private-art.png" scale="10" opacity="1"/>
      <backdrop x="90" y="0" image="private-art.png"/><backdrop x="0" y="0" image="private.txt"/>
      <backdrop x="0" y="0" image="private-unshown.png" opacity="0"/></level>`;
    const url = pageOf(level);
    const { pictures, text } = contentsOf(url);
    assert.equal(pictures.length, 2);
    assert.ok(!text.includes("private") && !text.includes(SCRATCH));
    const words = ["export", "page.ronda", "-o", "page.html"];
    const { stderr } = spawnSync(join(BUILD, "editor/cli/ronda"), words, { cwd: SCRATCH });
    assert.match(String(stderr), /^page.ronda:6: warning: The backdrop .*private.txt.* cannot be/);
    return open(url, async (page) => {
      assert.ok((await pixelsOf(page, 0x804020)) > 10_000);
      assert.ok((await pixelsOf(page, 0x20c040)) > 2000);
      assert.ok((await page.evaluate(wordsDrawn)).some(({ text }) => text === "Guard Dog 1"));
    });
  });

  it("shrinks pictures to 4,096 pixels a side and 8 MiB in all", () => {
    write("wide.png", plainPng(0x804020, 4097));
    write("noise.png", pngOf(1700, 1700, randomFillSync));
    const backdrops = ["wide", "noise"].map(
      (name) => `<backdrop x="0" y="0" image="${name}.png"/>`,
    );
    const [wide, noise] = contentsOf(
      pageOf(`<level version="1">${backdrops.join("")}</level>`),
    ).pictures;
    assert.equal(wide.readUInt32BE(16), 4096);
    assert.ok(noise.readUInt32BE(16) > 1000 && wide.length + noise.length <= 8 << 20);
  });

  it("keeps names and notes as text", () => {
    const words = `</title></li></script><!--<img src=x><b>"'&amp;`;
    const attribute = words.replace(/[<&"]/g, (c) => `&#${c.charCodeAt(0)};`);
    const level = HEIST.replace("<level", `<level name="${attribute}"`)
      .replace('"prize"', '"&lt;/script>&lt;b>"')
      .replace("</level>", `<notes><note x="0" y="20" text="${attribute}"/></notes></level>`);
    return open(pageOf(level), async (page) => {
      await shows(page, "Reach “</script><b>” unseen.");
      assert.equal(await page.locator("h1").textContent(), words);
      assert.equal(await page.locator("#notes li").textContent(), words);
      assert.equal(await page.locator("img, b").count(), 0);
    });
  });
});
