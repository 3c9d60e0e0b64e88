import { eachToken, fail, type Token } from "./tokens.js";

const OPENERS: Record<string, string> = { "]": "[", ")": "(", "}": "{" };
const STRUCTURE = new Set("[](){}:=");
const DEEPEST = 200;

/**
 * A paste's tokens, with each list of values as one token, whichever brackets it has.
 * Brackets round anything else, such as a call's arguments or a block of code, stay as marks.
 */
export function readTokens(paste: string): Token[] {
  const tokens: Token[] = [];
  const open: number[] = [];
  const innermost = (): Token | undefined => tokens[open.at(-1) ?? -1];

  function close(closer: Token): void {
    while (closer.text === "]" && innermost()?.text === "(") open.pop();
    const opener = innermost();
    if (opener === undefined || opener.text !== OPENERS[closer.text]) {
      if (closer.text === "]") fail(closer, 'a "]" closes nothing: the paste looks cut off');
      tokens.push(closer);
      return;
    }
    const start = open.pop() as number;
    const items = itemsOf(tokens, start);
    if (items === undefined) tokens.push(closer);
    else {
      tokens.length = start;
      const { text, line, isRemark } = opener;
      tokens.push({ kind: "list", text, line, isQuoted: false, isRemark, items });
    }
  }

  eachToken(paste, (token) => {
    const { text } = token;
    if (text === "]" || text === ")" || text === "}") return close(token);
    if (text === "[" || text === "(" || text === "{") open.push(tokens.length);
    if (open.length > DEEPEST) fail(token, `more than ${DEEPEST} brackets are open at once`);
    tokens.push(token);
  });

  const unclosed = open.find((index) => opensData(tokens, index));
  if (unclosed !== undefined) {
    const opener = tokens[unclosed] as Token;
    fail(opener, `a "${opener.text}" is never closed: the paste looks cut off`);
  }
  return tokens;
}

/** Stops at the first token that is no value, so that no token is looked at twice. */
function itemsOf(tokens: readonly Token[], start: number): Token[] | undefined {
  const bracket = tokens[start]?.text;
  const before = tokens[start - 1];
  const isCall = bracket === "(" && before?.kind === "word" && !/^(?:and|then)$/.test(before.text);
  if (isCall) return undefined;
  const items: Token[] = [];
  for (let index = start + 1; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const { kind, text } = token;
    if (kind === "break" || text === "," || text === "#") continue;
    const isValue = kind === "number" || kind === "list" || token.isQuoted;
    if (!isValue && (bracket !== "[" || STRUCTURE.has(text))) return undefined;
    items.push(token);
  }
  // A copy has no spare capacity, which matters for a million one-move lists.
  return items.slice();
}

/** Prose and snippets of code leave round and curly brackets open, and mean no harm by it. */
function opensData(tokens: readonly Token[], index: number): boolean {
  const bracket = tokens[index]?.text;
  const next = tokens.slice(index + 1, index + 3).find(({ kind }) => kind !== "break");
  const isValue =
    next !== undefined && (next.isQuoted || next.kind === "list" || next.text === "{");
  return bracket === "[" || (bracket === "{" && isValue);
}
