/** What the package throws for a refusal. */
import { ERROR_CODES } from "./declarations.js";

/** A level, an input, a snapshot or a packet that the runtime refuses. */
export class RondaError extends Error {
  /**
   * @param {string} message As "file:line: cause".
   * @param {import("./declarations.js").ErrorCode} word
   * @param {number} [line]
   * @param {string[]} [details]
   */
  constructor(message, word, line = 0, details = ["", "", ""]) {
    super(message);
    this.name = "RondaError";
    /** An index into `ERROR_CODES`, as in the C API. These numbers never change. */
    this.code = ERROR_CODES.indexOf(word);
    /** From 1, or 0 where no line is at fault. */
    this.line = line;
    /** The names and values that the message quotes, for wording it yourself. */
    this.details = details;
  }
}
