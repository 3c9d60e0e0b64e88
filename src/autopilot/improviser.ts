import type { GameView } from "../engine/game-view.js";
import type { Draft } from "./draft.js";
import { Escape } from "./escape.js";
import { at, type Grid, wayBetween } from "./grid.js";
import type { Lanes } from "./lanes.js";
import { BAD, Position } from "./position.js";
import type { Search } from "./search.js";

/** Moves without a meal, for each cell of the board, after which an unsafe one is worth the risk. */
const PATIENCE = 4;
/** The share of a full search to spend, once one has failed and it is repeated on every move. */
const WAITING_EFFORT = 1 / 32;

/** Plays where the lanes give no guarantee: among walls and portals, or with a tangled body. */
export class Improviser {
  private readonly game: GameView;
  private readonly grid: Grid;
  private readonly search: Search;
  private readonly escape: Escape;
  private readonly after: Position;
  private waited = 0;

  constructor(game: GameView, grid: Grid, search: Search) {
    this.game = game;
    this.grid = grid;
    this.search = search;
    this.escape = new Escape(grid);
    this.after = new Position(grid);
  }

  /** A route to a safe meal, else one move of waiting. It works its way back onto any `lanes`. */
  plan(body: number[], lanes: Lanes | undefined): number[] {
    const { game, grid, search, waited } = this;
    search.position.read(game, body);
    this.after.read(game, body);
    const roads = lanes && waited < body.length ? lanes : grid;
    const isDesperate = waited > PATIENCE * grid.outside;
    const isSafe = (draft: Draft): boolean => isDesperate || this.shortfallAfter(draft) === 0;
    const route = search.run(roads, waited > 0 ? WAITING_EFFORT : 1 / 2, isSafe);
    this.waited = route ? 0 : waited + 1;
    return route ?? this.wait(lanes);
  }

  /** The safest move. Chance picks among equals, so that the body does not repeat one loop. */
  private wait(lanes: Lanes | undefined): number[] {
    const { draft, position } = this.search;
    let best: number[] = [];
    let least = Infinity;
    for (let way = 0; way < 4; way++) {
      const cell = at(this.grid.exits, 4 * position.head + way);
      draft.restart();
      if (!draft.canEnter(cell)) continue;
      draft.enter(cell);
      const isOffLane = lanes !== undefined && wayBetween(lanes, position.head, cell) < 0;
      const dislike = +isOffLane + +(position.food[cell] === BAD) + this.search.random();
      const rank = 3 * this.shortfallAfter(draft) + dislike;
      if (rank < least) [best, least] = [[cell], rank];
    }
    return best;
  }

  private shortfallAfter(draft: Draft): number {
    const { game, grid, after } = this;
    const { body, pending, growth, room, food } = draft.position;
    const { moves, hasEaten, head } = draft;
    const owed = Math.max(0, pending - moves + 1) + (hasEaten ? growth : 0);
    const length = body.length + Math.min(pending, moves - 1) + Math.min(1, owed);
    if (length >= room) return 0;
    const cells = [...body, ...draft.route()].slice(-length);
    if (hasEaten) {
      const exit = game.foods.find((each) => grid.numberOf(each) === head)?.twin;
      if (exit) cells[length - 1] = grid.numberOf(exit);
      if (game.twists.includes("reverse")) cells.reverse();
    }
    after.food.set(food);
    after.food[head] = 0;
    after.place(cells, Math.max(0, owed - 1));
    this.search.flood.work += grid.outside;
    return this.escape.shortfall(after);
  }
}
