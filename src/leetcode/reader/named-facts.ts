import type { Direction } from "../../engine/vocabulary.js";
import type { Reading } from "./call-facts.js";
import type { Setup } from "./fact.js";
import { foodOf, isMoves, isPair, moveOf, movesOf } from "./list-facts.js";
import { fail, numberOf, spell, type Token } from "./tokens.js";
import { directionsOf, means } from "./words.js";

const SIDES = ["width", "height"] as const;
const LINKS = /^(?:[=:\n\v]|is|are|of)$/;

/** The index of the value that follows a name, past any "=", ":" or "is". */
export function valueAfter(tokens: readonly Token[], name: number): number {
  let index = name + 1;
  while (index < name + 5 && LINKS.test(tokens[index]?.text ?? "")) index++;
  return index;
}

/** Whether a value is only the start of something longer: `10**4`, `10,000` or `["R"] * 3`. */
export function goesOn(tokens: readonly Token[], index: number): boolean {
  const [next, after] = [tokens[index + 1], tokens[index + 2]];
  if (next?.kind === "operator") return true;
  const isGrouped = /^\d{3}$/.test((next?.text === "," ? after : next)?.text ?? "");
  const isSum = /^[-/]$/.test(next?.text ?? "") && after?.kind === "number";
  return tokens[index]?.kind === "number" && (isGrouped || isSum);
}

export function checkPlain(tokens: readonly Token[], index: number): Token {
  const value = tokens[index] as Token;
  if (goesOn(tokens, index)) {
    fail(
      value,
      `${spell(value)} is part of something longer: write the value out, with no arithmetic or separators`,
    );
  }
  return value;
}

const values = ({ line }: Token, setup: Partial<Setup>, next: number): Reading => ({
  facts: [{ kind: "values", line, setup }],
  next,
});

/** `width = 3`, `Food: [[1,2]]` or `moves = "RDR"`. */
export function readNamedValue(tokens: readonly Token[], index: number): Reading | undefined {
  const name = tokens[index] as Token;
  const at = valueAfter(tokens, index);
  const value = tokens[at];
  if (value === undefined) return undefined;
  if (value.kind === "number") {
    const side = SIDES.find((each) => means(name, each));
    const isLinked = /^(?:[=:]|is|of)$/.test(tokens[index + 1]?.text ?? "");
    const isBare = at === index + 1 && value.text[0] !== "-" && !/s$/.test(name.text);
    if (side === undefined || !(isLinked || isBare)) return undefined;
    return values(name, { [side]: numberOf(checkPlain(tokens, at)) }, at + 1);
  }
  if (value.kind === "list" && means(name, "food")) {
    const pairs = at > index + 1 && isPair(value) ? readPairs(name, tokens, at) : undefined;
    if (pairs !== undefined) return pairs;
    const isFood = value.items.length === 0 ? at > index + 1 : value.items[0]?.kind === "list";
    return isFood ? values(name, { food: foodOf(checkPlain(tokens, at)) }, at + 1) : undefined;
  }
  const isLinked = /^[=:]$/.test(tokens[index + 1]?.text ?? "");
  return isLinked && means(name, "moves") ? readMoves(tokens, at) : undefined;
}

/** Two or more foods with no brackets round them all: `(1,2), (0,1)`. */
function readPairs(name: Token, tokens: readonly Token[], start: number): Reading | undefined {
  let last = start;
  for (let index = start + 1; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (isPair(token) && token.text === tokens[start]?.text) last = index;
    else if (token.kind !== "break" && !/^(?:[,;>-]|and|then)$/.test(token.text)) break;
  }
  if (last === start) return undefined;
  const items = tokens.slice(start, last + 1).filter(({ kind }) => kind === "list");
  return values(name, { food: foodOf({ ...(items[0] as Token), items }) }, last + 1);
}

/** A list, a run of letters, or letters set apart: `R D R`, `R, D, R`, `R; D; R` or `R -> D -> R`. */
export function readMoves(tokens: readonly Token[], start: number): Reading | undefined {
  const first = tokens[start] as Token;
  const reading = (moves: Direction[], next: number): Reading => ({
    facts: [{ kind: "moves", line: first.line, moves, isSure: true }],
    next,
  });
  if (first.kind === "list") {
    // As `directions`, a list may be a solution's own table: its shape decides.
    const isNamedMoves = /^moves$/i.test(tokens[start - 2]?.text ?? "") && isMoves(first);
    return isNamedMoves ? reading(movesOf(checkPlain(tokens, start)), start + 1) : undefined;
  }
  const moves: Direction[] = [];
  let last = start - 1;
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.kind === "break" || /^[,;|>-]$/.test(token.text)) continue;
    const isName =
      !token.isQuoted && token.kind === "word" && /^[=:]$/.test(tokens[index + 1]?.text ?? "");
    const directions = isName && moves.length > 0 ? undefined : directionsOf(token);
    if (directions === undefined) {
      const before = tokens[index - 1];
      const isNewStatement = before?.kind === "break" || (before?.text === ";" && first.isQuoted);
      const isKey = token.kind === "word" && tokens[index + 1]?.text === ":";
      const isEnd = isNewStatement || isName || isKey || /^[:.)}\]#]$/.test(token.text);
      if (moves.length > 0 ? !isEnd : token.isQuoted && !means(token, "game")) moveOf(token);
      break;
    }
    for (const direction of directions) moves.push(direction);
    checkPlain(tokens, index);
    last = index;
  }
  return moves.length > 0 ? reading(moves, last + 1) : undefined;
}

/** `2 rows × 4 columns`, `3 wide and 2 high`, or `3×3`. Alone, `3×2` does not say which is which. */
export function readSize(tokens: readonly Token[], index: number): Reading | undefined {
  if (tokens[index + 1]?.kind === "break") return undefined;
  const [first, unit, ...rest] = tokens.slice(index, index + 6) as [Token, ...Token[]];
  if (/^[x×]$/.test(unit?.text ?? "") && rest[0]?.text === first.text) {
    return values(first, { width: numberOf(first), height: numberOf(first) }, index + 3);
  }
  const gap = rest.findIndex(({ kind }) => kind === "number");
  const second = rest[gap];
  const [side, otherSide] = [sideOf(unit), sideOf(rest[gap + 1])];
  if (!second || !side || !otherSide || side === otherSide) return undefined;
  return values(first, { [side]: numberOf(first), [otherSide]: numberOf(second) }, index + gap + 4);
}

function sideOf(unit: Token | undefined): "width" | "height" | undefined {
  if (/^(?:row|行)$/i.test(unit?.text ?? "")) return "height";
  if (/^(?:column|col|列)$/i.test(unit?.text ?? "")) return "width";
  return SIDES.find((side) => means(unit, side));
}
