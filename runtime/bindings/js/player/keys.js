/** The keyboard. Keys work wherever the focus is, but for those that a focused control needs. */
import { TICKS_PER_SECOND } from "../src/common.js";
import { part } from "./markup.js";

/** @import {Player} from "./main.js" */

const PAN = 60; // Pixels.
export const ZOOM_STEP = 1.5;

/** @type {Record<string, number[]>} */
const WAYS = {
  ...{ KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0] },
  ...{ ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] },
};

/** Seconds, on the slider. @type {Record<string, number>} */
const SLIDES = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

export class Keys {
  /** @type {Set<string>} */
  #held = new Set();
  /** Whether the focus was last moved by a pointer. One who tabs to a control means to work it. */
  #pointed = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    addEventListener("pointerdown", () => (this.#pointed = true));
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    addEventListener("keydown", (event) => {
      if (event.key === "Tab") this.#pointed = false;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#steer(event) || this.#slide(event) || this.#command(event)) event.preventDefault();
    });
  }

  /** Where the keys that are down point. */
  get way() {
    const ways = [...this.#held].map((code) => WAYS[code]);
    const [x, y] = [0, 1].map((axis) => Math.sign(ways.reduce((sum, way) => sum + way[axis], 0)));
    return { x, y };
  }

  /** @param {KeyboardEvent} event */
  #isForControl({ code, target }) {
    const isControl = target instanceof Element && target.matches("button, select, input, aside");
    return isControl && /^(Arrow|Space)/.test(code);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { player } = this;
    if (player.role !== "play" || (this.#isForControl(event) && !this.#pointed)) return false;
    const { deed } = player.pad.deeds.find(({ code }) => code === event.code) ?? {};
    const walks = event.code in WAYS && !event.shiftKey;
    if (!deed && !walks) return false;
    part("canvas").focus();
    if (walks) this.#held.add(event.code);
    if (event.repeat) return true;
    if (deed) player.ask(deed);
    else player.resume();
    return true;
  }

  /** @param {KeyboardEvent} event */
  #slide({ key, target }) {
    const slides = target === part("scrub") && key in SLIDES;
    if (slides) this.player.skip(SLIDES[key] * TICKS_PER_SECOND);
    return slides;
  }

  /** @param {KeyboardEvent} event */
  #command(event) {
    const { player } = this;
    const { camera } = player;
    const { code, key, target } = event;
    const isButton = target instanceof HTMLButtonElement;
    if (this.#isForControl(event) && !(isButton && code !== "Space")) return false;
    if (code in WAYS) {
      const [x, y] = WAYS[code];
      camera.move({ x: PAN * x, y: PAN * y }, { x: 0, y: 0 });
      return true;
    }
    /** @type {Record<string, () => void>} */
    const commands = {
      "+": () => camera.zoom(ZOOM_STEP),
      "=": () => camera.zoom(ZOOM_STEP),
      "-": () => camera.zoom(1 / ZOOM_STEP),
      0: () => camera.fit(),
      " ": () => player.toggle(),
      k: () => player.toggle(),
      j: () => player.skip(-2 * TICKS_PER_SECOND),
      l: () => player.skip(2 * TICKS_PER_SECOND),
      r: () => player.begin(player.role),
      escape: () => player.escape(),
    };
    const command = commands[key.toLowerCase()];
    command?.();
    return Boolean(command);
  }
}
