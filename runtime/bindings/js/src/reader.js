/** Feeding the runtime's reader from whichever XML parser the platform has. */
import { bytesOf } from "./core.js";

/** @import {Core, Source} from "./core.js" */

/**
 * @typedef {object} XmlElement
 * @property {string} name
 * @property {string[]} attributes Each name, then its value.
 * @property {Iterable<XmlElement | string>} children Without comments and instructions.
 */
/** @typedef {(text: string) => {root: XmlElement} | {fault: string, line: number}} XmlParser */

// Of RondaErrorCode, whose numbers never change.
const EMPTY_FILE = 4;
const MALFORMED_XML = 6;
const DOCTYPE = 7;
const CONFLICT_MARKER = 8;
const FILE_LIMIT = 28;
const NOT_UTF8 = 39;

const FILE_LIMIT_MIB = 256;

/** Every "<" that means something: a comment, a section or an instruction is one token. */
const TOKENS =
  /\r\n?|\n|<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:]]>|$)|<\?[^]*?(?:\?>|$)|<!DOCTYPE|<\/?/g;
const LINE_ENDS = /\r\n?|\n/g;

/**
 * The line of each start tag, which browsers do not tell, and of a DOCTYPE, which must be refused
 * before a parser expands what it declares.
 * @param {string} text
 */
function survey(text) {
  const starts = [];
  let line = 1;
  for (const [token] of text.matchAll(TOKENS)) {
    if (token === "<!DOCTYPE") return { starts, doctype: line };
    if (token === "<") starts.push(line);
    else line += token.match(LINE_ENDS)?.length ?? 0;
  }
  return { starts, doctype: 0 };
}

class Reader {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.address = core.call("ronda_reader_new", 0);
  }

  /** @param {number} code @param {number} [line] @param {string} [detail] */
  refuse(code, line = 0, detail) {
    this.core.call("ronda_reader_refuse", this.address, code, this.core.text(detail), line);
  }

  /**
   * False once the level is refused.
   * @param {XmlElement} element
   * @param {Iterator<number>} lines
   * @returns {boolean}
   */
  feed({ name, attributes, children }, lines) {
    const { core, address } = this;
    const line = lines.next().value;
    const strings = core.bytes(Int32Array.from(attributes, (text) => core.text(text)));
    const count = attributes.length / 2;
    if (!core.call("ronda_reader_open", address, core.text(name), strings, count, line))
      return false;
    for (const child of children) {
      if (typeof child !== "string") {
        if (!this.feed(child, lines)) return false;
      } else if (/[^ \t\r\n]/.test(child)) {
        // The line of the element around it is the nearest that is known.
        core.call("ronda_reader_text", address, core.text(child.trim().split("\n")[0]), line);
      }
    }
    return Boolean(core.call("ronda_reader_close", address));
  }

  /** @param {string} text @param {XmlParser} parse */
  readText(text, parse) {
    if (!text.trim()) return this.refuse(EMPTY_FILE);
    const { starts, doctype } = survey(text);
    if (doctype) return this.refuse(DOCTYPE, doctype);
    const parsed = parse(text);
    if ("root" in parsed) return void this.feed(parsed.root, starts.values());
    const marker = /^(?:<{7}|\|{7}|={7}|>{7})/m.exec(text);
    if (!marker) return this.refuse(MALFORMED_XML, parsed.line, parsed.fault);
    this.refuse(CONFLICT_MARKER, text.slice(0, marker.index).split(LINE_ENDS).length, marker[0]);
  }

  /** @param {Uint8Array} bytes @param {XmlParser} parse */
  readBytes(bytes, parse) {
    if (bytes.length > FILE_LIMIT_MIB * 2 ** 20)
      return this.refuse(FILE_LIMIT, 0, String(FILE_LIMIT_MIB));
    let text;
    try {
      text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      return this.refuse(NOT_UTF8);
    }
    this.readText(text, parse);
  }
}

/**
 * The address of the level.
 * @param {Core} core
 * @param {XmlParser} parse
 * @param {Source} source
 * @param {string} name
 */
export function readLevel(core, parse, source, name) {
  const reader = new Reader(core);
  reader.readBytes(bytesOf(source), parse);
  return core.attempt("ronda_reader_finish", reader.address, core.text(name));
}
