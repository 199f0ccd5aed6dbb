/** What pointers do on the canvas: drag, pinch, scroll, point and tap. */
import { apart, mix } from "./pen.js";

/** @import {Vector} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */

const TAP_SLACK = 8; // Pixels.
const SCROLL_PIXELS = [1, 32, 400]; // For each of a wheel's units.

export class Gestures {
  /** @type {Vector | null} The pixel that the mouse is over, or that was last tapped. */
  pointer = null;
  /** @type {Map<number, Vector>} */
  #down = new Map();
  /** @type {Vector | null} Where a press began that may still be a tap. */
  #press = null;

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera @param {() => void} tapped */
  constructor(canvas, camera, tapped) {
    this.camera = camera;
    const pixelOf = (/** @type {MouseEvent} */ { clientX, clientY }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    canvas.onpointerdown = (event) => {
      if (event.button > 1) return;
      canvas.setPointerCapture(event.pointerId);
      this.#press = this.#down.size ? null : pixelOf(event);
      this.#down.set(event.pointerId, pixelOf(event));
    };
    canvas.onpointermove = (event) => {
      if (event.pointerType !== "touch") this.pointer = pixelOf(event);
      if (this.#down.has(event.pointerId)) this.#drag(event.pointerId, pixelOf(event));
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (!this.#down.delete(event.pointerId) || !this.#press || event.type !== "pointerup") return;
      this.pointer = this.#press;
      tapped();
    };
    canvas.onpointerleave = (event) => event.pointerType === "touch" || (this.pointer = null);
    canvas.onwheel = (event) => {
      event.preventDefault();
      const pixels = SCROLL_PIXELS[event.deltaMode] * event.deltaY;
      const pinches = event.ctrlKey && Math.abs(pixels) < 50; // So a touchpad tells of a pinch.
      camera.move(pixelOf(event), pixelOf(event), 2 ** (-pixels / (pinches ? 70 : 400)));
    };
  }

  /** What is under each of two fingers stays there. @param {number} id @param {Vector} to */
  #drag(id, to) {
    if (this.#press && apart(this.#press, to) < TAP_SLACK) return;
    this.#press = null;
    const before = [...this.#down.values()];
    const after = [...this.#down.set(id, to).values()];
    const middle = (/** @type {Vector[]} */ [a, b = a]) => mix(a, b, 0.5);
    const spread = (/** @type {Vector[]} */ [a, b = a]) => Math.max(apart(a, b), 1);
    this.camera.move(middle(before), middle(after), spread(after) / spread(before));
  }
}
