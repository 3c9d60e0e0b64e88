import type { LineQueue } from "./line-queue.js";
import { directionOf, type Heading, type Spot, stepOf, xOf, yOf } from "./spot.js";
import type { Line } from "./vocabulary.js";

/** A queue's lines as the rules describe them, from rear to front. */
export function linesOf(queue: LineQueue, tail: Spot): Line[] {
  const lines: Line[] = [];
  let from = tail;
  let to = tail;
  let course = queue.rearHeading;
  queue.trace(tail, (end, heading, isLeap) => {
    if (isLeap || heading !== course) {
      const holdsOwnCell = isLeap || lines.length > 0 || from !== to;
      if (holdsOwnCell) lines.push(lineOf(from, to, course));
      from = isLeap ? end : to;
      course = heading;
    }
    to = end;
  });
  lines.push(lineOf(from, to, course));
  return lines;
}

/** Visits each cell once, from tail to head. */
export function eachSpot(queue: LineQueue, tail: Spot, visit: (spot: Spot) => void): void {
  let spot = tail;
  visit(spot);
  queue.trace(tail, (end, heading, isLeap) => {
    const step = isLeap ? end - spot : stepOf(heading);
    while (spot !== end) {
      spot += step;
      visit(spot);
    }
  });
}

function lineOf(from: Spot, to: Spot, heading: Heading): Line {
  const x0 = xOf(from);
  const y0 = yOf(from);
  const x1 = xOf(to);
  const y1 = yOf(to);
  return { x0, y0, x1, y1, length: Math.abs(x1 - x0 + y1 - y0), direction: directionOf(heading) };
}
