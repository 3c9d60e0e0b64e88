import { MOST_CELLS } from "./cell-set.js";
import type { Level } from "./levels.js";
import { MOST_TURNS } from "./position.js";

/** What sets apart the levels that search. */
export interface Style {
  /** The most turns that it looks ahead. */
  readonly turns: number;
  /** The most steps that it looks across the board. */
  readonly sight: number;
  /** What it gives, in log-odds, to be a step nearer to food. */
  readonly greed: number;
  /** The most that it likes a cell for no reason. This ends stand-offs that it cannot see past. */
  readonly whim: number;
}

export const STYLES: Readonly<Record<Exclude<Level, "easy">, Style>> = {
  normal: { turns: 1, sight: 5, greed: 0.12, whim: 0.25 },
  hard: { turns: MOST_TURNS, sight: MOST_CELLS, greed: 0.08, whim: 0 },
};
