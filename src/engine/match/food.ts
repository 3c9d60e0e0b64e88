import { eachSpot } from "../lines.js";
import { type Area, NOWHERE, type Spot } from "../spot.js";
import { drawBelow, drawFew, drawSpot } from "../stream.js";
import { contains, spotsBetween } from "./hazards.js";
import type { MatchWorld } from "./match-world.js";
import type { Snake } from "./snake.js";

// Where food lands is part of the replay format: never change it.

/** After this many draws have missed, the board is crowded enough to list its free cells. */
const MOST_DRAWS = 64;
const LEAVES_FOOD_EVERY = 3;

/** Tops the food up to its minimum, or else adds one by chance. */
export function restock(world: MatchWorld): void {
  const { minimumFood, foodSpawnChance } = world.rules;
  let wanted = minimumFood - countFoods(world);
  if (wanted <= 0) wanted = Number(drawFew(world.stream, 100) < foodSpawnChance);
  for (; wanted > 0; wanted--) {
    const spot = findPlace(world);
    if (spot === NOWHERE) return;
    world.contents.addFood(spot);
  }
}

/** Food on the head of each who has just lost, and on every third cell behind it that is empty. */
export function leaveFood({ contents }: MatchWorld, entrants: readonly Snake[]): void {
  for (const { body, cause } of entrants) {
    if (cause === undefined) continue;
    let behindHead = body.length;
    eachSpot(body.lines, body.tail, (spot) => {
      if (--behindHead % LEAVES_FOOD_EVERY === 0 && contents.at(spot) === 0) contents.addFood(spot);
    });
  }
}

/** Food that a ring has closed over is a prize for the bold, and does not count. */
function countFoods({ contents: { foods }, hazards, rules }: MatchWorld): number {
  if (rules.traits.shrinksBy !== "ring" || hazards.isEmpty) return foods.length;
  return foods.reduce((count, spot) => count + Number(contains(hazards.safe, spot)), 0);
}

/** Uniform over the cells that suit. Once a ring has closed, those are all inside it. */
function findPlace(world: MatchWorld): Spot {
  const { stream, region, hazards, rules } = world;
  const area = rules.traits.shrinksBy === "ring" ? overlap(region, hazards.safe) : region;
  if (area.width <= 0 || area.height <= 0) return NOWHERE;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const spot = drawSpot(stream, area);
    if (suits(world, spot)) return spot;
  }
  const spots = spotsBetween(area).filter((spot) => suits(world, spot));
  return spots.length > 0 ? (spots[drawBelow(stream, spots.length)] as Spot) : NOWHERE;
}

function suits(world: MatchWorld, spot: Spot): boolean {
  const { board, living } = world;
  world.cellsTried++;
  if (board.isWall(spot) || world.contents.at(spot) !== 0) return false;
  for (const { body } of living) if (board.distance(body.head, spot) === 1) return false;
  return !world.region.isSealed(spot);
}

function overlap(a: Area, b: Area): Area {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return {
    left,
    top,
    width: Math.min(a.left + a.width, b.left + b.width) - left,
    height: Math.min(a.top + a.height, b.top + b.height) - top,
  };
}
