import { cellOf, NOWHERE, ROW, type Spot } from "../spot.js";
import type { Stream } from "../stream.js";
import type { World } from "../world.js";
import { isFarFromHead, type PlacingTwist } from "./twist.js";

/** Up, then clockwise round the eight cells that touch a block. */
const WALK_AROUND = [-ROW, 1, ROW, ROW, -1, -1, -ROW, -ROW];

/** A block rises after every second meal. */
export function walls(stream: Stream, meals = 0): PlacingTwist {
  return {
    afterEating(world, item, report) {
      if (item.points < 0 || ++meals % 2 !== 0) return;
      const suits = (spot: Spot): boolean => isFarFromHead(world, spot) && standsAlone(world, spot);
      const spot = world.food.findSuitablePlace(world, stream, suits);
      if (spot === NOWHERE) return;
      world.board.addWall(spot);
      report.risenWall = cellOf(spot);
    },
    clone: (chance) => walls(chance(stream), meals),
  };
}

/** With an open ring round it, a block can neither seal off a cell nor make a dead end. */
function standsAlone({ board, food }: World, block: Spot): boolean {
  if (board.width < 3 || board.height < 3) return false;
  let spot = block;
  return WALK_AROUND.every((stride) => {
    spot = board.beside(spot, stride);
    return spot !== NOWHERE && !board.isWall(spot) && !food.covers(spot);
  });
}
