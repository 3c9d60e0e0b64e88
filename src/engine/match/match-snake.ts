import { beside, directionAlong } from "../directions.js";
import { cellsOf, linesOf } from "../lines.js";
import { cellOf, NOWHERE } from "../spot.js";
import type { Cell, Direction, Line, Status } from "../vocabulary.js";
import type { MatchWorld } from "./match-world.js";
import { NOBODY, type Snake } from "./snake.js";
import type { MatchLoss } from "./vocabulary.js";

/** One snake of a match: live and read-only. One that has lost stays as it was before that move. */
export class MatchSnake {
  readonly #world: MatchWorld;
  readonly #snake: Snake;

  /** @internal */
  constructor(world: MatchWorld, snake: Snake) {
    this.#world = world;
    this.#snake = snake;
  }

  get status(): Status {
    if (this.#snake.cause !== undefined) return "lost";
    return this.#world.isOver ? "won" : "playing";
  }

  get loss(): MatchLoss | undefined {
    const { cause, target, stride, by, lostOn: turn } = this.#snake;
    if (cause === undefined) return undefined;
    const cell = target === NOWHERE ? beside(this.head, directionAlong(stride)) : cellOf(target);
    return { cause, cell, by: by === NOBODY ? undefined : by, turn };
  }

  get fatalMove(): Direction | undefined {
    const { cause, stride } = this.#snake;
    return cause && directionAlong(stride);
  }

  get health(): number {
    return this.#snake.health;
  }

  /** Segments, those stacked on the tail included. */
  get length(): number {
    return this.#snake.length;
  }

  /** How many of those are stacked, and so for how many turns the tail will hold still. */
  get pendingGrowth(): number {
    return this.#snake.stacked;
  }

  /** Meals. */
  get score(): number {
    return this.#snake.score;
  }

  /** Where the head faces: "R" for a snake of one cell that has yet to move. */
  get direction(): Direction {
    return directionAlong(this.#snake.body.stride);
  }

  get head(): Cell {
    return cellOf(this.#snake.body.head);
  }

  get tail(): Cell {
    return cellOf(this.#snake.body.tail);
  }

  /** Each cell once, from tail to head. */
  cells(): Cell[] {
    return cellsOf(this.#snake.body);
  }

  /** From the rear line to the front one. */
  lines(): Line[] {
    const { body } = this.#snake;
    return linesOf(body.lines, body.tail);
  }
}
