import { checkChoice, checkInteger, refuse, SnakelineError } from "../engine/error.js";
import { TWIST_NAMES, TWISTS } from "../engine/twists/index.js";
import { MAX_SHARED_SIDE } from "../formats/limits.js";
import { formatMaze } from "../formats/maze.js";
import { capitalised } from "../formats/phrases.js";
import { checkSpeed, MAX_REPLAY_FOODS } from "../formats/replay.js";
import { findMaze, isMazeIn, MAZES, withMazeInPlay } from "./mazes.js";
import { DEFAULT_OPTIONS, MODE_NAMES, MODES, mazeOf, modeOf, type Options } from "./setup.js";

export type OptionName =
  "mode" | "maze" | "size" | "speed" | "accelerate" | "foods" | "twists" | "seed";

/** Options as attributes, flags, menus and stored settings spell them. "" is the default. */
export type OptionTexts = Partial<Record<Exclude<OptionName, "accelerate">, string | undefined>> & {
  accelerate?: boolean | undefined;
};

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  readonly isChosen: boolean;
  /** What picking it, or switching it over, does. */
  readonly changes: OptionTexts;
}

interface Option {
  readonly label: string;
  readonly hint: string;
  /** Each of its choices is on or off, rather than one of them chosen. */
  readonly isSwitches?: true;
  read(text: string, before: Options): Partial<Options>;
  write(options: Options): string | boolean | undefined;
  /** What a menu offers, the present value included. An option without these is in no menu. */
  choices?(options: Options, ownMazes: readonly string[]): Choice[];
}

const SIZES = { grid: ["10x9", "17x15", "24x21"], applet: ["40x22", "60x32", "78x42"] };
const SPEED_STEPS = Object.entries({ Slow: 0.625, Normal: 1, Fast: 1.5, Wild: 2.25 });

/** Every option, in the order in which they are read and shown. */
export const OPTIONS: Readonly<Record<OptionName, Option>> = {
  mode: {
    label: "Mode",
    hint: "The kind of game",
    read(text, before) {
      const mode = checkChoice("mode", text.trim().toLowerCase() || "classic", MODE_NAMES);
      const maze = mazeOf(before);
      // Applet mode has sizes and speeds of its own, so these do not carry over to it or from it.
      const isUnlike = (mode === "applet") !== (before.mode === "applet");
      return {
        mode,
        ...(isUnlike && { board: undefined, speed: undefined }),
        ...(maze && { board: { ...maze, edges: MODES[mode].rules.edges } }),
      };
    },
    write: ({ mode }) => mode,
    choices: (options) =>
      MODE_NAMES.map((mode) => ({
        label: capitalised(mode),
        hint: MODES[mode].hint,
        isChosen: mode === options.mode,
        changes: { mode },
      })),
  },
  maze: {
    label: "Maze",
    hint: "Walls to steer round",
    read(text, before) {
      if (!text) return mazeOf(before) ? { board: undefined } : {};
      const { rules } = MODES[before.mode];
      const board = { edges: rules.edges, ...findMaze(text) };
      return { board, mode: modeOf({ ...rules, ...board }) };
    },
    write(options) {
      const maze = mazeOf(options);
      const name = maze && Object.keys(MAZES).find((each) => isMazeIn(MAZES[each], maze));
      const edges = name && (findMaze(name).edges ?? MODES[options.mode].rules.edges);
      return maze && (edges === maze.edges ? name : formatMaze(maze));
    },
    choices(options, ownMazes) {
      const maze = mazeOf(options);
      const texts = [...Object.values(MAZES), ...withMazeInPlay(ownMazes, maze)];
      const chosen = maze ? texts.findLastIndex((text) => isMazeIn(text, maze)) : -1;
      const firstOwn = Object.keys(MAZES).length;
      return ["", ...texts].map((text, index) => {
        const name = text ? (/^name = "(.*)"/.exec(text)?.[1] ?? "Custom") : "None";
        const label = index > firstOwn ? `${index - firstOwn}. ${name}` : name;
        return { label, isChosen: index - 1 === chosen, changes: { maze: text } };
      });
    },
  },
  size: {
    label: "Size",
    hint: "Cells across and down",
    read(text) {
      if (!text) return { board: undefined };
      const [, across, down] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
      const [width, height] = [Number(across), Number(down)];
      if (!(Math.min(width, height) >= 2 && Math.max(width, height) <= MAX_SHARED_SIDE)) {
        refuse("size", `like 17x15, with sides from 2 to ${MAX_SHARED_SIDE}`, text);
      }
      return { board: { width, height } };
    },
    write: ({ board }) => (board && !("walls" in board) ? formatSize(board) : undefined),
    choices(options) {
      const usual = formatSize(MODES[options.mode].rules);
      const present = mazeOf(options) ? [] : [options.board ? formatSize(options.board) : usual];
      const sizes = new Set([...SIZES[options.mode === "applet" ? "applet" : "grid"], ...present]);
      return [...sizes].map((size) => ({
        label: size,
        isChosen: size === present[0],
        changes: { size: size === usual ? "" : size },
      }));
    },
  },
  speed: {
    label: "Speed",
    hint: "Moves a second",
    read: (text) => ({ speed: text ? checkSpeed(Number(text), text) : undefined }),
    write: ({ speed }) => speed?.toString(),
    choices(options) {
      const usual = MODES[options.mode].speed;
      const present = options.speed ?? usual;
      const names = new Map(SPEED_STEPS.map(([name, step]) => [usual * step, name]));
      return [...new Set([...names.keys(), present])].map((speed) => ({
        label: names.get(speed) ?? `${speed}`,
        hint: `${speed} moves a second`,
        isChosen: speed === present,
        changes: { speed: speed === usual ? "" : `${speed}` },
      }));
    },
  },
  accelerate: {
    label: "Pace",
    hint: "Faster with every point",
    isSwitches: true,
    read: (text) => ({ accelerate: text === "true" }),
    write: ({ accelerate }) => accelerate,
    choices: ({ accelerate }) => [
      { label: "Speed up", isChosen: accelerate, changes: { accelerate: !accelerate } },
    ],
  },
  foods: {
    label: "Foods",
    hint: "Foods on the board at once",
    read: (text) => ({ foods: text ? parseInteger("foods", text, 1, MAX_REPLAY_FOODS) : 1 }),
    write: ({ foods }) => `${foods}`,
    choices: ({ foods }) =>
      [...new Set([1, 3, 5, 10, foods])].map((count) => ({
        label: `${count}`,
        isChosen: count === foods,
        changes: { foods: `${count}` },
      })),
  },
  twists: {
    label: "Twists",
    hint: "Changes to the rules",
    isSwitches: true,
    read(text) {
      const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
      const twists = names.map((name) => checkChoice("each of twists", name, TWIST_NAMES));
      return { twists: TWIST_NAMES.filter((name) => twists.includes(name)) };
    },
    write: ({ twists }) => twists.join(),
    choices: ({ twists }) =>
      TWIST_NAMES.map((name) => {
        const isChosen = twists.includes(name);
        const next = isChosen ? twists.filter((each) => each !== name) : [...twists, name];
        const { hint } = TWISTS[name];
        return { label: capitalised(name), hint, isChosen, changes: { twists: next.join() } };
      }),
  },
  seed: {
    label: "Seed",
    hint: "The same seed brings the same foods",
    read: (text) => ({
      seed: text ? parseInteger("seed", text, 0, Number.MAX_SAFE_INTEGER) : undefined,
    }),
    // A seed lasts for one visit.
    write: () => undefined,
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** Applies the texts that are given. A bad one throws an error that names it. */
export function changeOptions(options: Options, texts: OptionTexts): Options {
  if (texts.maze && texts.size) {
    throw new SnakelineError("size cannot be set together with maze, which has a size of its own");
  }
  let changed = options;
  for (const name of OPTION_NAMES) {
    const text = texts[name];
    if (text !== undefined) changed = { ...changed, ...OPTIONS[name].read(`${text}`, changed) };
  }
  return changed;
}

export const readOptions = (texts: OptionTexts): Options =>
  changeOptions(DEFAULT_OPTIONS, { ...texts, size: texts.size || undefined });

/** Has every name, so that it replaces a stored set whole. */
export const writeOptions = (options: Options): OptionTexts =>
  Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name].write(options)]));

export const formatSize = ({ width, height }: { width: number; height: number }): string =>
  `${width}x${height}`;

export function parseInteger(name: string, text: string, least: number, most: number): number {
  return checkInteger(name, /^\s*-?\d+\s*$/.test(text) ? Number(text) : text, least, most);
}

export const THEME_LABELS = {
  auto: "System",
  light: "Light",
  dark: "Dark",
  lcd: "LCD",
  contrast: "High contrast",
};

export type ThemeChoice = keyof typeof THEME_LABELS;
export const THEME_CHOICES = Object.keys(THEME_LABELS) as ThemeChoice[];
