import type { Bot } from "../engine/bot.js";
import { directionOf } from "../engine/directions.js";
import { CycleFinder } from "./autopilot/cycle.js";
import { at, Grid, wayBetween } from "./autopilot/grid.js";
import { layStreets } from "./autopilot/lanes.js";

/** Goes round one fixed cycle: a sure and slow win on an open board. It ignores walls. */
export const cycle: Bot = (game) => {
  const grid = new Grid(game);
  const streets = layStreets(grid);
  const { hole, twin } = streets;
  const next = new CycleFinder(grid, streets, []).find([0], streets.lanes[0]) as Int32Array;
  next[hole] = at(next, twin);
  const ways = next.map((to, from) => wayBetween(grid, from, to));
  let head = grid.numberOf(game.head);
  return () => {
    const from = head;
    head = at(next, from);
    if (head !== twin || !game.foods.some((food) => grid.numberOf(food) === hole)) {
      return directionOf(at(ways, from));
    }
    head = hole;
    return directionOf(wayBetween(grid, from, hole));
  };
};
