import type { Replay } from "../formats/replay.js";
import { type Choices, setupFrom } from "../play/choices.js";
import { dailySetup } from "../play/daily.js";
import { sizeWithin } from "./draw/layout.js";
import type { WindowSize } from "./screen/canvas.js";

/** The game that the flags or the menu ask for. */
export interface Order extends Choices {
  /** The date of a daily challenge, which overrules every choice. */
  readonly day?: string | undefined;
}

export const freshNumber = (): number => Math.floor(Math.random() * 2 ** 32);

/** A new game. Unless its size was asked for, or comes with it, it is cut down to the window. */
export function setupFor(order: Order, window: WindowSize): Replay {
  if (order.day) return dailySetup(order.day);
  const setup = setupFrom(order, freshNumber());
  if (order.size || order.maze) return setup;
  return setupFrom({ ...order, size: sizeWithin(window, setup.rules) }, setup.rules.seed);
}
