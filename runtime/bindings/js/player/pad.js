/** The intruder's controls on the screen: a stick for a thumb, and a button for each deed. */
import { part, say } from "./markup.js";

/** @import {Vector} from "../src/common.js" */
/** @import {Deed, Turn} from "./intruder.js" */

const DEAD_ZONE = 0.15; // Of the stick's radius.
const FULL_SPEED = 0.7;

/** With the editor's keys. @type {{deed: Deed, code: string, label: string, aimed?: boolean}[]} */
const DEEDS = [
  { deed: "grenade", code: "KeyG", label: "Grenade", aimed: true },
  { deed: "shoot", code: "KeyF", label: "Shoot", aimed: true },
  { deed: "strike", code: "KeyE", label: "Strike" },
  { deed: "cross", code: "KeyX", label: "Cross" },
  { deed: "throw", code: "KeyT", label: "Throw", aimed: true },
  { deed: "noise", code: "Space", label: "Noise" },
  { deed: "crouch", code: "KeyC", label: "Crouch" },
  { deed: "jump", code: "Space", label: "Jump" },
];

export class Pad {
  /** Where the stick points. A length of 1 is full speed. */
  way = { x: 0, y: 0 };
  /** @type {Deed | null} One that waits for a tap to aim it. */
  armed = null;

  /**
   * @param {{fromSide: boolean, throws: boolean, gaps: boolean}} level
   * @param {{ask: (deed: Deed) => void, steered: () => void}} listener
   */
  constructor({ fromSide, throws, gaps }, listener) {
    /** @type {Record<string, boolean>} */
    const lacks = { jump: !fromSide, noise: fromSide, throw: !throws, cross: !gaps };
    this.fromSide = fromSide;
    this.listener = listener;
    this.deeds = DEEDS.filter(({ deed }) => !lacks[deed]);
    for (const each of this.deeds) part("deeds").append(this.#button(each));

    const stick = part("stick");
    stick.onpointerdown = (/** @type {PointerEvent} */ event) => {
      stick.setPointerCapture(event.pointerId);
      this.#tilt(event);
    };
    stick.onpointermove = (/** @type {PointerEvent} */ event) =>
      stick.hasPointerCapture(event.pointerId) && this.#tilt(event);
    stick.onlostpointercapture = () => this.#hold({ x: 0, y: 0 });
  }

  /** A second finger makes no click, so a press is what counts. @param {(typeof DEEDS)[0]} each */
  #button({ deed, code, label, aimed }) {
    const button = Object.assign(document.createElement("button"), { id: deed, ariaLabel: label });
    const key = Object.assign(document.createElement("kbd"), { className: "for-keys" });
    key.textContent = code.replace("Key", "");
    button.append(key, Object.assign(document.createElement("span"), { textContent: label }));
    button.onpointerdown = () => {
      this.armed = aimed && this.armed !== deed ? deed : null;
      if (!aimed) this.listener.ask(deed);
    };
    button.onclick = ({ detail }) => detail || this.listener.ask(deed); // By a key.
    return button;
  }

  /** @param {PointerEvent} event */
  #tilt({ clientX, clientY }) {
    const { left, top, width } = part("stick").getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((pixels) => (2 * pixels) / width - 1);
    const length = Math.max(Math.hypot(x, y), FULL_SPEED);
    const still = Math.hypot(x, y) < DEAD_ZONE;
    this.#hold(still ? { x: 0, y: 0 } : { x: x / length, y: y / length });
  }

  /** From the side, a thumb that strays a little must not drop through a platform. */
  #hold(/** @type {Vector} */ { x, y }) {
    const strays = this.fromSide && Math.abs(y) < 0.6;
    const begins = !this.way.x && !this.way.y && Boolean(x || y);
    this.way = strays ? { x: x / 0.8, y: 0 } : { x, y };
    part("knob").style.translate = `${60 * x}% ${60 * y}%`;
    if (begins) this.listener.steered();
  }

  /** Gives the deed that a tap on the level is for. One may shoot again and again. */
  fire() {
    const deed = this.armed;
    if (deed !== "shoot") this.armed = null;
    return deed;
  }

  /** @param {Turn} turn */
  show({ crouch, throws, state }) {
    for (const { deed, aimed } of this.deeds) {
      const pressed = deed === "crouch" ? crouch : this.armed === deed;
      if (aimed || deed === "crouch") part(deed).setAttribute("aria-pressed", pressed);
      if (deed === "cross") part(deed).disabled = !state.atGap;
      if (deed === "throw") part(deed).disabled = !throws;
      if (deed === "throw") say(part(deed).lastChild, `Throw (${throws})`);
    }
  }
}
