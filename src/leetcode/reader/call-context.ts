import type { Token } from "./tokens.js";

/** A call's place: its first token, the one after its last, and the end of the remark on it. */
export interface CallSpan {
  readonly start: number;
  readonly next: number;
  readonly end: number;
}

const REPETITION =
  /^(?:repeat(?:ed)? )?(?:\w+ times\b|(?:[x×*] ?\d+|\d+ x|twice|thrice)(?: \W|$))/i;
const ASSERTION = /^(?:assert|expect)/i;
const NEGATED_ASSERTION = /not|false|greater|less|_(?:ne|[gl][te])$/i;
const NEGATED_MATCHER = /^not|_not$|not_?equal|greater|less|above|below|least|most/i;
const CONDITION = /^(?:if|elif|while|not)$/;

/** Whether a call is marked as in `3x move("R")`, `move("R") x3` or `move("R") # three times`. */
export function isRepeated(tokens: readonly Token[], { start, next, end }: CallSpan): boolean {
  if (tokens[start - 2]?.kind === "number" && /^[x×*]$/.test(tokens[start - 1]?.text ?? "")) {
    return true;
  }
  let first = next;
  while (first < end && /^[;,#(]$/.test((tokens[first] as Token).text)) first++;
  if (end - first <= Number(tokens[first]?.kind === "number")) return false;
  const words = tokens.slice(first, Math.min(end, first + 4)).map(({ text }) => text);
  return REPETITION.test(words.join(" "));
}

/** Whether a number beside a call is a condition, or one that its score is asserted not to be. */
export function isNoClaim(tokens: readonly Token[], { start, next, end }: CallSpan): boolean {
  const opener = tokens[start - (tokens[start - 1]?.text === "(" ? 2 : 1)];
  if (CONDITION.test(opener?.text ?? "")) return true;
  let assertion: string | undefined;
  for (let index = start - 1; index >= Math.max(0, start - 6); index--) {
    const { kind, text } = tokens[index] as Token;
    if (kind === "break") break;
    if (ASSERTION.test(text)) assertion = text;
  }
  if (assertion === undefined) return false;
  if (NEGATED_ASSERTION.test(assertion) || /^[<>]$/.test(tokens[next]?.text ?? "")) return true;
  // The matchers chained to it, as in `).to.be.above(`.
  for (let index = next; index < end && tokens[index]?.text !== ","; index++) {
    const { text, isRemark } = tokens[index] as Token;
    if (!isRemark && tokens[index - 1]?.text === "." && NEGATED_MATCHER.test(text)) return true;
  }
  return false;
}
