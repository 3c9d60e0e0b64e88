import { quote } from "../../engine/error.js";
import type { Follower, Turn } from "./follower.js";

// What a log can get wrong besides its snakes.

/** Other maps place food and hazards by rules of their own. */
const KNOWN_MAPS = ["standard", "royale"];

/** What no chance could have brought, on the turn that has just been followed. */
export function chanceFault(follower: Follower, turn: Turn, map: string): string | undefined {
  const { match } = follower;
  const { rules, settings } = match;
  const [added, vanished] = ["food", "no food"].map((kind) =>
    turn.placements.filter(({ change }) => change === kind),
  );
  // The official constrictor clears the food on each turn, and its map brings more.
  if (vanished?.[0] && rules !== "constrictor")
    return `the food at ${follower.describe(vanished[0])} is gone, though nobody ate it`;
  if (!KNOWN_MAPS.includes(map) || added === undefined) return undefined;

  const covered = added.find(({ x, y }) => !match.isFree(x, y));
  if (covered) return `food came under a snake, at ${follower.describe(covered)}`;
  const wanted = settings.minimumFood - (match.foods.length - added.length);
  const most = wanted > 0 ? wanted : Number(settings.foodSpawnChance > 0);
  if (added.length > most) return `${added.length} foods came, where the settings allow ${most}`;
  const mayShrink = rules === "royale" && match.turn % settings.shrinkEveryNTurns === 0;
  const hazard = turn.placements.find(({ change }) => change.endsWith("hazard"));
  return hazard && !mayShrink
    ? `the hazard at ${follower.describe(hazard)} changed, though nothing shrinks on this turn`
    : undefined;
}

export function resultFault(
  { match, seats }: Follower,
  { winnerId, isDraw }: Readonly<Record<string, unknown>>,
): string | undefined {
  if (match.status !== "over")
    return `it gives a result on turn ${match.turn}, before the game is over`;
  const winner = seats[match.winner ?? -1];
  const isTrueDraw = winner === undefined && seats.length > 1;
  if (winnerId === (winner?.id ?? "") && Boolean(isDraw) === isTrueDraw) return undefined;
  const named = seats.find(({ id }) => id === winnerId)?.name ?? quote(winnerId);
  const claim = isDraw ? "a draw" : `${named} as the winner`;
  return `it gives ${claim}, but ${winner?.name ?? "nobody"} won`;
}
