import type { PlayerView } from "../simulation.js";
import type { Cell, Direction, Edges, Food, Line, Status, TwistName } from "../vocabulary.js";
import type { MatchView } from "./match.js";
import type { MatchSnake } from "./match-snake.js";
import type { MatchLoss } from "./vocabulary.js";

/** A match as the snake in one seat sees it, in the terms of a game of one snake. */
export class SeatView implements PlayerView {
  readonly growth = 1;
  readonly foodSize = 1;
  readonly twists: readonly TwistName[] = Object.freeze([]);
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  readonly walls: readonly Cell[];
  readonly snakes: readonly MatchSnake[];
  readonly #own: MatchSnake;

  constructor(
    readonly match: MatchView,
    readonly seat: number,
  ) {
    this.width = match.width;
    this.height = match.height;
    this.edges = match.edges;
    this.walls = match.walls;
    this.snakes = match.snakes;
    this.#own = match.snakes[seat] as MatchSnake;
  }

  get foods(): Food[] {
    return this.match.foods;
  }

  get moves(): number {
    return this.match.turn;
  }

  get status(): Status {
    return this.#own.status;
  }

  get loss(): MatchLoss | undefined {
    return this.#own.loss;
  }

  get score(): number {
    return this.#own.score;
  }

  get length(): number {
    return this.#own.length - this.pendingGrowth;
  }

  get pendingGrowth(): number {
    return this.#own.pendingGrowth;
  }

  get direction(): Direction {
    return this.#own.direction;
  }

  get head(): Cell {
    return this.#own.head;
  }

  get tail(): Cell {
    return this.#own.tail;
  }

  isFree(x: number, y: number): boolean {
    return this.match.isFree(x, y);
  }

  canMove(direction: Direction): boolean {
    return this.match.canMove(this.seat, direction);
  }

  cells(): Cell[] {
    return this.#own.cells();
  }

  lines(): Line[] {
    return this.#own.lines();
  }
}
