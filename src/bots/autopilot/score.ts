import type { CandidateRoute } from "./candidate-route.js";
import type { Flood } from "./flood.js";
import { at, type Grid, type Roads } from "./grid.js";
import { BAD, type Position } from "./position.js";
import { type WeightTable, weightsAt } from "./weights.js";

const POISON_COST = 100;
/** A body cell counts as a full touch if it stays for this share of the snake's length. */
const FULL_TOUCH = 1 / 4;

/** What a route costs, in moves: its own, and an estimate of those that its shape adds later. */
export class Score {
  private readonly grid: Grid;
  private readonly flood: Flood;
  private readonly table: WeightTable;
  /** How near each cell is to the middle. The mean is 0. */
  private readonly inwardness: Float64Array;
  /** The cost of entering each cell, apart from what it touches. */
  private readonly ground: Float64Array;
  /** The cost of touching a cell, by the moves for which it stays covered. A wall comes last. */
  private readonly contact: Float64Array;
  private lanes: Roads | undefined = undefined;
  private nextMeal = 0;
  private offLane = 0;

  constructor(grid: Grid, flood: Flood, table: WeightTable) {
    this.grid = grid;
    this.flood = flood;
    this.table = table;
    this.ground = new Float64Array(grid.outside);
    this.contact = new Float64Array(2 * grid.outside + 2);
    this.inwardness = this.ground.map((_, cell) => {
      const { x, y } = grid.cellOf(cell);
      const across = (2 * x + 1) / grid.width - 1;
      const down = (2 * y + 1) / grid.height - 1;
      return grid.wraps ? 0 : 2 / 3 - across * across - down * down;
    });
  }

  /** Steps off `lanes` cost extra, if they are given. */
  prepare({ food, stay, room }: Position, lanes: Roads | undefined): void {
    const { ground, inwardness, contact } = this;
    const { nextMeal, step, touch, lasting, wall, middle, offLane } = weightsAt(
      this.table,
      stay / room,
    );
    this.lanes = lanes;
    this.nextMeal = nextMeal;
    this.offLane = offLane;
    for (let cell = 0; cell < ground.length; cell++) {
      const poison = food[cell] === BAD ? POISON_COST : 0;
      ground[cell] = 1 + step + middle * (inwardness[cell] as number) + poison;
    }
    for (let moves = 0; moves <= stay; moves++) {
      const share = moves / stay;
      contact[moves] = touch * Math.min(1, share / FULL_TOUCH) + lasting * share;
    }
    contact[stay + 1] = wall;
  }

  /** The cost of entering a cell on a candidate's next move. */
  step({ freeAt, moves, position, head }: CandidateRoute, cell: number): number {
    const { contact, lanes } = this;
    const { exits } = this.grid;
    const forEver = position.stay + 1;
    let cost = this.ground[cell] as number;
    for (let way = 4 * cell; way < 4 * cell + 4; way++) {
      // Clamped between 0 and `forEver` by signs, since branches would mispredict.
      const stays = at(freeAt, at(exits, way)) - moves - 1;
      const beyond = stays - forEver;
      cost += contact[(forEver + (beyond & (beyond >> 31))) & ~(stays >> 31)] as number;
    }
    const isOffLane = lanes && lanes.exits[2 * head] !== cell && lanes.exits[2 * head + 1] !== cell;
    return isOffLane ? cost + this.offLane : cost;
  }

  /** The cost of the position that a finished candidate leaves. It stops counting once past `limit`. */
  outlook(roads: Roads, candidate: CandidateRoute, limit: number): number {
    return this.nextMeal * this.flood.meanDistance(roads, candidate, limit / this.nextMeal);
  }
}
