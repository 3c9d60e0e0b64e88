import type { RuleSet } from "../../engine/match/vocabulary.js";

/** What each thing adds to the log-odds of winning, if we have it; it takes as much if they do. */
export interface Weights {
  /** Our territory less theirs, over the two together. */
  readonly balance: number;
  /** These four count parts of a `Territory`, as a share of the board or of its safe part. */
  readonly cells: number;
  readonly safeCells: number;
  readonly coreCells: number;
  readonly links: number;
  /** These two count by their square roots. */
  readonly openCells: number;
  readonly nearCells: number;
  readonly waiting: number;
  /** The share of a snake that its territory would not hold, without its tail in it and with. */
  readonly cramped: number;
  readonly crampedWithTail: number;
  readonly health: number;
  readonly starving: number;
  /** Steps into the hazards, for the health that is left. */
  readonly exposure: number;
  readonly offCentre: number;
  /** For each segment of lead, for any lead at all, and for a lead that levels off. */
  readonly length: number;
  readonly longer: number;
  readonly lead: number;
  /** The lead once each side has eaten what it reaches first. */
  readonly hopedLead: number;
  /** The nearness of a food, and how that changes as the lengths part. */
  readonly food: number;
  readonly foodWhenUneven: number;
}

/** Each weight on an empty board, and on a crowded one. */
export type WeightTable = Readonly<Record<keyof Weights, readonly [number, number]>>;

export function weightsAt(table: WeightTable, crowding: number): Weights {
  const entries = Object.entries(table).map(([name, [empty, crowded]]) => [
    name,
    empty + (crowded - empty) * crowding,
  ]);
  return Object.fromEntries(entries);
}

/** Fitted by scripts/fit-rivals.js, which describes the method. */
export const WEIGHTS: Readonly<Record<RuleSet, WeightTable>> = {
  standard: {
    balance: [-0.71, 1.95],
    cells: [-0.68, -3.74],
    safeCells: [-0.68, -3.74],
    coreCells: [0.68, 3],
    links: [0.4, 2.47],
    openCells: [1, 1.01],
    nearCells: [0.03, 0.01],
    waiting: [0.06, -0.46],
    cramped: [-6.02, -2.2],
    crampedWithTail: [0.44, -1.53],
    health: [0.16, 0.16],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [-0.04, 0.23],
    length: [0.09, 0.02],
    longer: [0, 0.16],
    lead: [2.14, -0.4],
    hopedLead: [1.78, 1.44],
    food: [0.72, 0.37],
    foodWhenUneven: [-0.91, -0.49],
  },
  wrapped: {
    balance: [-0.59, 0.8],
    cells: [0.01, -1.86],
    safeCells: [0.01, -1.86],
    coreCells: [0.01, -1.86],
    links: [-0.47, 3.06],
    openCells: [0.66, 1.16],
    nearCells: [0.03, -0.02],
    waiting: [-0.18, -0.3],
    cramped: [-4.03, -2.14],
    crampedWithTail: [0.1, -0.8],
    health: [0.2, 0.14],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [0, 0],
    length: [0.04, 0.02],
    longer: [0, 0.1],
    lead: [2.51, 0.47],
    hopedLead: [1.97, 1.04],
    food: [0.81, 0.51],
    foodWhenUneven: [-1.1, -0.75],
  },
  royale: {
    balance: [-0.7, 0.45],
    cells: [-0.83, -2.89],
    safeCells: [0.15, 1.53],
    coreCells: [1.3, 0.53],
    links: [0.06, 0.63],
    openCells: [0.88, 1.22],
    nearCells: [0.02, 0],
    waiting: [0.02, 0.01],
    cramped: [-4.07, -1.95],
    crampedWithTail: [0.03, -0.4],
    health: [0.14, 0.55],
    starving: [-1, -1.35],
    exposure: [-0.5, -0.5],
    offCentre: [0, 0.1],
    length: [0.32, 0.02],
    longer: [0.05, 0.02],
    lead: [1.25, 0.46],
    hopedLead: [1.54, 0.99],
    food: [0.82, 0.75],
    foodWhenUneven: [-1.14, -0.23],
  },
  party: {
    balance: [0.38, 0.51],
    cells: [-0.82, -0.87],
    safeCells: [-1.28, 2.58],
    coreCells: [1.36, 0.28],
    links: [0.06, -0.73],
    openCells: [0.8, 0.73],
    nearCells: [-0.01, 0.13],
    waiting: [-0.02, 0.01],
    cramped: [-4.73, -1.32],
    crampedWithTail: [-0.14, -0.54],
    health: [1, 1],
    starving: [-1, -1],
    exposure: [-0.5, -1.96],
    offCentre: [-0.05, 0.03],
    length: [0.02, 0.02],
    longer: [0.17, 0.06],
    lead: [1.26, -1.61],
    hopedLead: [1.66, 0.24],
    food: [0.9, 0.18],
    foodWhenUneven: [-1.54, 0.34],
  },
  constrictor: {
    balance: [-0.69, 8.76],
    cells: [-1.42, -6.58],
    safeCells: [-1.42, -6.58],
    coreCells: [1.61, 1.01],
    links: [0.87, 9.97],
    openCells: [-0.09, -2.46],
    nearCells: [0.03, -0.12],
    waiting: [-1.23, -5.49],
    cramped: [-2.02, 1.27],
    crampedWithTail: [0, 0],
    health: [0, 0],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [-1.22, -0.34],
    length: [0.02, 0.02],
    longer: [0, 0],
    lead: [0, 0],
    hopedLead: [0, 0],
    food: [0, 0],
    foodWhenUneven: [0, 0],
  },
};
