import type { RuleSet } from "../../engine/match/vocabulary.js";

/** What the score weighs, in the order in which it measures them. Each is ours less theirs. */
export const FEATURES = [
  "cells",
  "share",
  "safeCells",
  "innerCells",
  "nearCells",
  "openCells",
  "links",
  "trapped",
  "foods",
  "foodNearness",
  "foodSteps",
  "starving",
  "longer",
  "lead",
  "length",
  "health",
  "weakness",
  "exits",
  "onRim",
  "offCentre",
  "toSafety",
] as const;

/** Each feature's weight on an empty board and on a crowded one, in log-odds of winning. */
export type Weights = Readonly<Record<(typeof FEATURES)[number], readonly [number, number]>>;

const START: Weights = {
  cells: [1, 1],
  share: [1, 2],
  safeCells: [1, 1],
  innerCells: [1, 1],
  nearCells: [0.1, 0.1],
  openCells: [0, 0],
  links: [0.5, 0.5],
  trapped: [-1, -1],
  foods: [0.1, 0.1],
  foodNearness: [0.2, 0.1],
  foodSteps: [-0.3, -0.1],
  starving: [-1, -1],
  longer: [0.3, 0.2],
  lead: [1.5, 0.7],
  length: [0.2, 0.1],
  health: [0.2, 0.2],
  weakness: [-2, -2],
  exits: [0, 0],
  onRim: [0, 0],
  offCentre: [0, 0],
  toSafety: [-0.3, -0.3],
};

export const WEIGHTS: Record<RuleSet, Weights> = {
  standard: START,
  wrapped: START,
  royale: START,
  party: START,
  constrictor: START,
};
