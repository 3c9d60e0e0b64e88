import { headingOf } from "../../engine/directions.js";
import type { MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import { ME, type Position } from "./position.js";
import { OUTSIDE } from "./terrain.js";

/** The chance that it fails to turn before a crash, once it has settled in. */
const CRASHES = 0.05;
const SETTLES_IN = 40;
/** The chance that it carries straight on past a turning that it wanted. */
const OVERSHOOTS = 0.3;
/** The chances that it notices a head that it could meet, and a pocket that it would not fit in. */
const SEES_HEAD = 0.5;
const SEES_POCKET = 0.6;
/** It takes any space of this many cells for large enough. */
const LARGE_POCKET = 8;

/** Numbers from 0 up to 1 that look random, but follow from the position and the seat. */
function chanceIn(position: Position): () => number {
  let state = position.turn * 8 + (position.seats[ME] as number);
  const stir = (value: number): number => {
    state = Math.imul(state ^ (state >>> 15) ^ value, 0x2c1b3c6d) + 1;
    return (state >>> 8) / 2 ** 24;
  };
  for (let at = 0; at < position.foodAt + position.terrain.words; at++) {
    stir(position.frames[at] as number);
  }
  return () => stir(0);
}

function isPocket(position: Position, entrance: number): boolean {
  const enough = Math.min(LARGE_POCKET, position.length(ME));
  const cells = new Set([entrance]);
  for (const cell of cells) {
    if (cells.size >= enough) return false;
    for (let heading = 0; heading < 4; heading++) {
      const next = position.terrain.beside(cell, heading);
      if (position.isOpen(next)) cells.add(next);
    }
  }
  return true;
}

function risksHeadOn(position: Position, cell: number): boolean {
  return position.seats.some(
    (_, snake) =>
      snake !== ME &&
      position.length(snake) >= position.length(ME) &&
      position.terrain.distance(position.head(snake), cell) === 1,
  );
}

/** The heading of a slow-witted player, who makes for the nearest food and looks little further. */
export function easyHeading(position: Position, match: MatchView, goal: number): number {
  const { terrain } = position;
  const chance = chanceIn(position);
  const head = position.head(ME);
  const ahead = headingOf((match.snakes[position.seats[ME] as number] as MatchSnake).direction);
  const isLate = chance() < OVERSHOOTS;
  const seesHead = chance() < SEES_HEAD;
  const seesPocket = chance() < SEES_POCKET;
  const crashes = chance() < CRASHES && position.turn >= SETTLES_IN;
  if (crashes && !position.isOpen(terrain.beside(head, ahead))) return ahead;

  const costOf = (heading: number): number => {
    const cell = terrain.beside(head, heading);
    if (!position.isOpen(cell)) return 10_000;
    if (position.healthAfter(ME, cell) === 0) return 5000;
    let cost = 4 * (terrain.toSafety[cell] as number) + chance() / 2;
    if (goal !== OUTSIDE) cost += terrain.distance(cell, goal);
    if (heading === ahead) cost -= isLate ? 3 : 0.45;
    if (seesHead && risksHeadOn(position, cell)) cost += 50;
    if (seesPocket && isPocket(position, cell)) cost += 100;
    return cost;
  };
  const costs = [0, 1, 2, 3].map(costOf);
  const least = Math.min(...costs);
  return costs[ahead] === least ? ahead : costs.indexOf(least);
}
