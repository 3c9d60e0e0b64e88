import {
  beside,
  besideOn,
  DIRECTIONS,
  OFFSETS,
  OPPOSITE,
  sameCell,
} from "../../engine/directions.js";
import type { BoardView, SnakeView, Step } from "../../engine/simulation.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";

/** A point on the snake's spine, `along` cells from the head's cell. */
export interface Node extends Cell {
  readonly along: number;
}

/** The snake's spine, part of the way through a move. */
export interface Track {
  /** Unbroken stretches, head first. At a seam, both sides run on past the edge. */
  readonly strands: Node[][];
  /** Cells where the body enters or leaves a portal. */
  readonly portals: Cell[];
  /** The part to draw, as distances along it. */
  readonly head: number;
  readonly tail: number;
}

const CURVE_POINTS = 4;

export function trackOf(
  board: BoardView,
  snake: SnakeView,
  step: Step | undefined,
  progress: number,
  isCurved: boolean,
): Track {
  const lag = step && step.result !== "lost" && step.result !== "blocked" ? 1 - progress : 0;
  // The ends swap, and a portal takes the head, only once it has glided onto the food.
  const isUnswapped = lag > 0 && step?.isReversed;
  const [start, end] = isUnswapped ? [snake.tail, snake.head] : [snake.head, snake.tail];
  const isEntering = lag > 0 && step?.eaten?.twin;
  const strands: Node[][] = [];
  const portals: Cell[] = [];
  let strand: Node[] = [];
  let along = 0;
  const add = ({ x, y }: Cell, at: number): number => strand.push({ x, y, along: at });
  /** Goes on to the cell that the snake came from, by a step in `direction` or through a portal. */
  const stepBack = (from: Cell, direction: Direction | undefined): void => {
    const here = strand.at(-1) as Node;
    const ahead = direction && beside(from, direction);
    const entrance = isEntering && along === 0 ? beside(from, step.direction) : undefined;
    if (!ahead || !sameCell(ahead, here)) {
      if (ahead) add({ x: here.x + from.x - ahead.x, y: here.y + from.y - ahead.y }, along + 1);
      else portals.push(here, entrance ?? from);
      strands.push(strand);
      strand = [];
      if (ahead) add(ahead, along);
      else if (entrance) add(entrance, 0);
    }
    add(from, ++along);
  };

  let crossing: Direction = snake.direction;
  add(start, 0);
  for (const line of isUnswapped ? snake.lines() : snake.lines().reverse()) {
    const { x0, y0, x1, y1, length, direction } = line;
    const ends: [Cell, Cell] = [
      { x: x1, y: y1 },
      { x: x0, y: y0 },
    ];
    const [front, rear] = isUnswapped ? (ends.reverse() as typeof ends) : ends;
    const last = strand.at(-1) as Node;
    if (isUnswapped) crossing = OPPOSITE[direction];
    if (!sameCell(front, last))
      stepBack(front, leadsTo(board, front, crossing, last) ? crossing : undefined);
    along += length;
    if (length > 0) add(rear, along);
    crossing = direction;
  }

  let [head, tail] = [lag, along];
  if (step && lag > 0) {
    const direction = [crossing, ...DIRECTIONS].find((each) =>
      leadsTo(board, step.fromTail, each, end),
    );
    if (direction) stepBack(step.fromTail, direction);
    tail = direction ? tail + lag : Math.max(tail, Math.min(head, along));
  }
  strands.push(strand);
  head = Math.min(head, tail);
  const cut = strands.map((nodes) => slice(nodes, head, tail)).filter((nodes) => nodes.length > 0);
  return { strands: isCurved ? cut.map(rounded) : cut, portals, head, tail };
}

const leadsTo = (board: BoardView, from: Cell, direction: Direction, to: Cell): boolean =>
  sameCell(besideOn(board, from, direction), to);

export const angleOf = (direction: Direction): number =>
  Math.atan2(OFFSETS[direction].y, OFFSETS[direction].x);

function between(a: Node, b: Node, share: number): Node {
  return {
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
    along: a.along + (b.along - a.along) * share,
  };
}

/** The part of a strand between two distances. */
export function slice(nodes: readonly Node[], from: number, to: number): Node[] {
  const first = nodes.findIndex(({ along }) => along >= from);
  const last = nodes.findLastIndex(({ along }) => along <= to);
  if (first < 0 || last < 0 || from > to) return [];
  /** The point at a distance, if it falls between the node at `index` and the next. */
  const cut = (index: number, at: number): Node[] => {
    const [a, b] = [nodes[index], nodes[index + 1]];
    return a && b && a.along < at && at < b.along
      ? [between(a, b, (at - a.along) / (b.along - a.along))]
      : [];
  };
  return cut(first - 1, from).concat(nodes.slice(first, last + 1), cut(last, to));
}

/** Replaces each corner by a curve that starts up to half a cell before it. */
function rounded(nodes: Node[]): Node[] {
  const curve = nodes.slice(0, 1);
  for (let index = 1; index < nodes.length - 1; index++) {
    const before = nodes[index - 1] as Node;
    const corner = nodes[index] as Node;
    const after = nodes[index + 1] as Node;
    const behind = corner.along - before.along;
    const ahead = after.along - corner.along;
    const radius = Math.min(0.5, behind, ahead);
    for (let point = 0; point <= CURVE_POINTS; point++) {
      // A quadratic Bézier curve, with the corner as its control point.
      const share = point / CURVE_POINTS;
      const back = (radius / behind) * (1 - share) ** 2;
      const on = (radius / ahead) * share ** 2;
      curve.push({
        x: corner.x + (before.x - corner.x) * back + (after.x - corner.x) * on,
        y: corner.y + (before.y - corner.y) * back + (after.y - corner.y) * on,
        along: corner.along + radius * (2 * share - 1),
      });
    }
  }
  return curve.concat(nodes.slice(1).slice(-1));
}
