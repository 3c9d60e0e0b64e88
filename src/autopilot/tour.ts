import { at } from "./grid.js";
import type { Lanes } from "./lanes.js";
import type { Position } from "./position.js";

/**
 * The route that is always there: an endless walk that follows the body round and sweeps every
 * free cell on the way. Each call gives its next cell.
 *
 * Pairing the ways in and out of each junction, as the body has where it passes, splits the lanes
 * into loops. The walk keeps to the snake's loop, and joins on every other loop that it touches.
 */
export function tour(
  { exits, entries, corner }: Lanes,
  { grid, body, head }: Position,
): () => number {
  const { outside } = grid;
  const next = grid.table().fill(outside);
  const isTaken = new Uint8Array(outside);
  const link = (from: number, to: number): void => {
    next[from] = to;
    isTaken[to] = 1;
  };
  for (let index = 1; index < body.length; index++) {
    link(body[index - 1] as number, body[index] as number);
  }
  for (let cell = 0; cell < corner; cell++) {
    const first = at(exits, 2 * cell);
    if (next[cell] === outside) link(cell, isTaken[first] ? at(exits, 2 * cell + 1) : first);
  }

  const isJoined = new Uint8Array(outside + 1);
  const join = (start: number): void => {
    for (let cell = start; !isJoined[cell]; cell = at(next, cell)) isJoined[cell] = 1;
  };
  join(outside);
  join(head);

  let cell = head;
  return () => {
    const ahead = at(next, cell);
    const aside = other(exits, cell, ahead);
    if (!isJoined[aside]) {
      join(aside);
      next[other(entries, ahead, cell)] = ahead;
      next[cell] = aside;
    }
    cell = at(next, cell);
    return cell;
  };
}

const other = (pairs: Int32Array, cell: number, one: number): number =>
  at(pairs, 2 * cell) + at(pairs, 2 * cell + 1) - one;
