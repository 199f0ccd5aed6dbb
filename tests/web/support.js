/** What the tests share: paths, the `ronda` command, and levels that any parser must refuse. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = process.env.RONDA_BUILD ?? join(ROOT, "build");
export const MODULES = join(ROOT, "tests/web/node_modules");
export const SCRATCH = mkdtempSync(join(tmpdir(), "ronda-web-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** @param {string} program @param {string[]} words */
export const run = (program, ...words) =>
  execFileSync(program, words, { cwd: SCRATCH, encoding: "utf8", stdio: "pipe" }).trim();

/** @param {string[]} words */
export const ronda = (...words) => run(join(BUILD, "editor/cli/ronda"), ...words);

/** @param {string} name @param {string | Uint8Array} contents */
export function write(name, contents) {
  writeFileSync(join(SCRATCH, name), contents);
  return join(SCRATCH, name);
}

/** @param {string} file */
export const example = (file) => join(ROOT, "examples/levels", file);

/**
 * The path of a level's export.
 * @param {string} level
 * @param {string} name
 * @param {string[]} options
 */
export function exported(level, name, ...options) {
  ronda("export", level, "-o", name, ...options);
  return join(SCRATCH, name);
}

/** The boss example, its inputs, and the hash that `ronda` gives at their end. */
export function bossFight() {
  const [level, inputs] = [exported(example("boss.ronda"), "boss.xml"), example("boss.jsonl")];
  const hash = ronda("simulate", level, "--inputs", inputs, "--ticks", "3600", "--hash");
  return { level, inputs, ticks: 3600, hash };
}

/**
 * The first block of code on a page of the manual that has these words.
 * @param {string} page
 * @param {string} words
 */
export function sample(page, words) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```\w+\n([^]*?)^```/gm);
  return [...blocks].map(([, code]) => code).filter((code) => code.includes(words))[0];
}

/** @param {string} body */
export const levelOf = (body) => `<level version="1">\n${body}\n</level>\n`;

/** @type {[string, RegExp][]} */
export const BAD_LEVELS = [
  [" \n", /^bad.xml: the file is empty$/],
  [
    levelOf('<!-- <a>\n -->\r\n<nodes><nod id="a"/></nodes>'),
    /^bad.xml:4: .*nearest known is <node>/,
  ],
  [
    levelOf('<?pi <a>?><nodes>\n<node id="ñ" x="1,5" y="0"/></nodes>'),
    /^bad.xml:3: x has a decimal/,
  ],
  [levelOf("<nodes>\n</walls>"), /^bad.xml:3: this is not well-formed XML: \w/],
  ['<level version="1">\n<nodes><node id="a" x=', /^bad.xml:2: this is not well-formed XML: \w/],
  [levelOf('<intruder x="1" x="2" y="0"/>'), /^bad.xml:2: this is not well-formed XML/],
  [levelOf("<nodes><![CDATA[<b>]]></nodes>"), /^bad.xml:2: stray text “<b>” in <nodes>/],
  [levelOf("<nodes/>\n<<<<<<< ours\n<walls/>"), /^bad.xml:3: a merge left the conflict marker/],
  [`\n<!DOCTYPE level [<!ENTITY a "b">]>${levelOf("")}`, /^bad.xml:2: .* may not have a DOCTYPE/],
  ['<level version="2"><novelty/></level>', /^bad.xml:1: the level has format version 2/],
  ['<level version="1" xmlns="urn:other"/>', /^bad.xml:1: unknown attribute “xmlns”/],
  [levelOf("<parsererror/>"), /^bad.xml:2: unknown element <parsererror>/],
  [levelOf(`<trees><tree id="t">${"<selector>".repeat(50_000)}`), /^bad.xml(:2)?: .*(nest|depth)/],
];

/** @param {string} encoding @param {string} name */
const declaring = (encoding, name) =>
  `<?xml version="1.0" encoding='${encoding}'?><level version="1" name="${name}"/>`;
const UNDECODED = "this is not well-formed XML: some bytes are not in the encoding";

/** @type {[string | number[], string][]} Text or bytes, and the level's name or the refusal. */
export const ENCODED_LEVELS = [
  [declaring("ISO-8859-1", "é€"), "é€"],
  [declaring("UTF-16", "é€"), "é€"],
  [[...Buffer.from(declaring("ISO-8859-1", "Ã©"), "latin1")], "Ã©"],
  [[...Buffer.from(declaring("iso-8859-1", "é\x80"), "latin1")], "é\x80"],
  [[...Buffer.from(declaring("windows-1252", "é\x80"), "latin1")], "é€"],
  [[...Buffer.from(`\uFEFF${declaring("ISO-8859-1", "é€")}`)], "é€"],
  [[...Buffer.from(`\uFEFF${declaring("UTF-16", "é😀")}`, "utf16le")], "é😀"],
  [[...Buffer.from(declaring("UTF-16BE", "é😀"), "utf16le").swap16()], "é😀"],
  [[...Buffer.from(declaring("us-ascii", "é"))], `level: ${UNDECODED} us-ascii`],
  [
    [...Buffer.from(declaring("klingon", "a"))],
    "level:1: this is not well-formed XML: unknown encoding klingon",
  ],
];
