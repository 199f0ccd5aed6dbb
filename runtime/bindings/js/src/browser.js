/** The package in a browser, whose own parser reads the XML. */
import { newLevel } from "./level.js";

export * from "./common.js";

/** @import {LoadOptions, Source} from "./common.js" */
/** @import {XmlElement, XmlParser} from "./reader.js" */

/** @param {Element} element @returns {Iterable<XmlElement | string>} */
function* childrenOf(element) {
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node instanceof Element) yield convert(node);
    else if (node instanceof Text) yield node.data;
  }
}

/** @param {Element} element @returns {XmlElement} */
function convert(element) {
  const attributes = [...element.attributes].flatMap(({ name, value }) => [name, value]);
  return { name: element.tagName, attributes, children: childrenOf(element) };
}

/** A browser reports a fault as an element of a namespace of its own. @type {XmlParser} */
function parse(text) {
  const parsed = new DOMParser().parseFromString(text, "application/xml");
  const report = [...parsed.getElementsByTagName("parsererror")].find((node) => node.namespaceURI);
  if (!report) return { root: convert(parsed.documentElement) };
  const words = (report.querySelector("div") ?? report).textContent ?? "";
  const fault = words.split("\n")[0].replace(/^error on line \d+ at column \d+: /, "");
  return { fault, line: Number(/line (?:number )?(\d+)/i.exec(words)?.[1] ?? 0) };
}

async function compile() {
  const url = new URL("../ronda.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: cannot fetch the runtime: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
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
