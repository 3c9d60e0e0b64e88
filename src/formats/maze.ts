import { plainText, quote, refuse, SnakelineError } from "../engine/error.js";
import type { Cell, Edges } from "../engine/vocabulary.js";
import { MAX_NAME_LENGTH, MAX_SHARED_SIDE } from "./limits.js";
import { checkText } from "./text.js";

export const MAX_MAZE_TEXT = 2_000_000;

/** Spreads into `new Game({...})`. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  readonly start: Cell;
  readonly walls: readonly Cell[];
  /** "walls" for a framed map; otherwise only what an `edges = ...` line or nSnake's rules say. */
  readonly edges?: Edges;
  readonly name?: string;
}

interface Row {
  readonly text: string;
  /** Counted from 1, in the whole text. */
  readonly line: number;
}

const SETTING = /^\s*([a-z_][\w -]*)=(.*)$/i;

/** Reads a maze, in our own form or nSnake's. The format is in docs/mazes.md. */
export function parseMaze(text: string): Maze {
  if (typeof text !== "string" || text.length > MAX_MAZE_TEXT) {
    refuse("a maze", `text of at most ${MAX_MAZE_TEXT} characters`, text);
  }
  const rows = checkText(text, "the maze")
    .replace(/^\ufeff/, "")
    // A file that is converted to Windows line ends again gains a carriage return each time.
    .split(/\r{0,4}\n|\r/)
    .map((row, index) => ({ text: row.replaceAll("\u00a0", " ").trimEnd(), line: index + 1 }));
  const { map, settings, isNsnake } = separate(rows);
  const maze = readMap(map);
  const { name, edges = isNsnake ? "wrap" : undefined } = readSettings(settings, isNsnake);
  return { ...(edges && { edges }), ...maze, ...(name && { name }) };
}

/** nSnake keeps its map between `start` and `end`; our own is every line that is no setting. */
function separate(rows: Row[]): { map: Row[]; settings: Row[]; isNsnake: boolean } {
  const keyword = ({ text }: Row): string =>
    text
      .replace(/[;#].*/, "")
      .trim()
      .toLowerCase();
  const first = rows.findIndex((row) => keyword(row) === "start");
  if (first < 0) {
    const isSetting = ({ text }: Row): boolean => SETTING.test(text);
    const map = rows.filter((row) => !isSetting(row) && !/^\s*(;|```)/.test(row.text));
    return { map, settings: rows.filter(isSetting), isNsnake: false };
  }
  const last = rows.findIndex((row, index) => index > first && keyword(row) === "end");
  if (last < 0) fail(first + 1, 1, 'this "start" has no "end" after it');
  const settings = [...rows.slice(0, first), ...rows.slice(last + 1)];
  return { map: rows.slice(first + 1, last), settings, isNsnake: true };
}

function readSettings(rows: Row[], hasComments: boolean): Pick<Maze, "name" | "edges"> {
  const settings: { name?: string; edges?: Edges } = {};
  for (const { text, line } of rows) {
    const [, key = "", written = ""] =
      SETTING.exec(hasComments ? text.replace(/[;#].*/, "") : text) ?? [];
    const value = written.trim().replace(/^"(.*)"$/, "$1");
    const setting = key.trim().toLowerCase();
    if (setting === "name") settings.name = plainText(value).slice(0, MAX_NAME_LENGTH);
    if (setting !== "edges") continue;
    const edges = value.toLowerCase();
    if (edges === "walls" || edges === "wrap") settings.edges = edges;
    else fail(line, key.length + 1, `edges must be walls or wrap, not ${quote(value)}`);
  }
  return settings;
}

function readMap(all: Row[]): Maze {
  const isDrawn = ({ text }: Row): boolean => text !== "";
  const rows = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
  const [top] = rows;
  if (!top) throw new SnakelineError("the maze has no map: draw one with #, . and @");

  // Pasting may put an empty line after each row.
  const isDoubleSpaced = rows.every((row, index) => isDrawn(row) === (index % 2 === 0));
  const frame = frameOf(isDoubleSpaced ? rows.filter(isDrawn) : rows);
  const { inner = rows, margin = 0 } = frame ?? {};
  const width = frame?.width ?? rows.reduce((most, row) => Math.max(most, row.text.length), 0);
  if (Math.max(width, inner.length) > MAX_SHARED_SIDE) {
    refuse("a maze", `at most ${MAX_SHARED_SIDE} cells each way`, `${width}x${inner.length}`);
  }

  const walls: Cell[] = [];
  let start: Cell | undefined;
  for (const [y, { text, line }] of inner.entries()) {
    for (let x = 0; x < width; x++) {
      const mark = text[x + margin] ?? " ";
      const column = x + margin + 1;
      if (mark === "#") walls.push({ x, y });
      else if (mark === "@" && start === undefined) start = { x, y };
      else if (mark === "@") fail(line, column, "a second start (@): a maze has exactly one");
      else if (mark !== "." && mark !== " ") {
        fail(line, column, `${quote(mark)} is not a wall (#), the start (@), a dot or a space`);
      }
    }
  }
  if (start === undefined)
    fail(top.line, 1, "the map that begins here has no start: mark one with @");
  return { width, height: inner.length, start, walls, ...(frame && { edges: "walls" }) };
}

/** What a ring of # holds. Its first row may be indented otherwise, as pasting often leaves it. */
function frameOf([top, ...rest]: Row[]):
  | { inner: Row[]; margin: number; width: number }
  | undefined {
  const bottom = rest.at(-1)?.text ?? "";
  const ring = bottom.trimStart();
  const indent = bottom.length - ring.length;
  const isSide = ({ text }: Row): boolean =>
    text.length === bottom.length &&
    text.search(/\S/) === indent &&
    text[indent] === "#" &&
    text.endsWith("#");
  const isFramed =
    rest.length > 1 && /^#+$/.test(ring) && top?.text.trimStart() === ring && rest.every(isSide);
  return isFramed
    ? { inner: rest.slice(0, -1), margin: indent + 1, width: ring.length - 2 }
    : undefined;
}

function fail(line: number, column: number, cause: string): never {
  throw new SnakelineError(`line ${line}, column ${column}: ${cause}`);
}

/** The text that `parseMaze` reads back as the same maze. */
export function formatMaze({ width, height, start, walls, edges, name }: Maze): string {
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const { x, y } of walls) (grid[y] as string[])[x] = "#";
  (grid[start.y] as string[])[start.x] = "@";
  const rows = grid.map((row) => row.join(""));
  const ring = "#".repeat(width + 2);
  const map = edges === "walls" ? [ring, ...rows.map((row) => `#${row}#`), ring] : rows;
  const settings = [name && `name = "${name}"`, edges === "wrap" && "edges = wrap"].filter(Boolean);
  return `${[...settings, ...map].join("\n")}\n`;
}
