import { beside, DIRECTIONS, sameCell } from "../engine/directions.js";
import { Game } from "../engine/game.js";
import { drawBelow, openStream, type Stream } from "../engine/stream.js";
import type { Cell, Direction } from "../engine/vocabulary.js";
import type { Case } from "../formats/cases/case.js";
import { gameAfter } from "../formats/cases/play.js";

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
  return [...games, corners, ...hooks].sort((a, b) => a.moves.length - b.moves.length);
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
function route(width: number, height: number, letters: string, spacing: number): Case {
  const moves = [...letters] as Direction[];
  const food: number[][] = [];
  let head = { x: 0, y: 0 };
  for (const [index, move] of moves.entries()) {
    head = beside(head, move);
    const isOnBoard = head.x < width && head.y < height;
    if (isOnBoard && (index + 1) % spacing === 0 && food.length < MOST.foods)
      food.push([head.y, head.x]);
  }
  return { width, height, food, moves };
}

/** The problem's largest sizes. Building the board a few times may be quick; 300 times is not. */
export function largestGames(): Case[] {
  const { side, moves } = MOST;
  const fill = (letters: string): string => letters.repeat(moves).slice(0, moves);
  const lap = [..."RDLU"].map((letter, index) => letter.repeat(index % 2 ? 13 : 12)).join("");
  const laps = route(side, side, fill(lap), 1);
  const short = Array.from({ length: 300 }, (_, index) => route(side - index, side, "RDRD", 2));
  return [
    ...short,
    route(side, side, fill("R"), 199),
    route(side, side, fill("D"), 199),
    route(side, side, fill("RD"), 150),
    // Forty-nine foods make a snake of 50 cells, which fills the lap and follows its own tail.
    { ...laps, food: laps.food.slice(0, lap.length - 1) },
  ];
}
