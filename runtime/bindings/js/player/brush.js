/** Drawing shapes in the level's units, with lines and letters that keep their size in pixels. */

/** @import {Vector} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */

/** @param {Vector} from @param {number} degrees @param {number} length */
export function toward({ x, y }, degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

/** @param {Vector} centre @param {number} radius @param {number} [share] Of a whole turn. */
export function circle({ x, y }, radius, share = 1) {
  const path = new Path2D();
  path.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  return path;
}

/** @param {Path2D} path @param {Vector[]} points @param {boolean} [closed] */
export function trace(path, points, closed = false) {
  points.forEach(({ x, y }, i) => (i ? path.lineTo(x, y) : path.moveTo(x, y)));
  if (closed) path.closePath();
  return path;
}

export class Brush {
  /** It clears the canvas. @param {Camera} camera */
  constructor(camera) {
    this.pen = camera.begin();
    this.pixel = 1 / camera.scale; // In the level's units.
  }

  /** @param {Path2D} path @param {string} colour */
  fill(path, colour) {
    this.pen.fillStyle = colour;
    this.pen.fill(path);
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} pixels
   * @param {number[]} [dashes] In pixels too.
   */
  stroke(path, colour, pixels, dashes = []) {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = pixels * this.pixel;
    this.pen.setLineDash(dashes.map((length) => length * this.pixel));
    this.pen.stroke(path);
  }

  /**
   * Runs a painter with a place as the origin, in pixels.
   * @param {Vector} place
   * @param {() => void} paint
   */
  at({ x, y }, paint) {
    this.pen.save();
    this.pen.transform(this.pixel, 0, 0, this.pixel, x, y);
    this.pen.font = "12px system-ui, sans-serif";
    paint();
    this.pen.restore();
  }

  /**
   * A small picture, from an SVG path in pixels about its middle.
   * @param {Vector} place
   * @param {string} path
   * @param {string} colour
   * @param {{turn?: number, solid?: boolean}} [how] The turn is in degrees.
   */
  glyph(place, path, colour, { turn = 0, solid = false } = {}) {
    this.at(place, () => {
      const { pen } = this;
      pen.rotate((turn * Math.PI) / 180);
      pen.strokeStyle = pen.fillStyle = colour;
      pen.lineWidth = 1.75;
      pen.setLineDash([]);
      if (solid) pen.fill(new Path2D(path));
      else pen.stroke(new Path2D(path));
    });
  }

  /** @param {Vector} place @param {number} radius @param {string | null} text */
  label({ x, y }, radius, text) {
    this.at({ x, y: y + radius }, () => {
      this.pen.textAlign = "center";
      this.pen.fillStyle = "#c5cddc";
      this.pen.fillText(text ?? "", 0, 16);
    });
  }

  /**
   * A ring that shows a share, unless it is whole or none.
   * @param {Vector} place
   * @param {number} radius
   * @param {number} share
   * @param {string} colour
   */
  gauge(place, radius, share, colour) {
    if (share > 0 && share < 1) this.stroke(circle(place, radius, share), colour, 2.5);
  }
}
