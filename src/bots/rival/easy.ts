import { ME, type Position } from "./position.js";

/** The chance that it turns too late to avoid a crash. Its first seconds are spared. */
const CRASHES = 0.25;
const FIRST_CRASH_TURN = 32;
/** The chance that it carries straight on past a turning that it wanted. */
const OVERSHOOTS = 0.5;
/** The chances that it notices a head nearby, and a pocket that it would not fit in. */
const SEES_HEAD = 0.9;
const SEES_POCKET = 0.4;
/** It shies from a head within so many steps, even if it would win. */
const SHYNESS = 5;
/** It takes any space of this many cells for large enough. */
const LARGE_POCKET = 8;

// What it holds against a move, in steps to a food.
const FATAL = 10_000;
const POCKET = 100;
const STEP_INTO_HAZARD = 6;
const STEP_TOWARDS_HEAD = 3;
const LATE_TURN = 3;
const TURN = 0.45;

/** Numbers from 0 up to 1 that look random, but follow from the position and the seat. */
function chanceIn({ turn, seats, frames, foodAt, terrain }: Position): () => number {
  let state = turn * 8 + (seats[ME] as number);
  const stir = (value: number): number => {
    state = Math.imul(state ^ (state >>> 15) ^ value, 0x2c1b3c6d) + 1;
    return (state >>> 8) / 2 ** 24;
  };
  for (const word of frames.subarray(0, foodAt + terrain.words)) stir(word);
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

function nearnessOfHeads(position: Position, cell: number): number {
  let nearness = 0;
  for (let snake = 1; snake < position.snakes; snake++) {
    nearness += Math.max(0, SHYNESS + 1 - position.terrain.distance(position.head(snake), cell));
  }
  return nearness;
}

/** The heading of a slow-witted player, who makes for the nearest food and looks little further. */
export function easyHeading(position: Position, ahead: number): number {
  const { terrain, safety, toFood } = position;
  const chance = chanceIn(position);
  const head = position.head(ME);
  const turnCost = chance() < OVERSHOOTS ? LATE_TURN : TURN;
  const seesHead = chance() < SEES_HEAD;
  const seesPocket = chance() < SEES_POCKET;
  const crashes = chance() < CRASHES && position.turn >= FIRST_CRASH_TURN;
  if (crashes && !position.isOpen(terrain.beside(head, ahead))) return ahead;

  const costs = [0, 1, 2, 3].map((heading) => {
    const cell = terrain.beside(head, heading);
    if (!position.isOpen(cell)) return Infinity;
    if (position.healthAfter(ME, cell) === 0) return FATAL;
    let cost = (toFood[cell] as number) + chance() / 2;
    cost += STEP_INTO_HAZARD * (safety.toSafety[cell] as number);
    if (heading !== ahead) cost += turnCost;
    if (seesHead) cost += STEP_TOWARDS_HEAD * nearnessOfHeads(position, cell);
    if (seesPocket && isPocket(position, cell)) cost += POCKET;
    return cost;
  });
  return costs.indexOf(Math.min(...costs));
}
