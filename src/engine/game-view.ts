import { beside, directionAlong } from "./directions.js";
import type { FoodItem } from "./food/supply.js";
import { cellsOf, linesOf } from "./lines.js";
import { cellOf, NOWHERE, spotAt, strideOf } from "./spot.js";
import type { Cell, Direction, Edges, Food, Line, Loss, Status, TwistName } from "./vocabulary.js";
import type { World } from "./world.js";

/** What a player sees of a game: live, read-only, and with neither the seed nor future food. */
export class GameView {
  readonly #world: World;
  readonly #foodSize: number;
  readonly #twists: readonly TwistName[];

  /** @internal */
  constructor(world: World, foodSize: number, twists: readonly TwistName[]) {
    this.#world = world;
    this.#foodSize = foodSize;
    this.#twists = twists;
  }

  get width(): number {
    return this.#world.board.width;
  }

  get height(): number {
    return this.#world.board.height;
  }

  get edges(): Edges {
    return this.#world.board.wraps ? "wrap" : "walls";
  }

  /** Oldest first. The same frozen array until a wall rises. */
  get walls(): readonly Cell[] {
    return this.#world.board.wallCells;
  }

  get growth(): number {
    return this.#world.growth;
  }

  get foodSize(): number {
    return this.#foodSize;
  }

  get twists(): readonly TwistName[] {
    return this.#twists;
  }

  get status(): Status {
    return this.#world.status;
  }

  get loss(): Loss | undefined {
    const { status, board, body, ending: stride } = this.#world;
    if (status !== "lost") return undefined;
    const spot = board.beside(body.head, stride);
    if (spot === NOWHERE) return { cause: "edge", cell: beside(this.head, directionAlong(stride)) };
    const cell = cellOf(spot);
    if (board.isWall(spot)) return { cause: "wall", cell };
    return { cause: "body", cell, line: this.lines().findIndex((line) => isOnLine(cell, line)) };
  }

  get score(): number {
    return this.#world.score;
  }

  get length(): number {
    return this.#world.body.length;
  }

  get pendingGrowth(): number {
    return this.#world.pendingGrowth;
  }

  /** Moves made so far. A fatal move is not one of them. */
  get moves(): number {
    return this.#world.moves;
  }

  /** Where the head faces: "R" before the first move. */
  get direction(): Direction {
    return directionAlong(this.#world.body.stride);
  }

  get head(): Cell {
    return cellOf(this.#world.body.head);
  }

  get tail(): Cell {
    return cellOf(this.#world.body.tail);
  }

  get foods(): Food[] {
    const { food, moves } = this.#world;
    return food.items().map((item) => foodOf(item, moves));
  }

  /** Whether a cell is on the board and holds neither a wall nor the snake. */
  isFree(x: number, y: number): boolean {
    const { board, body } = this.#world;
    return board.isOpenAt(x, y) && !body.covers(spotAt(x, y));
  }

  /** Whether the snake would survive this move and not be blocked, the tail's cell included. */
  canMove(direction: Direction): boolean {
    const world = this.#world;
    return world.canMove(strideOf(direction)) && world.status === "playing";
  }

  /** The body from tail to head, as it is now. */
  cells(): Cell[] {
    return cellsOf(this.#world.body);
  }

  /** The body from its rear line to its front line, as it is now. */
  lines(): Line[] {
    const { body } = this.#world;
    return linesOf(body.lines, body.tail);
  }
}

function isOnLine({ x, y }: Cell, { x0, y0, x1, y1 }: Line): boolean {
  return (x - x0) * (x - x1) <= 0 && (y - y0) * (y - y1) <= 0;
}

/** @internal */
export function foodOf({ spot, kind, exit, lastMove }: FoodItem, moves: number): Food {
  const { x, y } = cellOf(spot);
  if (exit !== NOWHERE) return { x, y, kind, twin: cellOf(exit) };
  return lastMove > 0 ? { x, y, kind, movesLeft: lastMove - moves } : { x, y, kind };
}

/** Picks the next move of one game. `route` lists the cells that it means to enter next. */
export type Pilot = { (): Direction; route?(): readonly Cell[] };

/** Called once per game, with a view that stays live. */
export type Bot = (game: GameView) => Pilot;
