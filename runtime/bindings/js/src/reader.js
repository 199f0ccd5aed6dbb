/** Decoding a level's file, and feeding the runtime's reader from an XML parser. */
import { RondaError } from "./error.js";
import { Handle } from "./handle.js";
import { bytesOf } from "./memory.js";

/** @import {Core} from "./core.js" */
/** @import {ErrorCode} from "./declarations.js" */
/** @import {Source} from "./memory.js" */

/**
 * @typedef {object} XmlElement
 * @property {string} name
 * @property {string[]} attributes Each name, then its value.
 * @property {Iterable<XmlElement | string>} children Without comments and instructions.
 */
/** @typedef {(text: string) => {root: XmlElement} | {fault: string, line: number}} XmlParser */

const FILE_LIMIT_MIB = 256;
const DECLARATION_SIZE = 1024;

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

/**
 * The encoding that XML gives these bytes: that of their byte-order mark, or else the declared one.
 * @param {Uint8Array} bytes
 */
function encodingOf(bytes) {
  const start = String.fromCharCode(...bytes.subarray(0, DECLARATION_SIZE));
  if (start.startsWith("\xFF\xFE") || start.startsWith("<\0")) return "UTF-16LE";
  if (start.startsWith("\xFE\xFF") || start.startsWith("\0<")) return "UTF-16BE";
  return /^<\?xml\s[^>]*encoding\s*=\s*["']([^"']*)/.exec(start)?.[1] ?? "UTF-8";
}

/**
 * Throws a RangeError for an unknown encoding, and a TypeError for bytes that are not in it.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function decode(bytes, encoding) {
  // To TextDecoder, Latin-1 and ASCII are other names for Windows-1252.
  if (/^(iso[-_]8859-1|latin-?1)$/i.test(encoding))
    return new TextDecoder("utf-16").decode(Uint16Array.from(bytes));
  if (/^(us-)?ascii$/i.test(encoding) && bytes.some((byte) => byte > 127)) throw new TypeError();
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1.
  const decoder = new TextDecoder(encoding, { fatal: true });
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

class Reader {
  /** @param {Core} core @param {object} allocator */
  constructor(core, allocator) {
    const address = core.call("ronda_reader_new", [{ allocator }]);
    if (!address) throw new RondaError("out of memory", "out-of-memory");
    this.handle = new Handle(this, core, "RondaReader", address);
  }

  /** @param {ErrorCode} code @param {number} [line] @param {string} [detail] */
  refuse(code, line = 0, detail) {
    this.handle.call("ronda_reader_refuse", code, detail, line);
  }

  /**
   * False once the level is refused.
   * @param {XmlElement} element
   * @param {Iterator<number>} lines
   * @returns {boolean}
   */
  feed({ name, attributes, children }, lines) {
    const { handle } = this;
    const line = lines.next().value;
    if (!handle.call("ronda_reader_open", name, attributes, attributes.length / 2, line))
      return false;
    for (const child of children) {
      if (typeof child !== "string") {
        if (!this.feed(child, lines)) return false;
      } else if (/[^ \t\r\n]/.test(child)) {
        // The line of the element around it is the nearest that is known.
        handle.call("ronda_reader_text", child.trim().split("\n")[0], line);
      }
    }
    return handle.call("ronda_reader_close");
  }

  /** @param {string} text @param {XmlParser} parse */
  readText(text, parse) {
    if (!text.trim()) return this.refuse("empty-file");
    const { starts, doctype } = survey(text);
    if (doctype) return this.refuse("doctype", doctype);
    const parsed = parse(text);
    if ("root" in parsed) return void this.feed(parsed.root, starts.values());
    const marker = /^(?:<{7}|\|{7}|={7}|>{7})/m.exec(text);
    if (!marker) return this.refuse("malformed-xml", parsed.line, parsed.fault);
    this.refuse("conflict-marker", text.slice(0, marker.index).split(LINE_ENDS).length, marker[0]);
  }

  /**
   * Text is decoded already, whatever it declares.
   * @param {Source} source
   * @param {XmlParser} parse
   */
  read(source, parse) {
    const bytes = bytesOf(source);
    if (bytes.length > FILE_LIMIT_MIB * 2 ** 20)
      return this.refuse("file-limit", 0, String(FILE_LIMIT_MIB));
    const encoding = typeof source === "string" ? "UTF-8" : encodingOf(bytes);
    let text;
    try {
      text = decode(bytes, encoding);
    } catch (error) {
      if (/^utf-?8$/i.test(encoding)) return this.refuse("not-utf8");
      const isUnknown = /** @type {Error} */ (error).name === "RangeError";
      const cause = isUnknown ? "unknown encoding" : "some bytes are not in the encoding";
      return this.refuse("malformed-xml", isUnknown ? 1 : 0, `${cause} ${encoding}`);
    }
    this.readText(text, parse);
  }
}

/**
 * The address of the level.
 * @param {Core} core
 * @param {object} allocator
 * @param {XmlParser} parse
 * @param {Source} source
 * @param {string} name
 */
export function readLevel(core, allocator, parse, source, name) {
  const reader = new Reader(core, allocator);
  reader.read(source, parse);
  return reader.handle.call("ronda_reader_finish", name);
}
