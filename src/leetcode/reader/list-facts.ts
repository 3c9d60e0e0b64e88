import type { FoodList } from "../../engine/snake-game.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { Fact, Setup } from "./fact.js";
import { fail, numberOf, spell, type Token } from "./tokens.js";
import { directionOf, means } from "./words.js";

/** What a list says by its shape alone, in whatever language its heading is. */
export function listFacts(list: Token, isExpected: boolean): Fact[] {
  const { items, line } = list;
  const [first, second] = items;
  if (first === undefined) return [];
  if (means(first, "nothing") && (second?.kind === "number" || items.length === 1)) {
    return [{ kind: "answer", line, scores: items.slice(1), isExpected }];
  }
  if (isNames(items)) return namesFacts(items);
  if (isSetup(list)) return [{ kind: "construction", line, setup: setupOf(list, items) }];
  if (isSetup(first) || (startsWithNumber(first) && directionOf(second?.items[0]))) {
    return argumentsFacts(items);
  }
  if (isMoves(list))
    return [{ kind: "moves", line, moves: movesOf(list), isSure: !isAlphabet(list) }];
  return items.flatMap((item) => listFacts(item, isExpected));
}

const startsWithNumber = (list: Token): boolean => list.items[0]?.kind === "number";

export const isSetup = (list: Token | undefined): boolean =>
  list !== undefined && startsWithNumber(list) && list.items.at(-1)?.kind === "list";

function isNames([first, second]: readonly Token[]): boolean {
  if (second === undefined) return means(first, "game") && first?.isQuoted === true;
  return means(second, "move") || (means(first, "game") && second.isQuoted);
}

function namesFacts(names: readonly Token[]): Fact[] {
  names.forEach((name, index) => {
    if (means(name, index === 0 ? "game" : "move")) return;
    fail(name, `expected "${index === 0 ? "SnakeGame" : "move"}" here, not ${spell(name)}`);
  });
  return [{ kind: "names", line: (names[0] as Token).line, moveCount: names.length - 1 }];
}

function argumentsFacts(calls: readonly Token[]): Fact[] {
  const first = calls[0] as Token;
  const setup = setupOf(first, first.items);
  const rest = calls.slice(1);
  return [{ kind: "arguments", line: first.line, setup, moves: rest.map(moveOf) }];
}

export function setupOf(place: Token, values: readonly Token[]): Setup {
  const [width, height, food] = values;
  if (values.length !== 3 || width?.kind !== "number" || height?.kind !== "number" || !food) {
    fail(
      place,
      `a game takes a width, a height and food, not ${spell({ ...place, kind: "list", items: values })}`,
    );
  }
  return { width: numberOf(width), height: numberOf(height), food: foodOf(food) };
}

export const isPair = ({ items }: Token): boolean =>
  items.length === 2 && items.every(({ kind }) => kind === "number");

export function foodOf(list: Token): FoodList {
  if (list.kind !== "list") fail(list, `food must be a list of pairs, not ${spell(list)}`);
  // LeetCode's own tests write "no food" as [[]].
  const [first] = list.items;
  if (list.items.length === 1 && first?.kind === "list" && first.items.length === 0) return [];
  return list.items.map((pair) => {
    if (!isPair(pair)) {
      fail(pair, `each food must be a [row, column] pair, not ${spell(pair)}`);
    }
    return pair.items.map(numberOf);
  });
}

const unwrap = (item: Token | undefined): Token | undefined =>
  item?.items.length === 1 ? item.items[0] : item;

/** Not `x[r]` or `[r, c]`, which are code. */
export function isMoves({ items }: Token): boolean {
  const first = unwrap(items[0]);
  return (
    directionOf(first) !== undefined &&
    (first?.isQuoted === true || /^[UDLR]$/.test(first?.text ?? ""))
  );
}

/** A solution's own table of the four directions. */
const isAlphabet = (list: Token): boolean =>
  list.items.length === 4 && new Set(list.items.map(directionOf)).size === 4;

export const movesOf = (list: Token): Direction[] => list.items.map(moveOf);

export function moveOf(item: Token): Direction {
  const direction = directionOf(unwrap(item));
  if (direction !== undefined) return direction;
  if (item.text === "…") fail(item, 'moves are left out at "...": paste the whole case');
  return fail(item, `a move must be one of U, D, L, R, not ${spell(unwrap(item) ?? item)}`);
}
