/** The panel beside the canvas: what the analysis found, what things look like, and the notes. */
import { paintBody, paintLens, paintMeter } from "./bodies.js";
import { beam } from "./cones.js";
import { MOVING_LOOKS, STILL_LOOKS, WAY_LOOKS } from "./looks.js";
import { part } from "./markup.js";
import { Pen, toward } from "./pen.js";
import { clockText } from "./story.js";

/** @import {Chart} from "./chart.js" */

/** @typedef {[string, (pen: Pen) => void]} Row Its words, and what paints its picture. */

const SIZE = { width: 44, height: 32 };
const MIDDLE = { x: 22, y: 16 };
const SAMPLES = {
  point: [MIDDLE],
  line: [5, 13, 22, 31, 39].map((x) => ({ x, y: 18 })),
  area: [5, 39, 39, 5].map((x, i) => ({ x, y: i < 2 ? 6 : 26 })),
};

/** @type {Record<string, string>} */
const ANSWERS = {
  closed: "The analysis proved that there is no way through unseen.",
  unknown: "The analysis found no way through unseen, but there may be one.",
  refused: "This level is too large for the analysis, so no way through is drawn.",
};

/** @param {Chart} chart */
function verdict({ facts: { way, marks } }) {
  if (!way?.steps) return ANSWERS[way?.answer ?? ""] ?? "";
  const spare = marks.find(({ look }) => look === "tightest")?.seconds;
  const margin = spare === undefined ? "" : `, with ${spare.toFixed(2)} s to spare`;
  const time = clockText(way.steps.at(-1)?.tick ?? 0);
  return `There is a way through unseen. It takes ${time}${margin}.`;
}

/** @param {Chart} chart @returns {Row[]} */
function enemyRows(chart) {
  /** @type {(pen: Pen, colour: string, more?: object) => void} */
  const body = (pen, colour, more) =>
    paintBody(pen, MIDDLE, { radius: 10, facing: 0, colour, ...more });
  const eye = { x: 4, y: 16 };
  const cone = [eye, ...[-22, -8, 8, 22].map((angle) => toward(eye, angle, 36))];
  /** @type {Row[]} */
  const types = chart.facts.types.map((type) => [
    type.name,
    (pen) => body(pen, pen.colour(type.ink), { type }),
  ]);
  /** @type {(look: string, words: string) => Row[]} */
  const untyped = (look, words) =>
    chart.marks(look).some((mark) => mark.untyped)
      ? [[words, (pen) => body(pen, pen.inks.route, { camera: look === "camera" })]]
      : [];
  return [
    ...types,
    ...untyped("spawn", "An enemy, in its patrol's colour"),
    ...untyped("camera", "A camera"),
    ["Searching", (pen) => body(pen, pen.inks.warning)],
    ["Chasing or attacking", (pen) => body(pen, pen.inks.error)],
    ["Where it would see the intruder", (pen) => beam(pen, cone, pen.inks.route, 2)],
    ["About to notice", (pen) => paintMeter(pen, MIDDLE, 0.6, pen.inks.spawn)],
    ["Wary: it sees further", (pen) => paintLens(pen, MIDDLE)],
  ];
}

/** Only for the looks that this level has. @param {Chart} chart @returns {Row[]} */
function markRows(chart) {
  const looks = Object.entries({ ...MOVING_LOOKS, ...WAY_LOOKS, ...STILL_LOOKS });
  return looks.flatMap(([look, { legend, sample, paint }]) => {
    const [first] = chart.marks(look);
    const ends = look === "sweep" ? SAMPLES.line : [SAMPLES.line[0], SAMPLES.line[4]];
    const points = sample === "line" ? ends : SAMPLES[sample];
    const mark = { look, ink: first?.ink, closed: true, radius: 11 };
    return first && legend ? [[legend, (pen) => paint(pen, points, mark)]] : [];
  });
}

/** @param {string} text @param {Node[]} before */
function item(text, ...before) {
  const element = document.createElement("li");
  element.append(...before, text);
  return element;
}

/** @param {Chart} chart @param {boolean} dark */
export function fillLegend(chart, dark) {
  const rows = [...enemyRows(chart), ...markRows(chart)].map(([words, paint]) => {
    const canvas = document.createElement("canvas");
    paint(new Pen(canvas, SIZE, chart, dark));
    return item(words, canvas);
  });
  part("looks").replaceChildren(...rows);
  const notes = chart.marks("note").flatMap(({ text }) => (text ? item(text) : []));
  part("notes").replaceChildren(...notes);
  part("notes").parentElement.hidden = !notes.length;
  part("verdict").textContent = verdict(chart);
  part("verdict").parentElement.hidden = !chart.facts.way;
  part("ways").hidden = !chart.facts.way?.steps;
}
