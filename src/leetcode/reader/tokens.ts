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

const NO_ITEMS: readonly Token[] = [];

/** What may be longer than a character. Any other character is a mark, or nothing. */
const PATTERNS: [Token["kind"], RegExp][] = [
  // The x of 3x2 starts no word.
  ["word", /(?<=\d ?)x(?= ?\d)|[a-zA-Z_À-ÖØ-öø-ɏ][\wÀ-ÖØ-öø-ɏ]*|[Ͱ-\u1fff\u3040-\ud7ff]+/y],
  ["number", /(?:(?<!\w)-)?\d[\d_]*(?:\.\d+)?(?:e\d+)?/y],
  ["operator", /(?<=[\d"'\]] ?)(?:\*\*(?= ?\d)|\*(?= ?[\w(])|[+^]|\.repeat\b)/y],
  ["mark", /\/\/|\/\*|\*\/|\.{3}|[^\s`*]/y],
];
const PUNCTUATION = new Set("[](){},");
/** Quotes make no tokens, so that an apostrophe in prose cannot swallow a case. */
const QUOTES = new Set(`"'`);

const SIGNS = new Map(Object.entries({ "//": "#", "/*": "#", "...": "…" }));
/** What comments, quoted mail, diffs and bullets put at the start of a line. */
const PREFIXES = new Set("#>-+;%/•");

/** Calls `take` with each token of a paste, in order. */
export function eachToken(paste: string, take: (token: Token) => void): void {
  let [line, isRemark, isInBlock, isAtStart] = [1, false, false, true];
  scan(tidy(paste).trimEnd(), (kind, written, isQuoted, isLast) => {
    const text = (kind === "mark" && written.length > 1 && SIGNS.get(written)) || written;
    if (isQuoted && isLast && /^[udlr]+$/i.test(text)) {
      fail({ line }, `the text ends inside ${quote(text)}: the paste looks cut off`);
    }
    if (written === "/*" || written === "*/") isInBlock = isRemark = written === "/*";
    else if (text === "#") isRemark = true;
    if (text === "*/" || (isAtStart && PREFIXES.has(text))) return;
    take({ kind, text, line, isQuoted, isRemark, items: NO_ITEMS });
    isAtStart = kind === "break";
    if (isAtStart) isRemark = isInBlock;
    if (text === "\n") line++;
  });
}

type Found = (kind: Token["kind"], text: string, isQuoted: boolean, isLast: boolean) => void;

function scan(source: string, found: Found): void {
  for (let start = 0, end = 1; start < source.length; start = end++) {
    const first = source.charAt(start);
    if (first === " " || QUOTES.has(first)) continue;
    if (PUNCTUATION.has(first)) found("mark", first, false, false);
    else if (first === "\n" || first === SOFT_BREAK) found("break", first, false, false);
    else {
      for (const [kind, pattern] of PATTERNS) {
        pattern.lastIndex = start;
        if (!pattern.test(source)) continue;
        end = pattern.lastIndex;
        const isQuoted = kind === "word" && QUOTES.has(source.charAt(start - 1));
        found(kind, source.slice(start, end), isQuoted, end === source.length);
        break;
      }
    }
  }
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
