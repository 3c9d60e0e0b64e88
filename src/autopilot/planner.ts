import type { GameView } from "../engine/game-view.js";
import type { Draft } from "./draft.js";
import { type Grid, wayBetween } from "./grid.js";
import { Improviser } from "./improviser.js";
import { type Lanes, layLanes } from "./lanes.js";
import { Position } from "./position.js";
import { Search } from "./search.js";
import { tour } from "./tour.js";

/** Chooses between the lanes, where a win is sure, and improvising. */
export class Planner {
  private readonly game: GameView;
  private readonly grid: Grid;
  private readonly layouts: readonly Lanes[];
  private readonly position: Position;
  private readonly search: Search;
  private readonly improviser: Improviser;

  constructor(game: GameView, grid: Grid) {
    this.game = game;
    this.grid = grid;
    this.layouts = Math.min(grid.width, grid.height) > 1 ? layLanes(grid) : [];
    this.position = new Position(grid);
    this.search = new Search(this.position);
    this.improviser = new Improviser(game, grid, this.search);
  }

  /** The cells to enter next: up to a meal if one is safe, and none if every move loses. */
  plan(): number[] {
    const { game, grid } = this;
    const body = game.cells().map((cell) => grid.numberOf(cell));
    const isOpen = game.walls.length === 0 && !game.twists.includes("portal");
    for (const lanes of isOpen ? this.layouts : []) {
      const route = this.planOn(lanes, body);
      if (route) return route;
    }
    return this.improviser.plan(body, isOpen ? this.layouts[0] : undefined);
  }

  private planOn(lanes: Lanes, cells: number[]): number[] | undefined {
    const { game, grid, position, search } = this;
    const { corner, twin } = lanes;
    if (cells.includes(corner) && cells.includes(twin)) return undefined;
    const body = cells.map((cell) => (cell === corner ? twin : cell));
    const fits = (cell: number, index: number): boolean =>
      index === 0 || wayBetween(lanes, body[index - 1] as number, cell) >= 0;
    if (!body.every(fits)) return undefined;
    position.read(game, body, lanes);
    const { pending, growth, room, stay } = position;
    const isSafe = (draft: Draft): boolean => {
      const stillGrows = Math.max(0, pending - draft.moves + 1) + growth > 1;
      const length = Math.min(stay + 1, body.length + draft.moves);
      return !stillGrows || search.flood.reachable(lanes, draft) >= room - length;
    };
    const route = search.run(lanes, 1, isSafe, tour(lanes, position));
    if (!route) return undefined;
    const cornerHasFood = game.foods.some(
      ({ x, y }) =>
        grid.numberOf({ x: x + game.foodSize - 1, y: y + game.foodSize - 1 }) === corner,
    );
    return route.map((cell, index) => {
      if (cell !== twin) return cell;
      const eats = index === route.length - 1 && position.food[twin] !== 0;
      return position.food[twin] !== 0 && cornerHasFood === eats ? corner : twin;
    });
  }
}
