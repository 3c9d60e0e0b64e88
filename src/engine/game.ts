import { createListedWorld, createWorld } from "./create-world.js";
import { beside, directionAlong } from "./directions.js";
import type { FoodItem } from "./food/supply.js";
import { cellsOf, linesOf } from "./lines.js";
import { checkRules } from "./rules.js";
import { cellOf, NOWHERE, spotAt, strideOf } from "./spot.js";
import { newChance, sameChance } from "./stream.js";
import type {
  Cell,
  Direction,
  Edges,
  Food,
  GameOptions,
  Line,
  Loss,
  MoveResult,
  Status,
  TwistName,
} from "./vocabulary.js";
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

  /** A game to look ahead in. Its chance comes from this seed, and tells nothing of the real one's. */
  fork(seed: number): Game {
    return gameOf(this, this.#world.clone(newChance(seed)));
  }
}

/** What a game is made from. Only this module can make one, so no user can pass one in. */
class Parts {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly world: World,
    readonly foodSize: number,
    readonly twists: readonly TwistName[],
  ) {}
}

function partsFrom(options: GameOptions): Parts {
  const rules = checkRules(options);
  const world =
    options.food === undefined ? createWorld(rules) : createListedWorld(rules, options.food);
  return new Parts(rules.width, rules.height, world, rules.foodSize, Object.freeze(rules.twists));
}

/** A game of Snake. The same options and moves give the same game everywhere, in every release. */
export class Game extends GameView {
  readonly #world: World;

  constructor(options: GameOptions) {
    const { world, foodSize, twists } = options instanceof Parts ? options : partsFrom(options);
    super(world, foodSize, twists);
    this.#world = world;
  }

  /** Once the game has ended, every move returns its status and changes nothing. */
  move(direction: Direction): MoveResult {
    return this.#world.move(strideOf(direction));
  }

  /** An independent copy, which will meet the same foods. */
  clone(): Game {
    return gameOf(this, this.#world.clone(sameChance));
  }

  /** A live view to hand to a bot: it can neither move nor clone the game. */
  view(): GameView {
    return new GameView(this.#world, this.foodSize, this.twists);
  }
}

const gameOf = ({ width, height, foodSize, twists }: GameView, world: World): Game =>
  new Game(new Parts(width, height, world, foodSize, twists));

function isOnLine({ x, y }: Cell, { x0, y0, x1, y1 }: Line): boolean {
  return (x - x0) * (x - x1) <= 0 && (y - y0) * (y - y1) <= 0;
}

/** @internal */
export function foodOf({ spot, kind, exit, lastMove }: FoodItem, moves: number): Food {
  const { x, y } = cellOf(spot);
  if (exit !== NOWHERE) return { x, y, kind, twin: cellOf(exit) };
  return lastMove > 0 ? { x, y, kind, movesLeft: lastMove - moves } : { x, y, kind };
}
