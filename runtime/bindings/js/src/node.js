/** The package in Node, which has no XML parser of its own. */
import { readFile } from "node:fs/promises";
import { parseXml, XmlElement as Tag, XmlError, XmlText } from "@rgrove/parse-xml";
import { newLevel } from "./level.js";

export * from "./common.js";

/** @import {LoadOptions, Source} from "./common.js" */
/** @import {XmlElement, XmlParser} from "./reader.js" */

/** @param {Tag} tag @returns {Iterable<XmlElement | string>} */
function* childrenOf(tag) {
  for (const node of tag.children) {
    if (node instanceof Tag) yield convert(node);
    else if (node instanceof XmlText) yield node.text;
  }
}

/** @param {Tag} tag @returns {XmlElement} */
function convert(tag) {
  const attributes = Object.entries(tag.attributes).flat();
  return { name: tag.name, attributes, children: childrenOf(tag) };
}

/** @type {XmlParser} */
function parse(text) {
  try {
    return { root: convert(/** @type {Tag} */ (parseXml(text).root)) };
  } catch (error) {
    if (error instanceof RangeError) return { fault: "elements are nested too deeply", line: 0 };
    if (!(error instanceof XmlError)) throw error;
    return { fault: error.message.replace(/ \(line \d+, column [^]*/, ""), line: error.line };
  }
}

async function compile() {
  const file = await readFile(new URL("../ronda.wasm", import.meta.url));
  return WebAssembly.compile(new Uint8Array(file));
}

/** @type {WebAssembly.Module | undefined} */
let compiled;

/**
 * Reads an export. It rejects with a `RondaError` that names the line and the cause.
 * @param {Source} source
 * @param {LoadOptions} [options]
 */
export async function loadLevel(source, { name, module } = {}) {
  return newLevel(module ?? (compiled ??= await compile()), parse, source, name);
}
