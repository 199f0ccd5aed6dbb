/** Loads the level, then starts Phaser. `?level=FILE` plays another export. */
import * as Phaser from "phaser";
import { loadLevel } from "ronda";
import { Heist } from "./heist.js";
import { HeistScene } from "./scene.js";

const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const name = new URLSearchParams(location.search).get("level") ?? "museum.xml";

try {
  const response = await fetch(`./${name}`);
  if (!response.ok) throw new Error(`${name} is missing; write it with “ronda export”`);
  const level = await loadLevel(await response.arrayBuffer(), { name });
  new Phaser.Game({
    type: Phaser.CANVAS,
    parent: "game",
    backgroundColor: "#0b0d14",
    banner: false,
    audio: { noAudio: true },
    scale: { mode: Phaser.Scale.RESIZE },
    scene: new HeistScene(new Heist(level), status),
  });
} catch (error) {
  status.textContent = error instanceof Error ? error.message : String(error);
}
