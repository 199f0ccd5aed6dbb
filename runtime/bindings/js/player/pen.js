/** What painters draw with: the shapes of the editor's pen, in the page's pixels. */

/** @import {Vector} from "../src/common.js" */
/** @import {Chart, Ink} from "./chart.js" */

const HALO = 1.25; // Pixels, to each side.
const FONT = "12px Cantarell, system-ui, sans-serif";

/** @param {Vector} from @param {number} degrees @param {number} length */
export function toward({ x, y }, degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

/** @param {Vector} a @param {Vector} b */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** In degrees. @param {Vector} from @param {Vector} to */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @param {Vector} a @param {Vector} b @param {number} share */
export const mix = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Red, green, blue and opacity, up to 255. @param {string} colour */
export const channels = (colour) => [1, 3, 5, 7].map((i) => parseInt(colour.slice(i, i + 2), 16));

/** The same colour with a share of its opacity. @param {string} colour @param {number} share */
export function fade(colour, share) {
  const opacity = clamp(Math.round(parseInt(colour.slice(7), 16) * share), 0, 255);
  return colour.slice(0, 7) + opacity.toString(16).padStart(2, "0");
}

export class Pen {
  scale = 1; // Pixels for each of the level's units.
  size = 1; // Of nodes and arrows.
  overArt = false;
  /** While set, only halos are painted. The same shapes, painted over them, read on any art. */
  halo = false;

  /**
   * It gives the canvas its size, and clears it.
   * @param {HTMLCanvasElement} canvas
   * @param {{width: number, height: number}} size
   * @param {Chart} chart
   * @param {boolean} dark
   */
  constructor(canvas, { width, height }, chart, dark) {
    const [columns, rows] = [width, height].map((side) => Math.round(side * devicePixelRatio) || 1);
    if (canvas.width !== columns || canvas.height !== rows)
      Object.assign(canvas, { width: columns, height: rows });
    this.width = width;
    this.height = height;
    this.chart = chart;
    this.style = Number(dark);
    const inks = Object.entries(chart.facts.inks);
    this.inks = Object.fromEntries(inks.map(([name, ink]) => [name, ink[this.style]]));
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.setTransform(columns / width, 0, 0, rows / height, 0, 0);
    this.context.clearRect(0, 0, width, height);
    this.context.lineJoin = this.context.lineCap = "round";
    this.context.textBaseline = "middle";
  }

  /** A colour of the chart's, in this style. @param {Ink | undefined} ink */
  colour(ink, otherwise = this.inks.route) {
    return ink?.[this.style] ?? otherwise;
  }

  /** @param {Vector[]} points @param {boolean} [closed] */
  #trace(points, closed) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    if (closed) this.context.closePath();
  }

  /** @param {number} width @param {string} colour */
  #stroke(width, colour) {
    this.context.lineWidth = this.halo ? width + 2 * HALO : width;
    this.context.strokeStyle = this.halo
      ? fade(this.inks.plate, channels(colour)[3] / 255)
      : colour;
    this.context.stroke();
  }

  /** @param {string} colour */
  #fill(colour) {
    this.context.fillStyle = colour;
    if (!this.halo) this.context.fill();
    else if (colour.endsWith("ff")) this.#stroke(0, colour);
  }

  /**
   * @param {Vector[]} points
   * @param {number} width
   * @param {string} colour
   * @param {{closed?: boolean, dashed?: boolean, dotted?: boolean}} [how]
   */
  line(points, width, colour, { closed, dashed, dotted } = {}) {
    if (dashed || dotted) this.context.setLineDash(dotted ? [0, 7] : [2 + width, 2 + 1.5 * width]);
    this.#trace(points, closed);
    this.#stroke(width, colour);
    if (dashed || dotted) this.context.setLineDash([]);
  }

  /** @param {Vector[]} points @param {string} colour */
  polygon(points, colour) {
    this.#trace(points, true);
    this.#fill(colour);
  }

  /** Those that touch leave no seam. @param {Vector[][]} polygons @param {string} colour */
  patches(polygons, colour) {
    const path = new Path2D();
    for (const points of polygons)
      points.forEach(({ x, y }, i) => (i ? path.lineTo(x, y) : path.moveTo(x, y)));
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /** Slanting lines across its inside. @param {Vector[]} points @param {number[]} slants 1, -1. */
  hatch(points, slants, spacing = 9, colour = "") {
    if (this.halo) return;
    const { context, height, width } = this;
    context.save();
    this.#trace(points, true);
    context.clip();
    context.beginPath();
    for (const slant of slants) {
      const sums = points.map(({ x, y }) => x + slant * y);
      const least = sums.reduce((a, b) => Math.min(a, b));
      const most = sums.reduce((a, b) => Math.max(a, b));
      const first = least + Math.max(Math.floor((-height - least) / spacing), 0) * spacing;
      for (let sum = first; sum < Math.min(most, width + height); sum += spacing) {
        context.moveTo(sum, 0);
        context.lineTo(sum - slant * height, height);
      }
    }
    this.#stroke(1, colour);
    context.restore();
  }

  /** @param {Vector} middle @param {number} radius @param {string} colour */
  disc({ x, y }, radius, colour) {
    if (radius < 2 && !this.halo) {
      this.context.fillStyle = colour;
      this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      return;
    }
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#fill(colour);
  }

  /**
   * Or a part of one: clockwise from an angle, both in degrees.
   * @param {Vector} middle
   * @param {number} radius
   * @param {number} width
   * @param {string} colour
   */
  ring({ x, y }, radius, width, colour, start = 0, sweep = 360) {
    const degree = Math.PI / 180;
    this.context.lineCap = "butt";
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), start * degree, (start + sweep) * degree);
    this.#stroke(width, colour);
    this.context.lineCap = "round";
  }

  /** @param {Vector} tip @param {number} degrees @param {number} size @param {string} colour */
  arrowhead(tip, degrees, size, colour) {
    const back = toward(tip, degrees, -size);
    const [left, right] = [90, -90].map((turn) => toward(back, degrees + turn, size * 0.45));
    this.polygon([tip, left, mix(tip, back, 0.78), right], colour);
  }

  /** @param {Vector} middle @param {number} radius @param {string} colour */
  diamond(middle, radius, colour) {
    const corners = [0, 90, 180, 270].map((angle) => toward(middle, angle, radius));
    this.polygon(corners, colour);
  }

  /** With round corners. @param {number[]} box @param {number} radius @param {string} colour */
  plate([left, top, right, bottom], radius, colour) {
    this.context.beginPath();
    this.context.roundRect(left, top, right - left, bottom - top, radius);
    this.#fill(colour);
  }

  /**
   * A small picture, from an SVG path about its middle.
   * @param {Vector} middle
   * @param {string} path
   * @param {number} pixels For each of the path's units.
   * @param {string} colour
   * @param {{turn?: number, width?: number}} [how] With a width in pixels it is not filled.
   */
  glyph({ x, y }, path, pixels, colour, { turn = 0, width = 0 } = {}) {
    if (this.halo) return;
    const { context } = this;
    context.save();
    context.transform(pixels, 0, 0, pixels, x, y);
    context.rotate((turn * Math.PI) / 180);
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width / pixels;
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path), "evenodd");
    context.restore();
  }

  /** Its width. @param {string} text @param {boolean} [bold] */
  measure(text, bold) {
    this.context.font = bold ? `bold ${FONT}` : FONT;
    return this.context.measureText(text).width;
  }

  /**
   * Returns its width.
   * @param {Vector} start The middle of its left side.
   * @param {string} text
   * @param {string} colour
   * @param {boolean} [bold]
   */
  text({ x, y }, text, colour, bold) {
    const width = this.measure(text, bold);
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y);
    return width;
  }
}
