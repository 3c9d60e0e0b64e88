import { beside, DIRECTIONS, sameCell } from "../../engine/directions.js";
import { Game } from "../../engine/game.js";
import { drawBelow, openStream, type Stream } from "../../engine/stream.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";
import type { Case } from "../case.js";
import { gameAfter } from "../play.js";
import { isPromised } from "./promise.js";

/** The problem's own bounds. */
const MOST = { side: 10_000, foods: 50, moves: 10_000 };

interface Plan {
  readonly width: number;
  readonly height: number;
  readonly foods: number;
  readonly moves: number;
}

/** How many games, and the most of each measure. Small ones show a fault in few moves. */
const TIERS = [
  { count: 300, side: 4, foods: 6, moves: 14 },
  { count: 120, side: 8, foods: 20, moves: 120 },
  { count: 30, side: 16, foods: MOST.foods, moves: 700 },
];

/** Games that eat, coil, chase their tails and mostly end in a crash. Shortest first. */
export function generatedGames(seed: number): Case[] {
  const stream = openStream(seed, "food");
  const between = (least: number, most: number): number =>
    least + drawBelow(stream, most - least + 1);
  const games = TIERS.flatMap(({ count, side, foods, moves }) =>
    Array.from({ length: count }, () => {
      const least = side > 8 ? side - 4 : 1;
      const size = { width: between(least, side), height: between(least, side) };
      return steer(
        { ...size, foods: between(foods >> 1, foods), moves: between(moves >> 2, moves) },
        stream,
      );
    }),
  );
  // As text, row 1 and column 11 run together like row 11 and column 1. Chance seldom covers both.
  const corners = route(13, 13, `D${"R".repeat(12)}${"D".repeat(10)}${"L".repeat(12)}`, 1);
  // A key such as 31 * row + column is shared by cells that only the longest snake covers at once.
  const reach = MOST.foods - 2;
  const hooks = [
    route(reach + 1, 2, `D${"R".repeat(reach)}U`, 1),
    route(2, reach + 1, `R${"D".repeat(reach)}L`, 1),
  ];
  // Chance seldom bites far down a long body.
  const bites = Array.from({ length: MOST.foods / 2 - 2 }, (_, index) =>
    route(index + 3, 2, `${"R".repeat(index + 2)}D${"L".repeat(index + 1)}U`, 1, 2 * index + 4),
  );
  return [...games, corners, ...hooks, ...bites]
    .filter(isPromised)
    .sort((a, b) => a.moves.length - b.moves.length);
}

/** Java shares one object for each number up to 127, and Python up to 256. */
const FAR = 300;

/** The same game after a walk down and to the right, where `==` on objects and `is` stop working. */
export function farFromOrigin<Played extends Case>(game: Played, offset = FAR): Played {
  return {
    ...game,
    width: game.width + offset,
    height: game.height + offset,
    food: game.food.map((cell) => cell.map((place) => place + offset)),
    moves: [...("D".repeat(offset) + "R".repeat(offset)), ...game.moves],
  };
}

/** The engine serves random food on free cells; the list of what it served is the case's food. */
function steer({ width, height, foods, moves: length }: Plan, stream: Stream): Case {
  const game = new Game({ width, height, seed: drawBelow(stream, 2 ** 30) });
  const pick = <T>(choices: readonly T[]): T | undefined =>
    choices.length > 0 ? choices[drawBelow(stream, choices.length)] : undefined;
  const food: Cell[] = [...game.foods];
  const moves: Direction[] = [];
  let chasing = 0;
  while (game.status === "playing" && moves.length < length && game.score < foods) {
    if (chasing > 0) chasing--;
    else if (game.length > 1 && drawBelow(stream, 12) === 0)
      chasing = Math.min(2 * game.length, 12);
    const goal = chasing > 0 ? game.tail : (food.at(-1) as Cell);
    const safe = DIRECTIONS.filter((direction) => game.canMove(direction));
    const nearer = safe.filter(
      (direction) => distance(beside(game.head, direction), goal) < distance(game.head, goal),
    );
    const move = (drawBelow(stream, 8) > 0 && pick(nearer)) || pick(safe);
    if (move === undefined) break;
    moves.push(move);
    if (game.move(move) === "ate" && game.score < foods) food.push(...game.foods);
  }
  const played = { width, height, food: food.map(({ x, y }) => [y, x]), moves };
  return { ...played, moves: [...moves, ...ending(played, stream)] };
}

const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** A few turns that favour the tail's cell, then the body or a straight run for an edge. */
function ending(played: Case, stream: Stream): Direction[] {
  const game = gameAfter(played, played.moves.length);
  const moves: Direction[] = [];
  const any = (): Direction => DIRECTIONS[drawBelow(stream, 4)] as Direction;
  const onTail = (direction: Direction): boolean =>
    sameCell(beside(game.head, direction), game.tail);
  const last = any();
  for (let turns = drawBelow(stream, 5); game.status === "playing"; turns--) {
    const move = turns > 0 ? (DIRECTIONS.find(onTail) ?? any()) : last;
    moves.push(move);
    game.move(move);
  }
  return moves;
}

/** A game along `letters`, with a food on every `spacing`th cell entered. */
function route(
  width: number,
  height: number,
  letters: string,
  spacing: number,
  foods = MOST.foods,
): Case {
  const moves = [...letters] as Direction[];
  const food: number[][] = [];
  let head = { x: 0, y: 0 };
  for (const [index, move] of moves.entries()) {
    head = beside(head, move);
    const isOnBoard = head.x < width && head.y < height;
    if (isOnBoard && (index + 1) % spacing === 0 && food.length < foods)
      food.push([head.y, head.x]);
  }
  return { width, height, food, moves };
}

/** A snake of `length` cells, which is even, fills a lap and follows its own tail round it. */
export function lapGame(length: number, side: number, moves: number): Case {
  const across = length >> 2;
  const sides = [across, length / 2 - across];
  const lap = [..."RDLU"].map((letter, index) => letter.repeat(sides[index % 2] ?? 0)).join("");
  return route(side, side, repeated(lap, moves), 1, length - 1);
}

const repeated = (letters: string, length: number): string =>
  letters.repeat(Math.ceil(length / letters.length)).slice(0, length);

/**
 * The problem's largest sizes. Building the board a few times may be quick; 300 times is not. The
 * boards grow, so that time runs out before memory does, which in a browser would close the tab.
 */
export function largestGames(): Case[] {
  const { side, moves, foods } = MOST;
  const sides = Array.from({ length: 300 }, (_, index) => Math.ceil((side * (index + 1)) / 300));
  const offset = 2_000;
  return [
    ...sides.map((each) => route(each, each, "RDRD", 2)),
    route(side, side, repeated("R", moves), 199),
    route(side, side, repeated("D", moves), 199),
    route(side, side, repeated("RD", moves), 150),
    farFromOrigin(lapGame(foods, side - offset, moves - 2 * offset), offset),
  ];
}
