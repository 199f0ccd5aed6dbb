/** What the tests of exported pages share. */
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { exported, write } from "./support.js";

/* Colours of the editor's light style. */
export const WALL = 0xcdd2dc;
export const INTRUDER = 0x26324b;

/** A block to measure the view by; and a key, a door and a prize in a row, with a sentry behind. */
export const HEIST = `<level version="1" bounds="0,0 400,200" grid="1000">
  <walls><wall points="180,20 220,20 220,60 180,60" closed="true"/></walls>
  <doors><door id="grille" points="260,0 260,200" locked="true" open-on="key"/></doors>
  <nodes><node id="kemo1" x="40" y="100" next="kemo1" facing="0" spawn="true" sight-range="70"
               speed="400" damage="100"/></nodes>
  <intruder x="160" y="100" speed="120" throws="1"/>
  <goals><goal id="key" x="210" y="100" radius="20" on-reach="key"/>
         <goal id="prize" x="320" y="100" radius="20"/></goals></level>`;

/** The address of a level's page. @param {string} level @param {string[]} options */
export const pageOf = (level, ...options) =>
  pathToFileURL(exported(write("page.ronda", level), "page.html", ...options)).href;

/** @param {Buffer} bytes */
function checksum(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let i = 0; i < 8; i++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/**
 * A PNG with a remark in it.
 * @param {number} width
 * @param {number} height
 * @param {(row: Buffer) => void} paint Fills in red, green and blue for each pixel.
 */
export function pngOf(width, height, paint) {
  const word = (/** @type {number} */ n) => Buffer.from(n.toString(16).padStart(8, "0"), "hex");
  const chunk = (/** @type {string} */ type, /** @type {Buffer} */ data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(checksum(body))]);
  };
  const stride = 1 + 3 * width;
  const rows = Buffer.alloc(height * stride);
  for (let y = 0; y < height; y++) paint(rows.subarray(y * stride + 1, (y + 1) * stride));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("tEXt", Buffer.from("Author\0private")),
    chunk("IDAT", deflateSync(rows, { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** @param {number} colour */
export const plainPng = (colour, width = 8) =>
  pngOf(width, 8, (row) => row.fill(Buffer.from([colour >> 16, colour >> 8, colour])));

/**
 * In a page: how many pixels of the canvas have a colour once that is painted, and what they span.
 * @param {number} colour
 */
export async function findColour(colour) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  for (let i = 0; i < 2 || canvas.ariaBusy === "true"; i++)
    await new Promise(requestAnimationFrame);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const view = new DataView(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  let [count, left, right, top] = [0, Infinity, -Infinity, Infinity];
  for (let i = 0; 4 * i < view.byteLength; i++) {
    if (view.getUint32(4 * i) >>> 8 !== colour) continue;
    count++;
    [left, right] = [Math.min(left, i % canvas.width), Math.max(right, i % canvas.width)];
    top = Math.min(top, Math.floor(i / canvas.width));
  }
  return { count, left, top, width: right - left };
}
