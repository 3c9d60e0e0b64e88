import { checkCell } from "../rules.js";
import { type Spot, spotAt } from "../spot.js";
import type { Direction } from "../vocabulary.js";
import { createMatch } from "./create-match.js";
import { Hazards } from "./hazards.js";
import type { MatchWorld } from "./match-world.js";
import { nextShrinkTurn } from "./rules.js";
import type { MatchOptions, Placement, Script } from "./vocabulary.js";

// A match in which another referee's chance has placed the food and the hazards.

export function openScript(options: MatchOptions, script: Script): MatchWorld {
  const world = createMatch({ ...options, position: { snakes: script.snakes } });
  place(world, placementsOn(script, 0));
  return world;
}

export function playScript(world: MatchWorld, script: Script, moves: readonly Direction[]): void {
  world.moveSnakes(moves);
  place(world, placementsOn(script, world.turn));
}

export function place(world: MatchWorld, placements: readonly Placement[]): void {
  const { width, height } = world.rules;
  // A fork goes on by its own chance.
  world.shrinksOn = nextShrinkTurn(world.rules, world.turn);
  const times = new Map<Spot, number>();
  for (const placement of placements) {
    const { x, y } = checkCell("a food or a hazard", placement, width, height);
    const [spot, { change }] = [spotAt(x, y), placement];
    if (change === "food") world.contents.addFood(spot);
    else if (change === "no food") world.contents.removeFood(spot);
    else times.set(spot, (times.get(spot) ?? 0) + (change === "hazard" ? 1 : -1));
  }
  if (times.size === 0) return;
  for (const { x, y } of world.hazards.cells)
    times.set(spotAt(x, y), (times.get(spotAt(x, y)) ?? 0) + 1);
  const spots = [...times].flatMap(([spot, count]) => Array<Spot>(Math.max(0, count)).fill(spot));
  world.hazards = Hazards.from({ left: 0, top: 0, width, height }, spots);
  world.cellsTried += spots.length;
}

function placementsOn({ placements }: Script, turn: number): Placement[] {
  const firstFrom = (least: number): number => {
    let [low, high] = [0, placements.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((placements[middle] as Placement).turn < least) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return placements.slice(firstFrom(turn), firstFrom(turn + 1));
}
