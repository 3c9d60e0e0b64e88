import type { Pilot } from "../../engine/bot.js";
import { DIRECTIONS, directionOf } from "../../engine/directions.js";
import type { GameView } from "../../engine/game.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";
import { Grid, wayBetween } from "./grid.js";
import { Improviser } from "./improviser.js";
import { plannerFor } from "./planner.js";
import { Search } from "./search.js";
import type { WeightTable } from "./weights.js";

export type RoutedPilot = Pilot & { route(): Cell[] };

/** Plans one meal at a time, and plans again if someone else has steered the snake. */
export function createPilot(game: GameView, weights: WeightTable): RoutedPilot {
  const grid = new Grid(game);
  const search = new Search(grid, weights);
  const planner = plannerFor(game, search);
  const improviser = new Improviser(game, search);
  /** The head's cell when the plan was made, then the cells to enter. */
  let plan: number[] = [];
  /** The game's count of moves when it was last seen to be on the plan, and how far along. */
  let seenOn = 0;
  let done = 0;
  let score = 0;

  function catchUp(): void {
    const head = grid.numberOf(game.head);
    const unseen = game.moves - seenOn;
    seenOn = game.moves;
    done += unseen;
    if (unseen <= 1 && done < plan.length - 1 && plan[done] === head && game.score === score)
      return;
    const body = game.cells().map((cell) => grid.numberOf(cell));
    plan =
      game.status === "playing" ? [head, ...(planner?.plan(body) ?? improviser.plan(body))] : [];
    done = 0;
    score = game.score;
  }

  function next(): Direction {
    catchUp();
    const way = wayBetween(grid, plan[done] as number, plan[done + 1] as number);
    if (way >= 0) return directionOf(way);
    return DIRECTIONS.find((direction) => game.canMove(direction)) ?? game.direction;
  }

  function route(): Cell[] {
    catchUp();
    return plan.slice(done + 1).map((cell) => grid.cellOf(cell));
  }

  return Object.assign(next, { route });
}
