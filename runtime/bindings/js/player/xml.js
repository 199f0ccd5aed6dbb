/** A page is built without npm, so the browser's own parser reads its level. */

/** @import {XmlElement, XmlParser} from "../src/reader.js" */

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
export function parse(text) {
  const parsed = new DOMParser().parseFromString(text, "application/xml");
  const report = [...parsed.getElementsByTagName("parsererror")].find((node) => node.namespaceURI);
  if (!report) return { root: convert(parsed.documentElement) };
  const words = (report.querySelector("div") ?? report).textContent ?? "";
  const fault = words.split("\n")[0].replace(/^error on line \d+ at column \d+: /, "");
  return { fault, line: Number(/line (?:number )?(\d+)/i.exec(words)?.[1] ?? 0) };
}
