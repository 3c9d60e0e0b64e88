import { SnakelineError } from "../engine/error.js";
import { Solo } from "../engine/solo.js";
import type { Cell, Rules, TwistName } from "../engine/vocabulary.js";
import { fingerprint } from "../formats/envelope.js";
import type { Maze } from "../formats/maze.js";
import { checkReplayRules, encodeReplay, type GameSetup } from "../formats/replay.js";
import type { Versus } from "../formats/versus.js";

export type ModeName = "classic" | "borderless" | "applet";
export type Size = Pick<Rules, "width" | "height">;

interface Mode {
  readonly hint: string;
  readonly speed: number;
  readonly rules: Size & Pick<Rules, "edges" | "startLength" | "foodSize" | "growth">;
}

/** With scripted people, rounds on these last 10 to 25 seconds. */
const MATCH_SIZES = { usual: { width: 21, height: 15 }, roomy: { width: 27, height: 19 } };
const GRID = { width: 17, height: 15, startLength: 3, foodSize: 1, growth: 1 };

export const MODES: Readonly<Record<ModeName, Mode>> = {
  classic: { hint: "The edges are walls", speed: 8, rules: { ...GRID, edges: "walls" } },
  borderless: {
    hint: "Leave by one edge, enter by the other",
    speed: 8,
    rules: { ...GRID, edges: "wrap" },
  },
  // Food is about a second and a half away, and twenty meals make a line three boards wide.
  applet: {
    hint: "A thin, fast snake on a fine board",
    speed: 18,
    rules: { width: 78, height: 42, edges: "wrap", startLength: 12, foodSize: 2, growth: 12 },
  },
};

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

/** The mode that some rules resemble, which decides how they are drawn and named. */
export function modeOf({ edges, foodSize }: Pick<Rules, "edges" | "foodSize">): ModeName {
  if (foodSize > 1) return "applet";
  return edges === "wrap" ? "borderless" : "classic";
}

/** A kind of game, as a person asks for it. What is `undefined` is the mode's own. */
export interface Options {
  /** Always `modeOf` the game: a maze that brings its own edges changes it. */
  readonly mode: ModeName;
  readonly board: Size | Maze | undefined;
  /** Moves a second, or one move for each key press. */
  readonly speed: number | "step" | undefined;
  readonly accelerate: boolean;
  readonly foods: number;
  readonly twists: readonly TwistName[];
  /** Without one, each game gets its own. */
  readonly seed: number | undefined;
  /** The score to reach in the fewest moves. */
  readonly sprint: number | undefined;
  readonly versus: Versus | undefined;
}

export const DEFAULT_OPTIONS: Options = {
  mode: "classic",
  board: undefined,
  speed: undefined,
  accelerate: false,
  foods: 1,
  twists: [],
  seed: undefined,
  sprint: undefined,
  versus: undefined,
};

export const mazeOf = ({ board }: Options): Maze | undefined =>
  board && "walls" in board ? board : undefined;

export const centreOf = ({ width, height }: Size): Cell => ({ x: width >> 1, y: height >> 1 });

/** A mode's own rules. A match gets more room, and light cycles or a crowd more still. */
export function usualRules({ mode, versus }: Pick<Options, "mode" | "versus">): Mode["rules"] {
  const isRoomy = versus && (versus.rules === "constrictor" || versus.seats.length > 4);
  return { ...MODES[mode].rules, ...(versus && MATCH_SIZES[isRoomy ? "roomy" : "usual"]) };
}

/** `fitSize` may cut the mode's own size down to a screen. */
export function setupOf(
  options: Options,
  seed: number,
  fitSize?: (usual: Rules) => Size,
): GameSetup {
  const mode = MODES[options.mode];
  const usual = usualRules(options);
  const board = options.board ?? fitSize?.(checkReplayRules(usual)) ?? usual;
  const { speed = mode.speed, sprint, versus } = options;
  if (Math.min(board.width, board.height) < mode.rules.foodSize) refuseCrowding(options.mode);
  const rules = checkReplayRules({
    ...mode.rules,
    start: centreOf(board),
    ...board,
    ...(versus?.rules === "wrapped" && { edges: "wrap" }),
    seed: options.seed ?? seed,
    foodCount: options.foods,
    twists: options.twists,
  });
  const room = rules.width * rules.height - rules.walls.length;
  if (sprint && rules.startLength + (sprint - 1) * rules.growth >= room)
    throw new SnakelineError(`the board has no room for a sprint to ${sprint}`);
  return {
    rules,
    ...(speed === "step" ? { speed: mode.speed, stepwise: true } : { speed }),
    accelerates: options.accelerate,
    name: mazeOf(options)?.name,
    ...(sprint && { sprint }),
    ...(versus && { versus }),
  };
}

/** A first position. One with no room for food would be won already, and is refused. */
export function firstPosition({ rules, sprint }: GameSetup): Solo {
  const solo = new Solo(rules, sprint);
  return solo.isOver ? refuseCrowding(modeOf(rules)) : solo;
}

function refuseCrowding(mode: ModeName): never {
  const { foodSize: side } = MODES[mode].rules;
  const which = side > 1 ? `, which is ${side}x${side} in Applet mode` : "";
  throw new SnakelineError(`the board has no room for food${which}`);
}

/** The options that give games like this one. */
export function optionsOf(setup: GameSetup): Options {
  const { rules, accelerates, name, sprint, versus } = setup;
  const speed = setup.stepwise ? "step" : setup.speed;
  const { width, height, start, walls, edges } = rules;
  const mode = modeOf(rules);
  const usual = usualRules({ mode, versus });
  const { x, y } = centreOf(rules);
  const isOpen = walls.length === 0 && start.x === x && start.y === y && !name;
  const isUsual = width === usual.width && height === usual.height;
  const size = isUsual ? undefined : { width, height };
  return {
    mode,
    board: isOpen && x > 0 && y > 0 ? size : { width, height, start, walls, edges, name },
    speed: speed === MODES[mode].speed ? undefined : speed,
    accelerate: accelerates,
    foods: rules.foodCount,
    twists: rules.twists,
    seed: undefined,
    sprint,
    versus,
  };
}

const kinds = new WeakMap<GameSetup, string>();

/** A short name, equal for games that differ at most in their seed. A daily's seed counts too. */
export function kindOf(setup: GameSetup): string {
  const { speed, accelerates, day, sprint, stepwise, versus } = setup;
  const rules = day ? setup.rules : { ...setup.rules, seed: 0 };
  const kind =
    kinds.get(setup) ??
    fingerprint(encodeReplay({ rules, speed, accelerates, day, sprint, stepwise, versus }));
  kinds.set(setup, kind);
  return kind;
}

/** Whether some options could have given a game. */
export function gives(
  options: Options,
  setup: GameSetup,
  fitSize?: (usual: Rules) => Size,
): boolean {
  const given = setupOf(options, setup.rules.seed, fitSize);
  const isSameDeal = given.rules.seed === setup.rules.seed && given.name === setup.name;
  return isSameDeal && kindOf(given) === kindOf(setup);
}
