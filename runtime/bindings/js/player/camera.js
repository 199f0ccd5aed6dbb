/** Which part of the level the canvas shows: all of it, until someone pans or zooms. */

/** @import {Level, Vector} from "../src/common.js" */

const MARGIN = 12; // Pixels.

export class Camera {
  zoom = 1; // Times the scale that fits the level.
  /** @type {Vector | null} In the level's units. */
  pointer = null;

  /** @param {HTMLCanvasElement} canvas @param {Level["bounds"]} bounds */
  constructor(canvas, { least, most }) {
    this.canvas = canvas;
    this.size = { x: most.x - least.x, y: most.y - least.y };
    this.centre = { x: (least.x + most.x) / 2, y: (least.y + most.y) / 2 };
    canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onwheel = (event) => this.#scroll(event);
  }

  /** Pixels for each of the level's units. */
  get scale() {
    const room = (/** @type {number} */ pixels) => Math.max(pixels - 2 * MARGIN, 1);
    const { clientWidth, clientHeight } = this.canvas;
    return this.zoom * Math.min(room(clientWidth) / this.size.x, room(clientHeight) / this.size.y);
  }

  /** @param {number} x @param {number} y Pixels from the canvas's corner. */
  toLevel(x, y) {
    const { canvas, centre, scale } = this;
    return {
      x: centre.x + (x - canvas.clientWidth / 2) / scale,
      y: centre.y + (y - canvas.clientHeight / 2) / scale,
    };
  }

  /**
   * Keeps a place of the level under the pointer.
   * @param {Vector} place
   * @param {MouseEvent} event
   */
  #pin(place, { offsetX, offsetY }) {
    const under = this.toLevel(offsetX, offsetY);
    this.centre = { x: this.centre.x + place.x - under.x, y: this.centre.y + place.y - under.y };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { offsetX, offsetY, movementX, movementY } = event;
    if (event.buttons) this.#pin(this.toLevel(offsetX - movementX, offsetY - movementY), event);
    this.pointer = this.toLevel(offsetX, offsetY);
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    event.preventDefault();
    const place = this.toLevel(event.offsetX, event.offsetY);
    this.zoom = Math.min(Math.max(this.zoom * 2 ** (-event.deltaY / 400), 0.5), 1000);
    this.#pin(place, event);
  }

  /** Clears the canvas, and gives a pen that works in the level's units. */
  begin() {
    const { canvas } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const corner = this.toLevel(0, 0);
    pen.scale(this.scale * devicePixelRatio, this.scale * devicePixelRatio);
    pen.translate(-corner.x, -corner.y);
    pen.lineJoin = pen.lineCap = "round";
    return pen;
  }
}
