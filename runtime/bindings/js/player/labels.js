/** Labels. Each goes to a side of its thing where nothing else is, or is left out. */
import { boxOf, meet } from "./chart.js";
import { radiusOf } from "./looks.js";

/** @import {Vector} from "../src/common.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Box, Mark} from "./chart.js" */
/** @import {Pen} from "./pen.js" */

/**
 * @typedef {object} Label
 * @property {Vector} at
 * @property {number} away The radius of its thing.
 * @property {string} name
 * @property {string} [detail]
 * @property {string} [colour] Of the name.
 * @property {string} [tag] The colour of a plate that stands out.
 * @property {string[]} [lines] A note's, in place of the name.
 * @property {boolean} [above] It would rather be above than below.
 */

/** @typedef {Label & {box: Box}} Placed */

/* In pixels. */
const LINE = 16;
const PADDING = 4;
const GAP = 5; // Between a name and its detail.
const LONGEST = 180;
const ROOM_FOR_A_LABEL = 10_000; // Square ones.

const MOST_LINES = 12; // Of a note.
const MOST_LINES_AVOIDED = 1000;

/** The looks that have labels, in the order in which they choose their places. */
const LABELLED = "goal key structure tightest spawn camera origin note throw node pause".split(" ");

/** @param {Pen} pen @param {string} text @param {boolean} [bold] */
function shortened(pen, text, bold) {
  if (text.length < 100 && pen.measure(text, bold) <= LONGEST) return text;
  const letters = [...text.slice(0, 100)];
  while (pen.measure(`${letters.join("")}…`, bold) > LONGEST) letters.pop();
  return `${letters.join("")}…`;
}

/** @param {Pen} pen @param {string} text */
function wrapped(pen, text) {
  const lines = [];
  for (const paragraph of text.slice(0, 1000).split("\n")) {
    let line = "";
    for (const word of paragraph.split(" ")) {
      const longer = line ? `${line} ${word}` : word;
      const fits = !line || pen.measure(longer) <= LONGEST;
      if (!fits) lines.push(line);
      line = fits ? longer : word;
    }
    lines.push(line);
  }
  return lines.slice(0, MOST_LINES).map((line) => shortened(pen, line));
}

/** @param {Pen} pen @param {Mark} mark @param {Vector} at @returns {Label} */
function labelOf(pen, mark, at) {
  const { look, name = "", seconds = 0, wait } = mark;
  const { inks } = pen;
  const away = radiusOf(pen, mark);
  if (look === "note") return { at, away, name: "", lines: wrapped(pen, mark.text ?? "") };
  if (look === "goal") return { at, away, name, colour: inks.goal };
  if (look === "key") return { at, away, name, colour: inks.signal };
  if (look === "structure") return { at, away, name };
  if (look === "throw") return { at, away, name: "thrown noise", tag: inks.intruder };
  if (look === "pause")
    return { at, away, name: `wait ${seconds.toFixed(1)} s`, tag: inks.intruder };
  if (look === "tightest")
    return { at, away, name: `${seconds.toFixed(2)} s to spare`, tag: inks.error };
  const waits = [...new Set(wait)].map((each) => Number(each.toPrecision(5)));
  const detail = wait && `${waits.join("–")} s`;
  const body = (mark.radius ?? 0) * pen.scale; // Of the enemy that starts on it.
  return { at, away: Math.max(11 * pen.size, body), name, detail, above: true };
}

/** @param {Vector[]} line @param {Box} box */
function crosses([from, to], box) {
  if (!meet(boxOf([from, to]), box)) return false;
  const sides = [0, 2].flatMap((x) =>
    [1, 3].map((y) => (to.x - from.x) * (box[y] - from.y) - (to.y - from.y) * (box[x] - from.x)),
  );
  return Math.min(...sides) < 0 && Math.max(...sides) > 0;
}

export class Labels {
  /** @type {Placed[]} */
  placed = [];
  /** @type {Box[]} */
  #taken = [];
  /** @type {Vector[][]} Those that a label keeps off if it can. */
  #lines = [];

  /** @param {Pen} pen */
  constructor(pen) {
    this.pen = pen;
  }

  /**
   * Those of marks, the most telling first, and no more than the level has room for on the canvas.
   * A look has labels on all of its marks or on none.
   * @param {(look: string) => Mark[]} inView
   * @param {Camera} camera
   */
  addMarks(inView, { toScreen, extent, scale }) {
    const { pen } = this;
    const width = Math.min((extent[2] - extent[0]) * scale, pen.width);
    const height = Math.min((extent[3] - extent[1]) * scale, pen.height);
    let room = Math.max((width * height) / ROOM_FOR_A_LABEL, 4);
    const labels = [];
    for (const marks of LABELLED.map(inView)) {
      if (marks.length > room) continue;
      room -= marks.length;
      for (const mark of marks)
        labels.push(labelOf(pen, mark, toScreen(mark.points[mark.points.length - 1])));
    }
    const lines = [...inView("link"), ...inView("way")].slice(0, MOST_LINES_AVOIDED);
    this.#lines = lines.map(({ points }) => points.map(toScreen));
    for (const { at, away } of labels) this.#taken.push(boxOf([at], Math.min(away, 20) - 2));
    for (const label of labels) this.add(label);
    return this;
  }

  /** @param {Label} label */
  add(label) {
    const { pen } = this;
    const { at, away, detail, lines, above } = label;
    const name = shortened(pen, label.name, true);
    const widths = lines?.map((line) => pen.measure(line)) ?? [
      pen.measure(name, true) + (detail ? GAP + pen.measure(detail) : 0),
    ];
    if (!Math.max(...widths)) return;
    const [width, height] = [Math.max(...widths) + 2 * PADDING, widths.length * LINE];
    const sides = [
      [at.x - width / 2, at.y + away + 3],
      [at.x - width / 2, at.y - away - 3 - height],
      [at.x + away + 3, at.y - height / 2],
      [at.x - away - 3 - width, at.y - height / 2],
    ];
    const free = (above ? [1, 0, 2, 3] : [0, 1, 2, 3])
      .map((side) => sides[side].map(Math.round))
      .map(([left, top]) => /** @type {Box} */ ([left, top, left + width, top + height]))
      .filter((box) => box[0] >= 0 && box[1] >= 0 && box[2] <= pen.width && box[3] <= pen.height)
      .filter((box) => !this.#taken.some((other) => meet(box, other)));
    const box = free.find((box) => !this.#lines.some((line) => crosses(line, box))) ?? free[0];
    if (!box) return;
    this.#taken.push(box);
    this.placed.push({ ...label, name, box });
  }

  /** @param {Pen} pen @param {Labels} [above] Those that these give way to. */
  paint(pen, above) {
    const { inks } = pen;
    for (const { box, name, detail, lines, colour, tag } of this.placed) {
      if (above?.placed.some((other) => meet(box, other.box))) continue;
      const [x, y] = [box[0] + PADDING, box[1] + LINE / 2 + 0.5];
      pen.plate(box, tag ? LINE / 2 : 4, tag ?? (lines ? inks.note : inks.plate));
      lines?.forEach((line, i) => pen.text({ x, y: y + i * LINE }, line, inks.note_text));
      const width = name && pen.text({ x, y }, name, tag ? inks.rim : (colour ?? inks.text), true);
      if (detail) pen.text({ x: x + Number(width) + GAP, y }, detail, inks.dim_text);
    }
  }
}
