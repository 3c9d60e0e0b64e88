import { numberOf, type Token } from "./tokens.js";
import { means } from "./words.js";

const ANNOUNCERS = new Set("=>:#,|-");
const COUNTED = /^(?:steps?|cells?|moves?|times?|more)$/;
const LONGEST_REMARK = 80;

/** Where the remark after a call ends: at the end of its line, or at the next call. */
export function endOfRemark(tokens: readonly Token[], start: number): number {
  let end = start;
  for (; end < Math.min(tokens.length, start + LONGEST_REMARK); end++) {
    const token = tokens[end];
    const isCall = tokens[end + 1]?.text === "(" && (means(token, "move") || means(token, "game"));
    if (token?.kind === "break" || isCall) break;
  }
  return end;
}

/** The score in `// return 1`, `-> 1`, `== 1`, `.toBe(1)`, or alone on the next line, as in a REPL. */
export function claimAfter(
  tokens: readonly Token[],
  start: number,
  end: number,
): number | undefined {
  let claim: number | undefined;
  let cue: "start" | "announced" | "expected" | "prose" = "start";
  let isOver = false;
  for (let index = start; index < end; index++) {
    const token = tokens[index] as Token;
    if (token.kind === "number") {
      const isScore = isLoneNumber(tokens, index) && (!isOver || token.text === "-1");
      if (isScore && cue === "expected") return numberOf(token);
      if (isScore && (cue === "announced" || token.text === "-1")) claim ??= numberOf(token);
      cue = "prose";
    } else if (means(token, "expected")) cue = "expected";
    else if (means(token, "returns") || means(token, "output")) {
      if (cue !== "expected") cue = "announced";
    } else if (token.text === "!" || /^not$/i.test(token.text)) break;
    else if (token.kind !== "mark" && token.text !== "endl") cue = "prose";
    else if (cue === "start" && ANNOUNCERS.has(token.text)) cue = "announced";
    isOver ||= /^over$/i.test(token.text);
  }
  const [newline, next, after] = tokens.slice(end, end + 3);
  const isEchoed =
    newline?.kind === "break" && next?.kind === "number" && (after?.kind ?? "break") === "break";
  return claim ?? (isEchoed && cue === "start" ? numberOf(next) : undefined);
}

/** Not one of several, as in a position such as (0, 1), nor an ordinal, a count or the number of a step. */
function isLoneNumber(tokens: readonly Token[], index: number): boolean {
  const isPaired = (step: number): boolean => {
    const other = index + (tokens[index + step]?.text === "," ? 2 : 1) * step;
    const isNextStep = other === index + 1 && /^[.)]$/.test(tokens[other + 1]?.text ?? "");
    return tokens[other]?.kind === "number" && !isNextStep;
  };
  const next = tokens[index + 1]?.text ?? "";
  const after = tokens[index + 2];
  const isStep = next === "." ? after?.kind === "word" : COUNTED.test(next) && after?.text !== "(";
  if (isStep && tokens[index - 1]?.text === "#") return false;
  return !isPaired(1) && !isPaired(-1) && !/^(?:st|nd|rd|th)$/.test(next);
}

/** The score in `assertEquals(1, ` or `1 == `, which ends just before `start`. */
export function claimBefore(tokens: readonly Token[], start: number): number | undefined {
  const before = tokens.slice(Math.max(0, start - 6), start);
  const number = before.findLast(({ text }) => text !== "," && text !== "=");
  if (number?.kind !== "number") return undefined;
  const isAsserted = before.some(({ text }) => /assert|eq/i.test(text) && !/not/i.test(text));
  const sign = before.at(-1)?.text;
  return sign === "=" || (sign === "," && isAsserted) ? numberOf(number) : undefined;
}
