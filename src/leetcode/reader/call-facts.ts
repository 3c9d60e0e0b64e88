import type { Direction } from "../../engine/vocabulary.js";
import { isNoClaim, isRepeated } from "./call-context.js";
import { claimAfter, claimBefore, endOfRemark } from "./claims.js";
import type { Fact } from "./fact.js";
import { moveOf, setupOf } from "./list-facts.js";
import { fail, type Token } from "./tokens.js";
import { directionOf, means } from "./words.js";

/** Facts, and the index of the first token that they did not use. */
export interface Reading {
  readonly facts: Fact[];
  readonly next: number;
}

const LONGEST_ARGUMENTS = 60;

/** The tokens between the "(" at `open` and its partner. */
export function argumentsAt(
  tokens: readonly Token[],
  open: number,
  longest = LONGEST_ARGUMENTS,
): Token[] | undefined {
  let depth = 0;
  for (let index = open; index < open + longest; index++) {
    const token = tokens[index];
    if (token === undefined) break;
    if (token.kind !== "mark") continue;
    if (token.text === "(") depth++;
    if (token.text === ")" && --depth === 0) return tokens.slice(open + 1, index);
  }
  return undefined;
}

const cutOff = (name: Token): never =>
  fail(name, `the call of ${name.text} is never closed: the paste looks cut off`);

/** `game.move("R")`, with the score stated before or after it. */
export function readMoveCall(tokens: readonly Token[], index: number): Reading | undefined {
  const name = tokens[index] as Token;
  if (tokens[index + 1]?.text !== "(" || !means(name, "move")) return undefined;
  const closed = argumentsAt(tokens, index + 1);
  // A traceback quotes only the first line of a call.
  const isQuotedInPart =
    tokens[index + 2]?.kind === "break" && tokens[index + 3]?.isQuoted === false;
  if (closed === undefined && isQuotedInPart) return undefined;
  const inside = closed ?? cutOff(name);
  const next = index + inside.length + 3;
  const link = tokens[index - 1]?.text === "." ? 1 : Number(tokens[index - 1]?.text === ">") * 2;
  const owner = link > 0 ? tokens[index - link - 1] : undefined;
  const receiver = owner?.kind === "word" ? owner.text : undefined;
  const start = receiver === undefined ? index : index - link - 1;
  const end = endOfRemark(tokens, next);
  const claim = isNoClaim(tokens, { start, next, end })
    ? undefined
    : (claimBefore(tokens, start) ?? claimAfter(tokens, next, end));
  const { line, isRemark } = name;
  const isCode = receiver !== undefined || inside.length > 1 || tokens[next]?.text === "{";
  const direction = directionIn(inside, isCode);
  if (direction !== undefined && isRepeated(tokens, { start, next, end })) {
    fail(name, "this move is marked as repeated: write each move out");
  }
  // Prose may mention "move()", but goes on in words after it.
  const isProse =
    isRemark || (receiver === undefined && (inside.length > 0 || tokens[next]?.kind !== "break"));
  if (!isProse && !inside.some(({ kind }) => kind === "word")) {
    fail(name, "this move has no direction: it must be one of U, D, L, R");
  }
  return { facts: [{ kind: "call", line, direction, receiver, isRemark, claim }], next };
}

/** In code, `d` without quotes is a variable, but `D` and `Direction.DOWN` are directions. */
function directionIn(inside: readonly Token[], isCode: boolean): Direction | undefined {
  const [literal, another] = inside.filter(
    (token) => token.isQuoted || (directionOf(token) && !(isCode && /^[udlr]$/.test(token.text))),
  );
  if (another !== undefined) fail(another, "a move takes one direction");
  return literal && moveOf(literal);
}

/** `new SnakeGame(3, 2, food)`, `SnakeGame game(3, 2, food)` or `SnakeGame::new(3, 2, food)`. */
export function readConstruction(
  tokens: readonly Token[],
  index: number,
  variables: ReadonlyMap<string, Token>,
): Reading | undefined {
  const name = tokens[index] as Token;
  if (!means(name, "game")) return undefined;
  const after = tokens.slice(index + 1, index + 5);
  const gap = after.findIndex(({ kind, text }) => kind === "mark" && text === "(");
  const between = after.slice(0, Math.max(0, gap)).map(({ text }) => text);
  const isDeclared = gap === 1 && /game/i.test(name.text) && after[0]?.kind === "word";
  if (gap !== 0 && !isDeclared && !/^(?:::|\.)new$/.test(between.join(""))) return undefined;
  const inside = argumentsAt(tokens, index + 1 + gap);
  if (inside === undefined) return /game/i.test(name.text) ? cutOff(name) : undefined;
  const values = valuesOf(inside, variables);
  const isCall = values.length === 3 && values[0]?.kind !== "list";
  const isLiteral = inside.some(({ kind }) => kind === "number" || kind === "list");
  const isKnown = values.every(({ kind }) => kind === "number" || kind === "list");
  const isProse = !isCall && (gap !== 0 || !/game/i.test(name.text));
  if (isProse) return undefined;
  const isReadable = values.length > 0 && (isKnown || (isLiteral && !inside.some(isIndex)));
  const setup = isReadable ? setupOf(name, values) : undefined;
  const next = index + gap + inside.length + 3;
  return { facts: [{ kind: "construction", line: name.line, setup }], next };
}

/** The `[int]` of a declaration, as against a list of food. */
const isIndex = ({ items }: Token): boolean => items.length === 1 && items[0]?.kind !== "list";

const PARAMETERS = ["width", "height", "food"] as const;

/** Arguments in the constructor's order, with keywords followed and variables looked up. */
function valuesOf(inside: readonly Token[], variables: ReadonlyMap<string, Token>): Token[] {
  const tokens = inside.filter(
    ({ kind, text }) => kind !== "break" && text !== "," && text !== "&",
  );
  const values: { place: number; value: Token }[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const isNamed = /^[=:]$/.test(tokens[index + 1]?.text ?? "") && index + 2 < tokens.length;
    const place = isNamed ? PARAMETERS.findIndex((key) => means(tokens[index], key)) : -1;
    if (place >= 0) index += 2;
    const token = tokens[index] as Token;
    const value = (token.kind === "word" && variables.get(token.text)) || token;
    values.push({ place: place >= 0 ? place : values.length, value });
  }
  return values.sort((a, b) => a.place - b.place).map(({ value }) => value);
}
