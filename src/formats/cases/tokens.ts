import { quote, SnakelineError } from "../../engine/error.js";
import { SOFT_BREAK, tidy } from "./tidy.js";

export interface Token {
  readonly kind: "number" | "word" | "mark" | "operator" | "break" | "list";
  /** As written. A list's is its opening bracket, and a comment sign's is "#". */
  readonly text: string;
  readonly line: number;
  readonly isQuoted: boolean;
  /** Whether it stands in a comment. */
  readonly isRemark: boolean;
  /** A list's items, without the commas. */
  readonly items: readonly Token[];
}

export const NO_ITEMS: readonly Token[] = [];

/** Quotes make no tokens, so that an apostrophe in prose cannot swallow a case. */
const TOKEN = new RegExp(
  [
    /[[\](){},\n\v]/,
    /(?<=\d ?)[x×](?= ?\d)/,
    /(?<=[\d"'\]] ?)(?:\*\*(?= ?\d)|\*(?= ?[\w(])|\.repeat\b)/,
    /(?:(?<!\w)-)?\d[\d_]{0,40}(?:\.\d{1,9})?(?:e\d{1,3})?/,
    /[a-zA-Z_À-ÖØ-öø-ɏ][\wÀ-ÖØ-öø-ɏ]*/,
    /\/\/|\/\*|\*\/|\.{3}/,
    /[Ͱ-\u1fff\u3040-\ud7ff]+/,
    /[^\s"'`*]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const SIGNS: Record<string, string> = { "//": "#", "/*": "#", "...": "…" };
/** What comments, quoted mail, diffs and bullets put at the start of a line. */
const PREFIXES = new Set("#>-+;%/•");

/** Calls `take` with each token of a paste, in order. */
export function eachToken(paste: string, take: (token: Token) => void): void {
  const source = tidy(paste).trimEnd();
  let [line, isRemark, isInBlock, isAtStart] = [1, false, false, true];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match !== null; match = TOKEN.exec(source)) {
    const kind = kindOf(match[0], isAtStart);
    const text = (kind === "mark" && SIGNS[match[0]]) || match[0];
    const before = source[match.index - 1];
    const isQuoted = kind === "word" && (before === '"' || before === "'");
    if (isQuoted && TOKEN.lastIndex === source.length && /^[udlr]+$/i.test(text)) {
      fail({ line }, `the text ends inside ${quote(text)}: the paste looks cut off`);
    }
    if (match[0] === "/*") isInBlock = true;
    if (text === "#") isRemark = true;
    if (text === "*/") {
      isInBlock = isRemark = false;
      continue;
    }
    if (isAtStart && PREFIXES.has(text)) continue;
    take({ kind, text, line, isQuoted, isRemark, items: NO_ITEMS });
    isAtStart = kind === "break";
    if (isAtStart) isRemark = isInBlock;
    if (text === "\n") line++;
  }
}

function kindOf(text: string, isAtStart: boolean): Token["kind"] {
  const first = text.charAt(0);
  if (first === "[" || first === "]" || first === ",") return "mark";
  if (first === "\n" || first === SOFT_BREAK) return "break";
  if (/^[\p{L}_]/u.test(first)) return "word";
  if (/^-?\d/.test(text)) return "number";
  return !isAtStart && /^(?:\*+|[+^]|\.repeat)$/.test(text) ? "operator" : "mark";
}

export const numberOf = (token: Token): number => Number(token.text.replaceAll("_", ""));

/** A token as a message shows it. */
export function spell(token: Token): string {
  const plain = (each: Token): unknown => {
    if (each.kind === "list") return each.items.slice(0, 20).map(plain);
    return each.kind === "number" ? numberOf(each) : each.text;
  };
  return quote(plain(token));
}

export function fail({ line }: { readonly line: number }, cause: string): never {
  throw new SnakelineError(`line ${line}: ${cause}`);
}
