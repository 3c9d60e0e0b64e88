import type { GameView } from "../../engine/game.js";
import type { Cell } from "../../engine/vocabulary.js";
import type { Grid } from "./grid.js";
import type { Streets } from "./lanes.js";

/** Later than any move of a plan. */
export const NEVER = 1 << 29;

export const GOOD = 1;
export const BAD = -1;

/** What the player sees now, as tables. The next move is move 1. */
export class Position {
  readonly grid: Grid;
  /** The first move on which each cell may be entered: 0 if it is free, `NEVER` for a wall. */
  readonly freeAt: Int32Array;
  /** `GOOD`, `BAD` or 0 for each cell. */
  readonly food: Int32Array;
  /** The cells of good food. */
  goals: number[] = [];
  /** From tail to head. */
  body: number[] = [];
  head = 0;
  pending = 0;
  /** For how many moves a cell stays covered: the length, and the growth to come. */
  stay = 0;
  growth = 0;
  /** Cells without a wall, apart from the hole. */
  room = 0;
  private walls: readonly Cell[] = [];

  constructor(grid: Grid) {
    this.grid = grid;
    this.freeAt = grid.table();
    this.food = grid.table();
  }

  /** On `streets`, the hole counts as its twin. */
  read(game: GameView, body: number[], streets?: Streets): void {
    const { grid, food } = this;
    this.walls = game.walls;
    this.growth = Math.min(game.growth, grid.outside);
    this.room = grid.outside - (streets ? grid.outside % 2 : 0) - game.walls.length;
    this.place(body, Math.min(game.pendingGrowth, grid.outside));
    food.fill(0);
    this.goals = [];
    const size = game.foodSize;
    for (const { x, y, kind } of game.foods) {
      for (let part = 0; part < size * size; part++) {
        const place = grid.numberOf({ x: x + (part % size), y: y + Math.floor(part / size) });
        const cell = place === streets?.hole ? streets.twin : place;
        if (kind === "poison") food[cell] = BAD;
        else this.goals.push(cell);
      }
    }
    for (const goal of this.goals) food[goal] = GOOD;
  }

  place(body: number[], pending: number): void {
    const { grid, freeAt } = this;
    this.body = body;
    this.head = body.at(-1) as number;
    this.pending = pending;
    this.stay = body.length + pending;
    freeAt.fill(0)[grid.outside] = NEVER;
    for (const wall of this.walls) freeAt[grid.numberOf(wall)] = NEVER;
    for (let index = 0; index < body.length; index++) {
      freeAt[body[index] as number] = index + 1 + pending;
    }
  }
}
