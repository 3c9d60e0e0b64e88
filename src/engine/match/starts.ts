import type { Board } from "../board.js";
import { SnakelineError } from "../error.js";
import type { Region } from "../region.js";
import { type Area, NOWHERE, type Spot, spotAt, xOf, yOf } from "../spot.js";
import { drawFew, type Stream } from "../stream.js";
import type { MatchRules } from "./rules.js";

// Where snakes and their first foods start is part of the replay format: never change it.

const FIRST_MEAL_STEPS = 4;

export interface Starts {
  /** By seat. */
  readonly heads: readonly Spot[];
  readonly foods: readonly Spot[];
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
  const isCornersFirst = drawFew(stream, 2) === 0;
  const heads = shuffle((isCornersFirst ? cornersOf : middlesOf)(whole, 1, 1), stream);
  if (snakes > 4)
    heads.push(...shuffle((isCornersFirst ? middlesOf : cornersOf)(whole, 1, 1), stream));
  while (heads.length > snakes) heads.pop();
  // Again, or the lower seats would always share a group.
  if (snakes > 4) shuffle(heads, stream);

  const middle = (side - 1) >> 1;
  const foods: Spot[] = [];
  if (snakes <= 4 || side >= 11) {
    for (const head of heads) {
      const outX = Math.sign(xOf(head) - middle);
      const outY = Math.sign(yOf(head) - middle);
      const hand = 2 * drawFew(stream, 2) - 1;
      // Of the four diagonals, two lead outwards and to no corner.
      const isCorner = outX !== 0 && outY !== 0;
      const across = isCorner ? outX * hand : outX || hand;
      const down = isCorner ? -outY * hand : outY || hand;
      foods.push(spotAt(xOf(head) + across, yOf(head) + down));
    }
  }
  foods.push(spotAt(middle, middle));
  return { heads, foods };
}

/** A quarter of the way in, all on one colour of the checkerboard, each with a food near it. */
function spreadStarts(rules: MatchRules, board: Board, region: Region, stream: Stream): Starts {
  const { snakes } = rules;
  const [across, down] = [(region.width - 1) >> 2, (region.height - 1) >> 2];
  const [a, b, c, d] = cornersOf(region, across, down) as [Spot, Spot, Spot, Spot];
  const corners = drawFew(stream, 2) === 0 ? [a, c, b, d] : [b, d, a, c];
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

  // Clockwise of each head, so that the first meal leads no snake at another.
  const [midX, midY] = [region.left + (region.width - 1) / 2, region.top + (region.height - 1) / 2];
  const foods = heads.map((head) => {
    const [outX, outY] = [Math.sign(xOf(head) - midX), Math.sign(yOf(head) - midY)];
    const isAlongRow = outX === 0 || outX === outY;
    const x = xOf(head) - (isAlongRow ? outY * Math.min(across, FIRST_MEAL_STEPS) : 0);
    const y = yOf(head) + (isAlongRow ? 0 : outX * Math.min(down, FIRST_MEAL_STEPS));
    return take(spotAt(x, y));
  });
  return {
    heads: shuffle(heads, stream),
    foods: foods.filter((spot) => spot !== NOWHERE),
  };
}

const colourOf = (spot: Spot): number => (xOf(spot) + yOf(spot)) & 1;

/** Clockwise from the top left, so many cells in. */
function cornersOf({ left, top, width, height }: Area, across: number, down: number): Spot[] {
  const first = spotAt(left + across, top + down);
  const last = spotAt(left + width - 1 - across, top + height - 1 - down);
  return [first, spotAt(xOf(last), yOf(first)), last, spotAt(xOf(first), yOf(last))];
}

/** Clockwise from the top, so many cells in from the middle of each side. */
function middlesOf({ left, top, width, height }: Area, across: number, down: number): Spot[] {
  const x = left + ((width - 1) >> 1);
  const y = top + ((height - 1) >> 1);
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
    const other = drawFew(stream, last + 1);
    const spot = spots[other] as Spot;
    spots[other] = spots[last] as Spot;
    spots[last] = spot;
  }
  return spots;
}
