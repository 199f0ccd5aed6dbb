/** The storeys of a level with models, which take the place of its layers. Each has its plan. */

/** @import {Element as LevelElement} from "../src/common.js" */

/** @typedef {{floor: number, top: number, box: number[], image: ImageBitmap}} Storey */

/** @param {Element} script @returns {Promise<Storey>} */
async function read(script) {
  const bytes = Uint8Array.from(atob(script.textContent ?? ""), (c) => c.charCodeAt(0));
  const [floor, top, ...box] = (script.getAttribute("data-place") ?? "").split(" ").map(Number);
  return { floor, top, box, image: await createImageBitmap(new Blob([bytes])) };
}

export class Storeys {
  /** @param {Storey[]} all Lowest first, and none for a flat level. */
  constructor(all) {
    this.all = all;
    this.names = all.map((_, i) => `Storey ${i + 1}`);
  }

  /** @param {Element[]} scripts */
  static async load(scripts) {
    return new Storeys(await Promise.all(scripts.map(read)));
  }

  get any() {
    return this.all.length > 0;
  }

  /** The layer, or the storey, of a place. @param {{layer: string, z: number}} place */
  of({ layer, z }) {
    return this.names.at(this.all.findIndex(({ top }) => z <= top)) ?? layer;
  }

  /** The reverse: where one stands who is on it. @param {string} name */
  floorOf(name) {
    const storey = this.all[this.names.indexOf(name)];
    return storey ? { layer: "", z: storey.floor } : { layer: name, z: 0 };
  }

  /** @param {LevelElement} element */
  ofElement(element) {
    return this.of({ layer: element.text("layer") ?? "", z: element.number("z") });
  }

  /** All that a wall, a door or an area reaches into. @param {LevelElement} shape */
  ofShape(shape) {
    const own = this.ofElement(shape);
    const [z, height] = [shape.number("z"), shape.number("height")];
    const bottom = z || height ? z : -Infinity;
    const top = height ? z + height : Infinity;
    const isFlat = ["water", "ground"].includes(shape.text("terrain") ?? "");
    const reaches = (/** @type {Storey} */ storey) =>
      !isFlat && bottom <= storey.top && top > (3 * storey.floor + storey.top) / 4;
    return [own, ...this.names.filter((name, i) => name !== own && reaches(this.all[i]))];
  }

  /** @param {CanvasRenderingContext2D} pen @param {string} name */
  draw(pen, name) {
    const { image, box } = this.all[this.names.indexOf(name)];
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, box[0], box[1], box[2] - box[0], box[3] - box[1]);
  }
}
