import type { Draft } from "./draft.js";
import type { Flood } from "./flood.js";
import { at, type Grid, type Roads } from "./grid.js";
import { BAD, type Position } from "./position.js";
import type { Weights } from "./weights.js";

export const P: Record<string, number> = {};
const POISON_COST = 100;

/** What a route costs, in moves: its own, and an estimate of those that its shape adds later. */
export class Score {
  private readonly grid: Grid;
  private readonly flood: Flood;
  private readonly inwardness: Float64Array;
  private readonly ground: Float64Array;
  private readonly contact: Float64Array;
  private weights!: Weights;

  constructor(grid: Grid, flood: Flood) {
    this.grid = grid;
    this.flood = flood;
    this.ground = new Float64Array(grid.outside);
    this.contact = new Float64Array(2 * grid.outside + 2);
    this.inwardness = this.ground.map((_, cell) => {
      const { x, y } = grid.cellOf(cell);
      const across = (2 * x + 1) / grid.width - 1;
      const down = (2 * y + 1) / grid.height - 1;
      return grid.wraps ? 0 : 2 / 3 - across * across - down * down;
    });
  }

  prepare({ freeAt, food, stay }: Position, weights: Weights): void {
    const { ground, inwardness, contact } = this;
    this.weights = weights;
    for (let cell = 0; cell < ground.length; cell++) {
      ground[cell] =
        1 + weights.middle * (inwardness[cell] as number) + (food[cell] === BAD ? POISON_COST : 0);
    }
    for (let life = 0; life <= stay; life++) {
      const share = life / stay;
      contact[life] = -(weights.touch * Math.min(1, 4 * share) + weights.lasting * share);
    }
    contact[stay + 1] = -(weights.touch + weights.lasting + weights.wall);
    const mean = (weights.touch + weights.lasting) / 2;
    for (let life = 0; life <= stay + 1; life++) (contact[life] as number) += mean * 1.25;
    void freeAt;
  }

  /** The cost of entering a cell on a draft's next move. */
  step({ freeAt, moves, position }: Draft, cell: number): number {
    const { contact } = this;
    const { exits } = this.grid;
    const longest = position.stay + 1;
    let cost = this.ground[cell] as number;
    for (let way = 4 * cell; way < 4 * cell + 4; way++) {
      const life = at(freeAt, at(exits, way)) - moves - 1;
      const over = life - longest;
      cost += contact[(longest + (over & (over >> 31))) & ~(life >> 31)] as number;
    }
    return cost;
  }

  /** The cost of the position that a finished draft leaves. */
  outlook(roads: Roads, draft: Draft): number {
    const { flood, weights } = this;
    let cost = weights.nextMeal * flood.meanDistance(roads, draft);
    if (weights.pocket !== 0) {
      const { room, stay } = draft.position;
      const free = room - stay - 1;
      const shut = free - flood.reachable(roads, draft);
      if (shut > 0) cost += weights.pocket * Math.sqrt(shut);
    }
    return cost;
  }
}
