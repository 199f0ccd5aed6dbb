/** The Phaser side: keys and clicks in, shapes out. */
import * as Phaser from "phaser";
import { STATES, TICKS_PER_SECOND } from "ronda";
import { isKey, NOISE_RADIUS } from "./heist.js";

/** @import {Enemy} from "ronda" */
/** @import {Heist} from "./heist.js" */

const TICK = 1000 / TICKS_PER_SECOND; // Milliseconds.
const CATCH_UP_TICKS = 8;
const RAYS = 32;
const TILES = 64; // Of light, across the level.

/** @type {Record<string, number>} */
const BEAMS = { chase: 0xff5a4f, attack: 0xff5a4f, search: 0xffa940 };

export class HeistScene extends Phaser.Scene {
  owed = 0; // Milliseconds.

  /** @param {Heist} heist @param {HTMLElement} status */
  constructor(heist, status) {
    super();
    this.heist = heist;
    this.status = status;
  }

  create() {
    const { heist } = this;
    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    // A key's code is its place, so that the same keys walk on any layout.
    /** @type {Set<string>} */
    const held = new Set();
    keyboard.addCapture("UP,LEFT,DOWN,RIGHT");
    keyboard.on("keydown", (/** @type {KeyboardEvent} */ { code }) => held.add(code));
    keyboard.on("keyup", (/** @type {KeyboardEvent} */ { code }) => held.delete(code));
    this.game.events.on("blur", () => held.clear());
    keyboard.on("keydown-R", () => heist.restart());
    this.input.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ { worldX, worldY }) => {
      const spot = heist.toss({ x: worldX, y: worldY });
      if (spot) this.ripple(spot.x, spot.y);
    });
    this.buildMuseum();
    const pen = this.add.graphics();
    this.events.on("update", (/** @type {number} */ _, /** @type {number} */ elapsed) => {
      this.advance(elapsed, held);
      this.draw(pen.clear());
      this.report();
    });
  }

  buildMuseum() {
    const { level } = this.heist;
    const { least, most } = level.bounds;
    const [width, height] = [most.x - least.x, most.y - least.y];
    const fit = () =>
      this.cameras.main
        .setZoom(Math.min(this.scale.width / width, this.scale.height / height))
        .centerOn(least.x + width / 2, least.y + height / 2);
    this.scale.on("resize", fit);
    fit();
    this.add.grid(least.x, least.y, width, height, 32, 32, 0x161a27, 1, 0x1d2233).setOrigin(0);
    const floor = this.add.graphics();
    const usual = level.first("level")?.number("light") ?? 1;
    const side = Math.max(width, height) / TILES;
    for (let y = least.y; usual < 1 && y < most.y; y += side) {
      for (let x = least.x; x < most.x; x += side) {
        const light = this.heist.world.light({ x: x + side / 2, y: y + side / 2 });
        if (light > usual)
          floor.fillStyle(0xf0f0fa, (light - usual) / 5).fillRect(x, y, side, side);
      }
    }
    for (const area of level.all("area").filter((area) => area.number("hiding")))
      floor.fillStyle(0x54d696, 0.25).fillPoints(area.points, true);
    const walls = this.add.graphics().setDepth(1);
    for (const wall of level.all("wall")) {
      const closed = wall.number("closed") === 1;
      const glass = !wall.number("blocks-sight");
      if (closed) walls.fillStyle(0x39425c, glass ? 0.3 : 1).fillPoints(wall.points, true);
      walls.lineStyle(1.5, glass ? 0x6fc3df : 0x7d89ab).strokePoints(wall.points, closed, closed);
    }
  }

  /**
   * Runs the ticks that have come due, whatever the display's rate.
   * @param {number} elapsed
   * @param {Set<string>} held
   */
  advance(elapsed, held) {
    const down = (/** @type {string[]} */ ...codes) => Number(codes.some((code) => held.has(code)));
    const heading = new Phaser.Math.Vector2(
      down("KeyD", "ArrowRight") - down("KeyA", "ArrowLeft"),
      down("KeyS", "ArrowDown") - down("KeyW", "ArrowUp"),
    ).normalize();
    this.owed = Math.min(this.owed + elapsed, CATCH_UP_TICKS * TICK);
    for (; this.owed >= TICK; this.owed -= TICK) this.heist.step(heading);
  }

  /** @param {number} x @param {number} y */
  ripple(x, y) {
    const ring = this.add.circle(x, y, 2).setStrokeStyle(2, 0xffe08a);
    const onComplete = () => ring.destroy();
    this.tweens.add({ targets: ring, radius: NOISE_RADIUS, alpha: 0, duration: 600, onComplete });
  }

  /** @param {Phaser.GameObjects.Graphics} pen */
  draw(pen) {
    const { level, world, start, position, taken } = this.heist;
    for (const door of level.all("door"))
      if (!world.doorIsOpen(door)) pen.lineStyle(3, 0xc9a15e).strokePoints(door.points);
    for (const goal of level.all("goal").filter((goal) => !taken.has(goal))) {
      const { x, y } = goal.position;
      const colour = isKey(goal) ? 0xffd24d : 0x8ff0ff;
      pen.fillStyle(colour, 0.15).fillCircle(x, y, goal.number("radius"));
      pen.fillStyle(colour).fillTriangle(x - 7, y - 3, x + 7, y - 3, x, y + 8);
    }
    for (const guard of world.enemies()) this.drawGuard(pen, guard);
    pen.fillStyle(0x7dffb0).fillCircle(position.x, position.y, start.number("radius"));
  }

  /** @param {Phaser.GameObjects.Graphics} pen @param {Enemy} guard */
  drawGuard(pen, guard) {
    const { position, facing } = guard;
    const [range, width] = [guard.setting("sight-range"), guard.setting("sight-angle")];
    const beam = Array.from({ length: RAYS + 1 }, (_, i) => {
      const angle = Phaser.Math.DegToRad(facing + width * (i / RAYS - 0.5));
      const far = new Phaser.Math.Vector2().setToPolar(angle, range).add(position);
      return this.heist.world.look(position, far);
    });
    const colour = BEAMS[String(guard.state)] ?? 0xfff2c2;
    const radius = guard.setting("radius");
    pen.fillStyle(colour, 0.2).fillPoints([position, ...beam], true);
    pen.fillStyle(0x4a6fd8).fillCircle(position.x, position.y, radius);
    pen.lineStyle(1.5, colour).strokeCircle(position.x, position.y, radius);
    const noticed = 2 * Math.PI * (guard.mind()?.awareness ?? 0);
    pen.lineStyle(2.5, BEAMS.chase).beginPath();
    pen.arc(position.x, position.y, radius + 4, 0, noticed).strokePath();
  }

  report() {
    const { level, world, outcome, coins, taken } = this.heist;
    const keys = level.all("goal").filter(isKey);
    const held = keys.filter((key) => taken.has(key));
    const chased = world.states.includes(STATES.indexOf("chase"));
    const advice = chased ? "You are seen. Run!" : "WASD to sneak, click to toss a coin.";
    const text = {
      playing: `Keys: ${held.length} of ${keys.length}. Coins: ${coins}. ${advice}`,
      caught: "Caught! Press R to try again.",
      won: "The prize is yours. Press R to play again.",
    }[outcome];
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}
