/** Parsing XML where there may be no DOM: in Node, and in a web worker. */
import { parseXml, XmlElement as Tag, XmlError, XmlText } from "@rgrove/parse-xml";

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
export function parse(text) {
  try {
    return { root: convert(/** @type {Tag} */ (parseXml(text).root)) };
  } catch (error) {
    if (error instanceof RangeError) return { fault: "elements are nested too deeply", line: 0 };
    if (!(error instanceof XmlError)) throw error;
    return { fault: error.message.replace(/ \(line \d+, column [^]*/, ""), line: error.line };
  }
}
