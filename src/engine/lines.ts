import type { Body } from "./body.js";
import { directionAlong } from "./directions.js";
import type { LineQueue } from "./line-queue.js";
import { cellOf, type Spot, type Stride, xOf, yOf } from "./spot.js";
import type { Cell, Line } from "./vocabulary.js";

/** A queue's lines as the rules describe them, from rear to front. */
export function linesOf(queue: LineQueue, tail: Spot): Line[] {
  const lines: Line[] = [];
  let from = tail;
  let to = tail;
  let current = queue.rearStride;
  queue.trace(tail, (end, stride, isLeap) => {
    if (isLeap || stride !== current) {
      const holdsOwnCell = isLeap || lines.length > 0 || from !== to;
      if (holdsOwnCell) lines.push(lineOf(from, to, current));
      from = isLeap ? end : to;
      current = stride;
    }
    to = end;
  });
  lines.push(lineOf(from, to, current));
  return lines;
}

/** Visits each cell once, from tail to head. */
export function eachSpot(queue: LineQueue, tail: Spot, visit: (spot: Spot) => void): void {
  let spot = tail;
  visit(spot);
  queue.trace(tail, (end, stride, isLeap) => {
    const step = isLeap ? end - spot : stride;
    while (spot !== end) {
      spot += step;
      visit(spot);
    }
  });
}

/** From tail to head. */
export function cellsOf(body: Body): Cell[] {
  const cells = new Array<Cell>(body.length);
  let index = 0;
  eachSpot(body.lines, body.tail, (spot) => {
    cells[index++] = cellOf(spot);
  });
  return cells;
}

function lineOf(from: Spot, to: Spot, stride: Stride): Line {
  const x0 = xOf(from);
  const y0 = yOf(from);
  const x1 = xOf(to);
  const y1 = yOf(to);
  return { x0, y0, x1, y1, length: Math.abs(x1 - x0 + y1 - y0), direction: directionAlong(stride) };
}
