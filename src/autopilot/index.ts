import type { Pilot } from "../engine/bot.js";
import { refuse } from "../engine/error.js";
import type { GameView } from "../engine/game-view.js";
import { DIRECTIONS, directionOf } from "../engine/spot.js";
import type { Cell, Direction } from "../engine/vocabulary.js";
import { Grid, wayBetween } from "./grid.js";
import { Planner } from "./planner.js";

/** The largest board that the autopilot takes, 200×200 for one: each meal costs a pass over it. */
export const MAX_AUTOPILOT_CELLS = 40_000;

/**
 * A bot that fills every open board, in few moves. It plans one meal at a time, and plans again if
 * someone else has moved the snake. See docs/autopilot.md.
 */
export function autopilot(game: GameView): Required<Pilot> & Pilot {
  if (game.width * game.height > MAX_AUTOPILOT_CELLS) {
    const size = `${game.width}x${game.height}`;
    refuse("a board for the autopilot", `at most ${MAX_AUTOPILOT_CELLS} cells`, size);
  }
  const grid = new Grid(game);
  const planner = new Planner(game, grid);
  /** The head's cell when the plan was made, then the cells to enter. */
  let plan: number[] = [];
  let plannedOn = 0;
  let plannedScore = 0;

  /** How far along its plan the snake is, after making a new plan if that one no longer holds. */
  function progress(): number {
    const done = game.moves - plannedOn;
    const head = grid.numberOf(game.head);
    if (done < plan.length - 1 && plan[done] === head && game.score === plannedScore) return done;
    plan = game.status === "playing" ? [head, ...planner.plan()] : [];
    plannedOn = game.moves;
    plannedScore = game.score;
    return 0;
  }

  function next(): Direction {
    const done = progress();
    const way = wayBetween(grid, plan[done] as number, plan[done + 1] as number);
    return way < 0
      ? (DIRECTIONS.find((each) => game.canMove(each)) ?? game.direction)
      : directionOf(way);
  }

  function route(): Cell[] {
    const done = progress();
    return plan.slice(done + 1).map((cell) => grid.cellOf(cell));
  }

  return Object.assign(next, { route });
}
