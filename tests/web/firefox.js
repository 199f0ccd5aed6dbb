/** Headless Firefox, driven through Marionette: Playwright drives only its own build of it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SCRATCH, write } from "./support.js";

/** @typedef {(command: string, parameters?: object) => Promise<any>} Ask */

const PREFERENCES = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "ui.prefersReducedMotion": 1,
  "ui.systemUsesDarkTheme": 0,
};

/** Each message is its length, a colon and JSON. @param {import("node:net").Socket} socket */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    if (!start || bytes.length < start + parseInt(bytes.toString("latin1", 0, start))) continue;
    yield JSON.parse(bytes.toString("utf8", start));
    bytes = Buffer.alloc(0);
  }
}

/** @param {import("node:stream").Readable} output */
async function portIn(output) {
  for await (const line of createInterface(output)) {
    const port = /Marionette.*Listening on port (\d+)/.exec(line)?.[1];
    if (port) return Number(port);
  }
  throw new Error("Firefox did not start");
}

/** Runs steps that send WebDriver's commands. @param {(ask: Ask) => Promise<void>} steps */
export async function inFirefox(steps) {
  const profile = join(SCRATCH, "firefox");
  mkdirSync(profile);
  const lines = Object.entries(PREFERENCES).map(([key, value]) => `user_pref("${key}", ${value});`);
  write("firefox/user.js", lines.join("\n"));
  const firefox = spawn("firefox-esr", ["--headless", "--marionette", "--profile", profile], {
    env: { ...process.env, HOME: profile },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(firefox, "close");
  try {
    const socket = connect(await portIn(firefox.stdout), "127.0.0.1");
    firefox.stdout.resume();
    const messages = messagesOf(socket);
    await messages.next();
    /** @type {Ask} */
    const ask = async (command, parameters = {}) => {
      const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) throw new Error(`${command}: ${error.message}`);
      return result?.value;
    };
    await ask("NewSession", { timeouts: { script: 90_000 } });
    await steps(ask).finally(() => socket.destroy());
  } finally {
    firefox.kill();
    await closed;
  }
}
