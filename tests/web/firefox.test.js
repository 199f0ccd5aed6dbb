/** An exported page in Firefox: one short visit, through all that browsers do differently. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { inFirefox } from "./firefox.js";
import { HEIST, WALL, findColour, pageOf, plainPng } from "./pages.js";
import { write } from "./support.js";

/** In a page: waits until it shows some words. @param {string} words */
async function untilShown(words) {
  while (!document.body.innerText.includes(words)) await new Promise(requestAnimationFrame);
}

test("in Firefox, a page draws its level, and is zoomed, pinched, played and rewound", () =>
  inFirefox(async (ask) => {
    /** @type {(work: Function, ...args: unknown[]) => Promise<any>} */
    const evaluate = (work, ...args) =>
      ask("ExecuteScript", { script: `return (${work})(...arguments)`, args });
    /** @param {object[]} actions */
    const perform = (...actions) => ask("PerformActions", { actions });
    /** @param {string} id */
    const click = async (id) => {
      const element = await ask("FindElement", { using: "css selector", value: `#${id}` });
      await ask("ElementClick", { id: Object.values(element)[0] });
    };
    /** @type {(type: string, value: string) => Promise<void>} */
    const key = (type, value) => perform({ type: "key", id: "keys", actions: [{ type, value }] });
    /** @type {(from: number, to: number) => object} */
    const finger = (from, to) => ({
      type: "pointer",
      id: `finger at ${from}`,
      parameters: { pointerType: "touch" },
      actions: [
        { type: "pointerMove", x: from, y: 300 },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", x: to, y: 300 },
        { type: "pointerUp", button: 0 },
      ],
    });
    const width = async () => (await evaluate(findColour, WALL)).width;

    write("art.png", plainPng(0x804020));
    const art = '<backdrop x="0" y="150" image="art.png" scale="6" opacity="1"/></level>';
    await ask("Navigate", { url: pageOf(HEIST.replace("</level>", art)) });
    await evaluate(untilShown, "Reach “prize” unseen.");
    assert.ok((await evaluate(findColour, 0x804020)).count > 5000);

    await ask("Navigate", { url: pageOf(HEIST) });
    await evaluate(untilShown, "Reach “prize” unseen.");
    const whole = await width();
    await perform(finger(400, 300), finger(600, 700));
    assert.ok(Math.abs((await width()) / whole - 2) < 0.1);
    await click("fit");
    const scroll = { type: "scroll", x: 500, y: 300, deltaX: 0, deltaY: 200 };
    await perform({ type: "wheel", id: "wheel", actions: [scroll] });
    assert.ok((await width()) < 0.8 * whole);

    await click("join");
    await click("restart");
    await key("keyDown", "d");
    await evaluate(untilShown, "You reached “prize”");
    await key("keyUp", "d");
    await key("keyDown", "j");
    await evaluate(untilShown, "Move to play on.");
  }));
