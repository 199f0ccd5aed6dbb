/** Headless Chromium, which can reach nothing but this machine. */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findColour } from "./pages.js";
import { run } from "./support.js";

/** @import {BrowserContextOptions, Page} from "playwright-core" */

export const browser = await chromium.launch({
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
 * @param {BrowserContextOptions} [device]
 */
export async function visit(url, steps, device) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 }, ...device });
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
export const shows = (page, text) => page.getByText(text).waitFor();

/** @param {Page} page @param {number} colour */
export const pixelsOf = async (page, colour) => (await page.evaluate(findColour, colour)).count;
