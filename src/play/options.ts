import { checkChoice, checkInteger, refuse, SnakelineError } from "../engine/error.js";
import { TWIST_NAMES } from "../engine/twists/index.js";
import { MAX_SHARED_SIDE, MAX_SPRINT } from "../formats/limits.js";
import { formatMaze } from "../formats/maze.js";
import { checkSpeed, MAX_REPLAY_FOODS } from "../formats/replay.js";
import { checkVersus, DEFAULT_VERSUS } from "../formats/versus.js";
import { findMaze, isMazeIn, MAZES } from "./mazes.js";
import { DEFAULT_OPTIONS, MODE_NAMES, MODES, mazeOf, modeOf, type Options } from "./setup.js";

export type OptionName =
  | "sprint"
  | "versus"
  | "rules"
  | "mode"
  | "maze"
  | "size"
  | "speed"
  | "accelerate"
  | "foods"
  | "twists"
  | "seed";

/** Options as attributes, flags, menus and stored settings spell them. "" is the default. */
export type OptionTexts = Partial<Record<Exclude<OptionName, "accelerate">, string | undefined>> & {
  accelerate?: boolean | undefined;
};

type Reader = (text: string, before: Options) => Partial<Options>;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [];

/** Every option, in the order in which they are read. */
const READERS: Readonly<Record<OptionName, Reader>> = {
  sprint: (text) => ({ sprint: text ? parseInteger("sprint", text, 1, MAX_SPRINT) : undefined }),
  versus: (text, { versus = DEFAULT_VERSUS }) => ({
    versus: text ? checkVersus({ ...versus, seats: wordsIn(text) }) : undefined,
  }),
  // Alone, they ask for a match with the usual seats.
  rules: (text, { versus = text ? DEFAULT_VERSUS : undefined }) => ({
    versus: versus && checkVersus({ ...versus, rules: text.trim().toLowerCase() || "party" }),
  }),
  mode(text, before) {
    const mode = checkChoice("mode", text.trim().toLowerCase() || "classic", MODE_NAMES);
    const maze = mazeOf(before);
    // Applet mode has sizes and speeds of its own, so these do not carry over to it or from it.
    const isUnlike = (mode === "applet") !== (before.mode === "applet");
    return {
      mode,
      ...(isUnlike && { board: undefined, speed: before.speed === "step" ? "step" : undefined }),
      ...(maze && { board: { ...maze, edges: MODES[mode].rules.edges } }),
    };
  },
  speed(text) {
    if (text.trim().toLowerCase() === "step") return { speed: "step" };
    return { speed: text ? checkSpeed(Number(text), text) : undefined };
  },
  twists(text) {
    const twists = wordsIn(text).map((name) => checkChoice("each of twists", name, TWIST_NAMES));
    return { twists: TWIST_NAMES.filter((name) => twists.includes(name)) };
  },
  maze(text, before) {
    if (!text) return mazeOf(before) ? { board: undefined } : {};
    const { rules } = MODES[before.mode];
    const board = { edges: rules.edges, ...findMaze(text) };
    return { board, mode: modeOf({ ...rules, ...board }) };
  },
  size(text) {
    if (!text) return { board: undefined };
    const [, across, down] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
    const [width, height] = [Number(across), Number(down)];
    if (!(Math.min(width, height) >= 2 && Math.max(width, height) <= MAX_SHARED_SIDE)) {
      refuse("size", `like 17x15, with sides from 2 to ${MAX_SHARED_SIDE}`, text);
    }
    return { board: { width, height } };
  },
  accelerate: (text) => ({ accelerate: text === "true" }),
  foods: (text) => ({ foods: text ? parseInteger("foods", text, 1, MAX_REPLAY_FOODS) : 1 }),
  seed: (text) => ({
    seed: text ? parseInteger("seed", text, 0, Number.MAX_SAFE_INTEGER) : undefined,
  }),
};

const OPTION_NAMES = Object.keys(READERS) as OptionName[];

/** Applies the texts that are given. A bad one throws an error that names it. */
export function changeOptions(options: Options, texts: OptionTexts): Options {
  if (texts.maze && texts.size) {
    throw new SnakelineError("size cannot be set together with maze, which has a size of its own");
  }
  let changed = options;
  for (const name of OPTION_NAMES) {
    const text = texts[name];
    if (text !== undefined) changed = { ...changed, ...READERS[name](`${text}`, changed) };
  }
  return changed;
}

export const readOptions = (texts: OptionTexts): Options =>
  changeOptions(DEFAULT_OPTIONS, { ...texts, size: texts.size || undefined });

/** Has every name, so that it replaces a stored set whole. A seed lasts for one visit. */
export function writeOptions(options: Options): OptionTexts {
  const { sprint, versus, mode, speed, twists, board, accelerate, foods } = options;
  return {
    sprint: sprint?.toString(),
    versus: versus?.seats.join(),
    rules: versus?.rules,
    mode,
    speed: speed?.toString(),
    twists: twists.join(),
    maze: writeMaze(options),
    size: board && !("walls" in board) ? formatSize(board) : undefined,
    accelerate,
    foods: `${foods}`,
    seed: undefined,
  } satisfies Record<OptionName, unknown>;
}

/** By its name, if that brings back the same maze. */
function writeMaze(options: Options): string | undefined {
  const maze = mazeOf(options);
  const name = maze && Object.keys(MAZES).find((each) => isMazeIn(MAZES[each], maze));
  const edges = name && (findMaze(name).edges ?? MODES[options.mode].rules.edges);
  return maze && (edges === maze.edges ? name : formatMaze(maze));
}

export const formatSize = ({ width, height }: { width: number; height: number }): string =>
  `${width}x${height}`;

export function parseInteger(name: string, text: string, least: number, most: number): number {
  return checkInteger(name, /^\s*-?\d+\s*$/.test(text) ? Number(text) : text, least, most);
}
