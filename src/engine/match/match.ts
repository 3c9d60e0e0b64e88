import { checkInteger, refuse } from "../error.js";
import { cellOf, spotAt, strideOf, xOf, yOf } from "../spot.js";
import { openStream } from "../stream.js";
import type { Cell, Direction, Edges, Food } from "../vocabulary.js";
import { SNAKE } from "./contents.js";
import { createMatch } from "./create-match.js";
import { spotsBetween, withoutRing } from "./hazards.js";
import { MatchSnake } from "./match-snake.js";
import { MatchWorld } from "./match-world.js";
import type { Snake } from "./snake.js";
import type { MatchOptions, MatchSettings, RuleSet } from "./vocabulary.js";

/** What a player sees of a match: live, read-only, and with neither the seed nor future food. */
export class MatchView {
  readonly #world: MatchWorld;
  #snakes: readonly MatchSnake[] | undefined;

  /** @internal */
  constructor(world: MatchWorld) {
    this.#world = world;
  }

  get rules(): RuleSet {
    return this.#world.rules.rules;
  }

  get settings(): MatchSettings {
    const { foodSpawnChance, minimumFood, hazardDamagePerTurn, shrinkEveryNTurns } =
      this.#world.rules;
    return { foodSpawnChance, minimumFood, hazardDamagePerTurn, shrinkEveryNTurns };
  }

  get width(): number {
    return this.#world.rules.width;
  }

  get height(): number {
    return this.#world.rules.height;
  }

  get edges(): Edges {
    return this.#world.rules.edges;
  }

  /** Always the same frozen array. */
  get walls(): readonly Cell[] {
    return this.#world.board.wallCells;
  }

  /** The same frozen array until they change. A cell does damage for each time that it is listed. */
  get hazards(): readonly Cell[] {
    return this.#world.hazards.cells;
  }

  /** Under `party`, the ring of cells that is the next to become hazards, and its turn. */
  get nextRing(): { readonly turn: number; readonly cells: Cell[] } | undefined {
    const { rules, hazards, shrinksOn: turn } = this.#world;
    if (rules.traits.shrinksBy !== "ring") return undefined;
    const cells = spotsBetween(hazards.safe, withoutRing(hazards.safe)).map(cellOf);
    return cells.length > 0 ? { turn, cells } : undefined;
  }

  /** Oldest first. */
  get foods(): Food[] {
    return this.#world.contents.foods.map((spot) => ({
      x: xOf(spot),
      y: yOf(spot),
      kind: "plain",
    }));
  }

  /** By seat, those that have lost included. */
  get snakes(): readonly MatchSnake[] {
    const world = this.#world;
    this.#snakes ??= Object.freeze(world.snakes.map((snake) => new MatchSnake(world, snake)));
    return this.#snakes;
  }

  get turn(): number {
    return this.#world.turn;
  }

  get status(): "playing" | "over" {
    return this.#world.isOver ? "over" : "playing";
  }

  /** The seat that is left at the end; `undefined` until then, and for a draw. */
  get winner(): number | undefined {
    const { isOver, living } = this.#world;
    return isOver ? living[0]?.seat : undefined;
  }

  /** Whether a cell is on the board and holds neither a wall nor a living snake. */
  isFree(x: number, y: number): boolean {
    return this.#world.board.isOpenAt(x, y) && !(this.#world.contents.at(spotAt(x, y)) & SNAKE);
  }

  /** Whether a move avoids the edge, the walls and every body, allowing for tails that leave. */
  canMove(seat: number, direction: Direction): boolean {
    const world = this.#world;
    const snake = world.snakes[checkInteger("seat", seat, 0, world.snakes.length - 1)] as Snake;
    return world.canMove(snake, strideOf(direction)) && snake.cause === undefined && !world.isOver;
  }

  /** A match to look ahead in. Its chance comes from this seed, and tells nothing of the real one's. */
  fork(seed: number): Match {
    const stream = openStream(checkInteger("seed", seed, 0, Number.MAX_SAFE_INTEGER), "match");
    return matchOf(this.#world.clone(stream));
  }
}

/** Several snakes on one board. The same options and moves give the same match in every release. */
export class Match extends MatchView {
  readonly #world: MatchWorld;

  constructor(options: MatchOptions) {
    const world = options instanceof MatchWorld ? options : createMatch(options);
    super(world);
    this.#world = world;
  }

  /** Takes a move for each seat, and ignores those of the dead. An ended match stays as it is. */
  step(moves: readonly (Direction | undefined)[]): "playing" | "over" {
    const world = this.#world;
    if (!Array.isArray(moves) || moves.length !== world.snakes.length) {
      refuse("moves", `a list with a direction for each of ${world.snakes.length} seats`, moves);
    }
    if (!world.isOver) world.step(moves);
    return world.isOver ? "over" : "playing";
  }

  /** An independent copy, which will meet the same foods. */
  clone(): Match {
    return matchOf(this.#world.clone());
  }

  /** A live view to hand to a bot: it can neither move nor clone the match. */
  view(): MatchView {
    return new MatchView(this.#world);
  }
}

/** No user can make a world, so the constructor's type need not mention it. */
const matchOf = (world: MatchWorld): Match => new Match(world as unknown as MatchOptions);
