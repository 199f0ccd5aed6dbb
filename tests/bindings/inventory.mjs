/** inventory.mjs BUILT_BINDINGS: lists what JavaScript has of the C API, for inventory.py. */
import { readFileSync } from "node:fs";

const source = readFileSync(`${process.argv[2]}/declarations.js`, "base64");
/** @type {{API: import("../../runtime/bindings/js/src/codecs.js").Tables}} */
const { API } = await import(`data:text/javascript;base64,${source}`);
const runtime = new WebAssembly.Module(readFileSync(`${process.argv[2]}/js/ronda.wasm`));

for (const { name } of WebAssembly.Module.exports(runtime))
  if (name in API.functions) console.log("function", name);
for (const [struct, { size, fields }] of Object.entries(API.structs)) {
  console.log(`struct ${struct} ${size}`);
  for (const [key, [, offset]] of Object.entries(fields))
    console.log(`field ${struct} ${key.replace(/[A-Z]/g, "_$&").toLowerCase()} ${offset}`);
}
for (const [name, [words, numbers]] of Object.entries(API.enums))
  words.forEach((word, i) => console.log(`value ${name} ${word} ${numbers[i]}`));
