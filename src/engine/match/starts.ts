import type { Board } from "../board.js";
import { SnakelineError } from "../error.js";
import type { Region } from "../region.js";
import { type Area, NOWHERE, type Spot, spotAt, xOf, yOf } from "../spot.js";
import { drawBelow, type Stream } from "../stream.js";
import type { MatchRules } from "./rules.js";

// Where snakes and their first foods start is part of the replay format: never change it.

export interface Starts {
  /** By seat. */
  readonly heads: readonly Spot[];
  readonly foods: Set<Spot>;
}

/** Places are dealt to seats by chance, so that none has an advantage. */
export function dealStarts(
  rules: MatchRules,
  board: Board,
  region: Region,
  stream: Stream,
): Starts {
  const { width, height, walls } = rules;
  const isSquare = width === height && width >= 7 && walls.length === 0;
  return isSquare && rules.rules !== "party"
    ? squareStarts(rules, stream)
    : spreadStarts(rules, board, region, stream);
}

/** Battlesnake's starts. */
function squareStarts({ width: side, snakes }: MatchRules, stream: Stream): Starts {
  const whole = { left: 0, top: 0, width: side, height: side };
  const groups = [cornersOf(whole, 1, 1), middlesOf(whole, 1, 1)];
  if (drawBelow(stream, 2) === 1) groups.reverse();
  const [first, second] = groups as [Spot[], Spot[]];
  shuffle(first, stream);
  // Shuffled again, or the lower seats would always share a group.
  const places =
    snakes > 4 ? shuffle(first.concat(shuffle(second, stream)).slice(0, snakes), stream) : first;
  const heads = places.slice(0, snakes);

  const middle = (side - 1) >> 1;
  const foods = new Set<Spot>();
  if (snakes <= 4 || side >= 11) {
    for (const head of heads) {
      const [x, y] = [xOf(head), yOf(head)];
      const [outX, outY] = [Math.sign(x - middle), Math.sign(y - middle)];
      const turn = 2 * drawBelow(stream, 2) - 1;
      // Of the four diagonals, two lead outwards and to no corner.
      const [across, down] =
        outX && outY ? [outX * turn, -outY * turn] : [outX || turn, outY || turn];
      foods.add(spotAt(x + across, y + down));
    }
  }
  return { heads, foods: foods.add(spotAt(middle, middle)) };
}

/** A quarter of the way in, all on one colour of the checkerboard, each with a food further in. */
function spreadStarts(rules: MatchRules, board: Board, region: Region, stream: Stream): Starts {
  const { snakes } = rules;
  const [across, down] = [(region.width - 1) >> 2, (region.height - 1) >> 2];
  const [a, b, c, d] = cornersOf(region, across, down) as [Spot, Spot, Spot, Spot];
  const corners = drawBelow(stream, 2) === 0 ? [a, c, b, d] : [b, d, a, c];
  const wishes = [...corners, ...shuffle(middlesOf(region, across, down), stream)].slice(0, snakes);

  const taken = new Set<Spot>();
  let colour: number | undefined;
  const take = (wish: Spot): Spot => {
    const spot = nearest(board, wish, (each) => {
      const isOfColour = colourOf(each) === (colour ?? colourOf(each));
      return isOfColour && !taken.has(each) && !region.isSealed(each);
    });
    colour ??= colourOf(spot);
    taken.add(spot);
    return spot;
  };
  const heads = wishes.map(take);
  if (heads.includes(NOWHERE))
    throw new SnakelineError(`the board has no room for ${snakes} snakes`);

  const inwards = (at: number, from: number, span: number, by: number): number =>
    at + Math.sign(2 * (from - at) + span - 1) * Math.min(by, (span - 1) >> 2);
  const foods = heads.map((head) =>
    take(
      spotAt(
        inwards(xOf(head), region.left, region.width, 2),
        inwards(yOf(head), region.top, region.height, 2),
      ),
    ),
  );
  return {
    heads: shuffle(heads, stream),
    foods: new Set(foods.filter((spot) => spot !== NOWHERE)),
  };
}

const colourOf = (spot: Spot): number => (xOf(spot) + yOf(spot)) & 1;

/** Clockwise from the top left, so many cells in. */
function cornersOf({ left, top, width, height }: Area, across: number, down: number): Spot[] {
  const [x0, x1, y0, y1] = [
    left + across,
    left + width - 1 - across,
    top + down,
    top + height - 1 - down,
  ];
  return [spotAt(x0, y0), spotAt(x1, y0), spotAt(x1, y1), spotAt(x0, y1)];
}

/** Clockwise from the top, so many cells in from the middle of each side. */
function middlesOf({ left, top, width, height }: Area, across: number, down: number): Spot[] {
  const [x, y] = [left + ((width - 1) >> 1), top + ((height - 1) >> 1)];
  return [
    spotAt(x, top + down),
    spotAt(left + width - 1 - across, y),
    spotAt(x, top + height - 1 - down),
    spotAt(left + across, y),
  ];
}

/** The nearest open cell that suits, or `NOWHERE`. Wishes that mirror each other get cells that do. */
export function nearest(board: Board, wish: Spot, suits: (spot: Spot) => boolean): Spot {
  const { width, height } = board;
  const [x, y] = [xOf(wish), yOf(wish)];
  const [outX, outY] = [2 * x < width ? -1 : 1, 2 * y < height ? -1 : 1];
  const fits = (across: number, down: number): boolean =>
    board.isOpenAt(across, down) && suits(spotAt(across, down));
  for (let steps = 0; steps < width + height; steps++) {
    for (let aside = steps; aside >= -steps; aside--) {
      const across = x + outX * aside;
      const rest = outY * (steps - Math.abs(aside));
      for (const down of [y + rest, y - rest]) if (fits(across, down)) return spotAt(across, down);
    }
  }
  return NOWHERE;
}

function shuffle(spots: Spot[], stream: Stream): Spot[] {
  for (let last = spots.length - 1; last > 0; last--) {
    const other = drawBelow(stream, last + 1);
    const spot = spots[other] as Spot;
    spots[other] = spots[last] as Spot;
    spots[last] = spot;
  }
  return spots;
}
