import { refuse } from "../../engine/error.js";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const MAX_EFFORT = 10_000;

export function checkEffort(effort: number, given: unknown = effort): number {
  if (typeof effort !== "number" || !(effort > 0 && effort <= MAX_EFFORT))
    refuse("effort", `a number above 0, up to ${MAX_EFFORT}`, given);
  return effort;
}
