/** What lies under a level: the floor or a storey's plan, backdrops, and the grid. */
import { fade } from "./pen.js";

/** @import {Camera} from "./camera.js" */
/** @import {Box} from "./chart.js" */
/** @import {Pen} from "./pen.js" */

export const FAINT = 0.25; // The opacity of what is on another floor.
const CELLS_PER_BLOCK = 4; // Every fourth line is stronger, and zoomed out is the only one left.
const LEAST_CELL = 10; // Pixels.

/** @param {Camera} camera @param {Box} box @returns {Box} Its left, top, width and height. */
function rectangleOf({ toScreen, scale }, [left, top, right, bottom]) {
  const { x, y } = toScreen({ x: left, y: top });
  return [x, y, (right - left) * scale, (bottom - top) * scale];
}

/** @param {Pen} pen @param {Camera} camera @param {Box} box */
function paintGrid({ context, chart, inks }, camera, box) {
  let cell = chart.facts.grid;
  while (cell * camera.scale < LEAST_CELL) cell *= CELLS_PER_BLOCK;
  const weak = fade(inks.grid, Math.min(0.2 + 0.02 * (cell * camera.scale - LEAST_CELL), 0.55));
  const view = camera.view(0);
  /** @type {Box} */
  const part = [0, 0, 0, 0];
  part.forEach((_, i) => (part[i] = (i < 2 ? Math.max : Math.min)(view[i], box[i])));
  const [left, top, width, height] = rectangleOf(camera, part);
  if (width <= 0 || height <= 0) return;
  for (const axis of [0, 1]) {
    for (let i = Math.ceil(part[axis] / cell); i * cell < part[axis + 2]; i++) {
      const { x, y } = camera.toScreen({ x: i * cell, y: i * cell });
      context.fillStyle = i % CELLS_PER_BLOCK ? weak : inks.grid;
      if (axis) context.fillRect(left, Math.floor(y), width, 1);
      else context.fillRect(Math.floor(x), top, 1, height);
    }
  }
}

/** @param {Pen} pen @param {Camera} camera @param {number} floor */
export function paintGround(pen, camera, floor) {
  const { context, chart, inks } = pen;
  const { bounds = camera.view(1), floors } = chart.facts;
  const { plans, box } = floors[floor];
  context.fillStyle = inks.outside;
  context.fillRect(0, 0, pen.width, pen.height);
  if (plans && box) {
    context.drawImage(chart.pictures[plans[pen.style]], ...rectangleOf(camera, box));
  } else {
    Object.assign(context, { fillStyle: inks.floor, strokeStyle: inks.bounds, lineWidth: 2 });
    context.strokeRect(...rectangleOf(camera, bounds));
    context.fillRect(...rectangleOf(camera, bounds));
  }
  for (const { picture = 0, opacity = 1, on, box } of chart.marks("backdrop")) {
    const [image, rectangle] = [chart.pictures[picture], rectangleOf(camera, box)];
    context.save();
    context.globalAlpha = opacity * (on.includes(floor) ? 1 : FAINT);
    context.imageSmoothingQuality = "medium";
    context.imageSmoothingEnabled = rectangle[2] * devicePixelRatio < 2 * image.width; // Pixel art.
    context.drawImage(image, ...rectangle);
    context.restore();
  }
  paintGrid(pen, camera, bounds);
}
