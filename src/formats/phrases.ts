import type { PlayerView } from "../engine/simulation.js";
import type { Loss } from "../engine/vocabulary.js";
import type { Replay } from "./replay.js";

/** Such as "1 move" or "10,000 moves". The first use of a locale takes 20 ms. */
export const formatCount = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const CRASHES = { edge: "Hit the edge", wall: "Hit a wall", body: "Ran into itself" };

/** Of a game of one snake. */
export function describeEnding(
  { status, loss, twists, score }: Pick<PlayerView, "status" | "loss" | "twists" | "score">,
  { sprint, reason }: Pick<Replay, "sprint" | "reason"> = {},
): string {
  if (sprint && score >= sprint) return `Reached ${sprint}`;
  if (status === "won") return "Filled the board";
  if (reason) return reason;
  if (loss === undefined) return "Unfinished";
  return twists.includes("zen") ? "No way out" : CRASHES[(loss as Loss).cause];
}

export const formatShare = (share: number): string => `${Math.floor(share * 100)}%`;
