import { checkChoice, checkInteger, refuse, SnakelineError } from "../engine/error.js";
import { TWIST_NAMES } from "../engine/twists/index.js";
import type { TwistName } from "../engine/vocabulary.js";
import { MAX_SHARED_SIDE } from "../formats/limits.js";
import { type Maze, parseMaze } from "../formats/maze.js";
import { checkReplayRules, checkSpeed, MAX_REPLAY_FOODS, type Replay } from "../formats/replay.js";
import { MAZES } from "./mazes.js";
import { MODE_NAMES, MODES } from "./modes.js";

/** A game as a person asks for it. Attributes, flags and settings share these names and values. */
export interface Choices {
  readonly mode?: string | undefined;
  /** Such as "17x15". */
  readonly size?: string | undefined;
  readonly speed?: string | undefined;
  readonly seed?: string | undefined;
  readonly foods?: string | undefined;
  /** Names, separated by commas or spaces. */
  readonly twists?: string | undefined;
  /** A built-in maze's name, or a maze's text. */
  readonly maze?: string | undefined;
  readonly accelerate?: boolean | undefined;
}

/** `random` is a screen's `Math.random`. */
export const freshSeed = (random: () => number): number => Math.floor(random() * 2 ** 32);

/** A game that has not begun: a replay with no moves. A blank choice counts as not made. */
export function setupFrom(choices: Choices, defaultSeed: number): Replay {
  const mode =
    MODES[checkChoice("mode", choices.mode?.trim().toLowerCase() || "classic", MODE_NAMES)];
  if (choices.maze && choices.size) {
    throw new SnakelineError("size cannot be set together with maze, which has a size of its own");
  }
  const { width, height } = choices.size ? parseSize(choices.size) : mode.rules;
  const maze = choices.maze ? findMaze(choices.maze) : undefined;
  const rules = checkReplayRules({
    ...mode.rules,
    width,
    height,
    start: { x: width >> 1, y: height >> 1 },
    ...maze,
    seed: choices.seed
      ? parseInteger("seed", choices.seed, 0, Number.MAX_SAFE_INTEGER)
      : defaultSeed,
    foodCount: choices.foods ? parseInteger("foods", choices.foods, 1, MAX_REPLAY_FOODS) : 1,
    twists: parseTwists(choices.twists ?? ""),
  });
  return {
    rules,
    moves: "",
    speed: choices.speed ? checkSpeed(Number(choices.speed), choices.speed) : mode.speed,
    accelerates: choices.accelerate ?? false,
    assisted: false,
    name: maze?.name,
  };
}

function parseSize(text: string): { width: number; height: number } {
  const [, across, down] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (!(Math.min(width, height) >= 2 && Math.max(width, height) <= MAX_SHARED_SIDE)) {
    refuse("size", `like 17x15, with sides from 2 to ${MAX_SHARED_SIDE}`, text);
  }
  return { width, height };
}

export function parseInteger(name: string, text: string, least: number, most: number): number {
  return checkInteger(name, /^\s*-?\d+\s*$/.test(text) ? Number(text) : text, least, most);
}

export function parseTwists(text: string): TwistName[] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  return names.map((name) => checkChoice("each of twists", name, TWIST_NAMES));
}

export const isBuiltInMaze = (name: string): boolean => Object.hasOwn(MAZES, name.toLowerCase());

function findMaze(nameOrText: string): Maze {
  if (isBuiltInMaze(nameOrText)) return parseMaze(MAZES[nameOrText.toLowerCase()] as string);
  if (!/[@#\n]/.test(nameOrText)) {
    refuse("maze", `a map, or one of ${Object.keys(MAZES).join(", ")}`, nameOrText);
  }
  try {
    return parseMaze(nameOrText);
  } catch (error) {
    throw new SnakelineError(`maze: ${(error as Error).message}`);
  }
}
