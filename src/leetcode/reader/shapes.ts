import { quote } from "../../engine/error.js";
import type { FoodList } from "../../engine/snake-game.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { Setup } from "./draft.js";
import { fail, type Value } from "./source.js";
import { DIRECTION, GAME, MOVE, NUMBER, pattern } from "./words.js";

// What a value is, by its shape alone, in whatever language its heading is.

const WHOLE_NUMBER = pattern`^${NUMBER}$`;
const GAME_NAME = pattern`^["']?${GAME}["']?$`;
const MOVE_NAME = pattern`^["']?${MOVE}["']?$`;
const ONE_MOVE = pattern`^["']?(?=${DIRECTION}["']?$)(.)`;

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

export const isNumber = (value: Value | undefined): value is `${number}` =>
  typeof value === "string" && WHOLE_NUMBER.test(value);

export const isNothing = (value: Value | undefined): boolean =>
  typeof value === "string" && /^(?:null|none|nil|undefined)$/i.test(value);

export const isPair = (value: Value): boolean =>
  isList(value) && value.length === 2 && value.every(isNumber);

export const isSetup = (value: Value | undefined): boolean =>
  isList(value) && isNumber(value[0]) && isList(value.at(-1));

export const isArguments = ([first, second]: readonly Value[]): boolean =>
  isSetup(first) ||
  (isList(first) && isNumber(first[0]) && isList(second) && !!directionOf(second));

/** Not `[r, c]`, nor a table of directions and their steps. */
export const isMoves = ([first = "", second]: readonly Value[]): boolean =>
  !!directionOf(first) && /^["'UDLR]/.test(String(first)) && !isList(unwrap(second));

const isName = (name: Value | undefined, kind: RegExp): boolean =>
  typeof name === "string" && kind.test(name);

export const isNames = ([first, second]: readonly Value[]): boolean =>
  isName(second, MOVE_NAME) || (isName(first, GAME_NAME) && /^["']/.test(String(first)));

/** How many moves a list of names calls. */
export function callsIn(line: number, names: readonly Value[]): number {
  const stray = names.find((name, at) => !isName(name, at === 0 ? GAME_NAME : MOVE_NAME));
  if (stray) fail(line, `expected "SnakeGame" and then "move" in this list, not ${spell(stray)}`);
  return names.length - 1;
}

export const numberOf = (value: Value): number =>
  Number(value) || Number(String(value).replaceAll("_", ""));

const plain = (value: Value): unknown => {
  if (isList(value)) return value.slice(0, 20).map(plain);
  return isNumber(value) ? numberOf(value) : value.replace(/["']/g, "");
};

/** A value as a message shows it. */
export const spell = (value: Value): string => quote(plain(value));

export const unwrap = (value: Value | undefined): Value | undefined =>
  isList(value) && value.length === 1 ? value[0] : value;

export function directionOf(value: Value | undefined): Direction | undefined {
  const word = unwrap(value);
  return (isList(word) ? undefined : ONE_MOVE.exec(word ?? "")?.[1]?.toUpperCase()) as Direction;
}

export function moveOf(line: number, value: Value): Direction {
  if (value === "..." || value === "…")
    fail(line, 'moves are left out at "...": paste the whole case');
  return (
    directionOf(value) ??
    fail(line, `a move must be one of U, D, L, R, not ${spell(unwrap(value) ?? value)}`)
  );
}

export function foodOf(line: number, list: Value): FoodList {
  if (!isList(list)) fail(line, `food must be a list of pairs, not ${spell(list)}`);
  // LeetCode's own tests write "no food" as [[]].
  if (list.length === 1 && list[0]?.length === 0) return [];
  const stray = list.find((pair) => !isPair(pair));
  if (stray) fail(line, `each food must be a [row, column] pair, not ${spell(stray)}`);
  return list.map((pair) => (pair as Value[]).map(numberOf));
}

export function setupOf(line: number, values: readonly Value[]): Setup {
  const [width, height, food, extra] = values;
  if (!isNumber(width) || !isNumber(height) || !food || extra)
    fail(line, `a game takes a width, a height and food, not ${spell(values)}`);
  return { width: numberOf(width), height: numberOf(height), food: foodOf(line, food) };
}
