import { formatMaze } from "../formats/maze.js";
import type { Replay } from "../formats/replay.js";
import { type Choices, freshSeed, setupFrom } from "../play/choices.js";
import { dailySetup } from "../play/daily.js";
import { MODES, modeOf } from "../play/modes.js";
import { sizeWithin } from "./draw/layout.js";
import type { WindowSize } from "./screen/canvas.js";

/** The game that the flags or the menu ask for. */
export interface Order extends Choices {
  /** The date of a daily challenge, which overrules every choice. */
  readonly day?: string | undefined;
}

/** A new game. Unless its size was asked for, or comes with it, it is cut down to the window. */
export function setupFor(order: Order, window: WindowSize): Replay {
  if (order.day) return dailySetup(order.day);
  const setup = setupFrom(order, freshSeed(Math.random));
  if (order.size || order.maze) return setup;
  return setupFrom({ ...order, size: sizeWithin(window, setup.rules) }, setup.rules.seed);
}

/** What to ask for to get another game of the same kind. */
export function orderLike({ rules, speed, accelerates, day, name }: Replay): Order {
  if (day) return { day };
  const mode = modeOf(rules);
  const usual = MODES[mode];
  const hasMaze = rules.walls.length > 0 || name !== undefined;
  const hasOwnSize = rules.width !== usual.rules.width || rules.height !== usual.rules.height;
  return {
    mode,
    maze: hasMaze ? formatMaze({ ...rules, name }) : undefined,
    size: hasOwnSize && !hasMaze ? `${rules.width}x${rules.height}` : undefined,
    speed: speed === usual.speed ? undefined : String(speed),
    foods: rules.foodCount > 1 ? String(rules.foodCount) : undefined,
    twists: rules.twists.join(),
    accelerate: accelerates,
  };
}
