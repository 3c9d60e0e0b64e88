import { drawBelow, openStream } from "../engine/stream.js";
import { checkDay, dayNumber } from "../formats/day.js";
import type { Replay } from "../formats/replay.js";
import { setupFrom } from "./choices.js";

/** The challenge of a UTC date. It is the same for everyone, so these draws never change. */
export function dailySetup(day: string): Replay {
  const stream = openStream(dayNumber(checkDay(day)), "daily");
  const seed = drawBelow(stream, 2 ** 32);
  const mode = drawBelow(stream, 3) === 0 ? "borderless" : "classic";
  // Not Zen: with it, patience alone would fill the board.
  const pool = ["walls", "portal", "reverse", "poison", "bonus"];
  const twists = Array.from({ length: 2 + drawBelow(stream, 2) }, () =>
    pool.splice(drawBelow(stream, pool.length), 1),
  );
  return { ...setupFrom({ mode, size: "17x15", speed: "8", twists: twists.join() }, seed), day };
}
