import type { GameView } from "../../engine/game.js";
import type { CandidateRoute } from "./candidate-route.js";
import { Escape } from "./escape.js";
import { at, type Grid } from "./grid.js";
import { BAD, Position } from "./position.js";
import type { Search } from "./search.js";

/** Moves without a meal, for each cell of the board, after which an unsafe one is worth the risk. */
const PATIENCE = 4;
/** The share of a full search to spend, once one has failed and it is repeated on every move. */
const WAITING_EFFORT = 1 / 32;

/** Plays where no cycle is known: among walls and portals, or with a tangled body. */
export class Improviser {
  private readonly game: GameView;
  private readonly grid: Grid;
  private readonly search: Search;
  private readonly escape: Escape;
  private readonly after: Position;
  /** Whether an escape can go on after a meal, which it must if food has appeared in its way. */
  private readonly isFoodPassable: boolean;
  private waited = 0;

  constructor(game: GameView, search: Search) {
    const { grid } = search.position;
    this.game = game;
    this.grid = grid;
    this.search = search;
    this.escape = new Escape(grid);
    this.after = new Position(grid);
    this.isFoodPassable = !game.twists.includes("portal") && !game.twists.includes("reverse");
  }

  /** A route to a safe meal, else one move of waiting. */
  plan(body: number[]): number[] {
    const { game, grid, search, waited } = this;
    search.position.read(game, body);
    this.after.read(game, body);
    const isDesperate = waited > PATIENCE * grid.outside;
    const isSafe = (candidate: CandidateRoute): boolean =>
      isDesperate || this.shortfallAfter(candidate) === 0;
    const route = search.run({ roads: grid, effort: waited > 0 ? WAITING_EFFORT : 1 / 2, isSafe });
    this.waited = route ? 0 : waited + 1;
    const plan = route ?? this.wait();
    this.escape.commit();
    return plan;
  }

  /** The safest move. Chance picks among equals, so that the body does not repeat one loop. */
  private wait(): number[] {
    const { candidate, position, chance } = this.search;
    const steps = [...this.grid.exits.subarray(4 * position.head, 4 * position.head + 4)]
      .filter((cell) => at(position.freeAt, cell) <= 1)
      .map((cell) => ({ cell, dislike: +(position.food[cell] === BAD) + chance.next() }))
      .sort((one, other) => one.dislike - other.dislike);
    let best: number[] = [];
    let least = Infinity;
    for (const { cell } of steps) {
      candidate.restart();
      candidate.enter(cell, 0);
      if (this.shortfallAfter(candidate) === 0) return [cell];
      const shortfall = this.shortfallAfter(candidate, this.isFoodPassable);
      if (shortfall < least) [best, least] = [[cell], shortfall];
    }
    return best;
  }

  private shortfallAfter(candidate: CandidateRoute, passesFood = false): number {
    const { game, grid, after } = this;
    const { room, food } = candidate.position;
    const { hasEaten, head } = candidate;
    const cells = candidate.body();
    const { length } = cells;
    if (length >= room) return 0;
    if (hasEaten) {
      const exit = game.foods.find((each) => grid.numberOf(each) === head)?.twin;
      if (exit) cells[length - 1] = grid.numberOf(exit);
      if (game.twists.includes("reverse")) cells.reverse();
    }
    if (passesFood) after.food.fill(0);
    else after.food.set(food);
    after.food[head] = 0;
    after.place(cells, candidate.pending);
    this.search.flood.work += grid.outside;
    return this.escape.shortfall(after);
  }
}
