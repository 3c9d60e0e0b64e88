import { quote, SnakelineError } from "../engine/error.js";
import { valueAt } from "./bits.js";

// A code is "snk", the format's version, "-", the payload's length, "-", the payload and six check
// digits. Length and digits are in base 36, so a code ends in nothing that a chat program trims.

const CHECK_DIGITS = 6;
/** A prime over 64^5, so it exposes any damage within five characters in a row. */
const CHECK_PRIME = 2_000_000_011;
export const MAX_CODE_TEXT = 12_000_000;

/** What mail and chat programs put inside a long word: line breaks, quote marks, soft breaks. */
const FILLER = /(?:[\s>=\\\u00ad\u200b\u2060]|%20|%0[AD])+/gi;

function checkDigits(text: string, prime = CHECK_PRIME): string {
  let sum = 1;
  for (let index = 0; index < text.length; index++) {
    sum = (sum * 64 + valueAt(text, index)) % prime;
  }
  return sum.toString(36).padStart(CHECK_DIGITS, "0");
}

/** Twelve digits that tell one code from any other that a player will meet. */
export const fingerprint = (code: string): string =>
  checkDigits(code) + checkDigits(code, 1_999_999_973);

export function seal(version: number, payload: string): string {
  const text = `snk${version}-${payload.length.toString(36)}-${payload}`;
  return text + checkDigits(text);
}

/** A phone may have capitalised the first letters. */
const CODE = /snk(\d{1,4})-([0-9a-z]{1,6})-[\w-]*/i;

/** Whether a text holds the start of a code, whole or not. */
export const hasCode = (text: string): boolean => CODE.test(text.replace(FILLER, ""));

/** Finds the code in a link, a message or a file, and checks it. */
export function unseal(text: string, newestVersion: number): { version: number; payload: string } {
  if (text.length > MAX_CODE_TEXT) {
    throw new SnakelineError(`a replay is at most ${MAX_CODE_TEXT} characters long`);
  }
  const found = CODE.exec(text.replace(FILLER, ""));
  if (found === null) {
    throw new SnakelineError(
      `no replay code, which starts with "snk", is in ${quote(text.trim())}`,
    );
  }
  const [written, itsVersion, length = ""] = found;
  const head = `snk${itsVersion}-${length}-`;
  const run = head + written.slice(head.length);
  if (Number(itsVersion) > newestVersion) {
    throw new SnakelineError(`this replay is in format ${itsVersion}, and needs a newer Snakeline`);
  }
  const end = head.length + Number.parseInt(length, 36);
  const size = end + CHECK_DIGITS;
  if (run.length < size) {
    throw new SnakelineError(
      `the replay code is cut off or mistyped: it has ${run.length} of its ${size} characters`,
    );
  }
  const isWhole = run.length === size || isWordEnd(text, found.index + size);
  if (!isWhole || checkDigits(run.slice(0, end)) !== run.slice(end, size)) {
    throw new SnakelineError(
      "the replay code is mistyped or damaged: its check digits do not match",
    );
  }
  return { version: Number(itsVersion), payload: run.slice(head.length, end) };
}

/** Whether filler follows the first `count` characters that are not filler. */
function isWordEnd(text: string, count: number): boolean {
  let removed = 0;
  for (const { 0: filler, index } of text.matchAll(FILLER)) {
    if (index - removed >= count) return index - removed === count;
    removed += filler.length;
  }
  return false;
}
