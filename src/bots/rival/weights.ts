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
    balance: [-1.48, 3.28],
    cells: [-0.66, -5.27],
    safeCells: [-0.66, -5.27],
    coreCells: [2.09, 3.22],
    links: [0.39, 3.47],
    openCells: [1.28, 1.16],
    nearCells: [0.05, 0.02],
    waiting: [0.05, -0.56],
    cramped: [-4.81, -1.42],
    crampedWithTail: [-0.1, -0.77],
    health: [0.51, 0.15],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [-0.02, 0.31],
    length: [0.02, 0.02],
    longer: [0.05, 0],
    lead: [3.72, -0.03],
    hopedLead: [0.87, 1.34],
    food: [1.09, 0.39],
    foodWhenUneven: [-1.63, -0.57],
  },
  wrapped: {
    balance: [-1.48, 3.28],
    cells: [-0.66, -5.27],
    safeCells: [-0.66, -5.27],
    coreCells: [2.09, 3.22],
    links: [0.39, 3.47],
    openCells: [1.28, 1.16],
    nearCells: [0.05, 0.02],
    waiting: [0.05, -0.56],
    cramped: [-4.81, -1.42],
    crampedWithTail: [-0.1, -0.77],
    health: [0.51, 0.15],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [-0.02, 0.31],
    length: [0.02, 0.02],
    longer: [0.05, 0],
    lead: [3.72, -0.03],
    hopedLead: [0.87, 1.34],
    food: [1.09, 0.39],
    foodWhenUneven: [-1.63, -0.57],
  },
  royale: {
    balance: [-1.48, 3.28],
    cells: [-2, -10],
    safeCells: [2, 0],
    coreCells: [2.09, 3.22],
    links: [0.39, 3.47],
    openCells: [1.28, 1.16],
    nearCells: [0.05, 0.02],
    waiting: [0.05, -0.56],
    cramped: [-4.81, -1.42],
    crampedWithTail: [-0.1, -0.77],
    health: [1, 1],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [-0.02, 0.31],
    length: [0.02, 0.02],
    longer: [0.05, 0],
    lead: [3.72, -0.03],
    hopedLead: [0.87, 1.34],
    food: [1.09, 0.39],
    foodWhenUneven: [-1.63, -0.57],
  },
  party: {
    balance: [0.35, 0.21],
    cells: [-0.49, -0.68],
    safeCells: [-1.12, 2.64],
    coreCells: [1.52, -0.3],
    links: [-0.06, -0.79],
    openCells: [0.46, 1.11],
    nearCells: [-0.02, 0.16],
    waiting: [-0.04, 0],
    cramped: [-4.28, -1.67],
    crampedWithTail: [-0.1, -0.25],
    health: [0, 0.91],
    starving: [-1, -1],
    exposure: [-0.5, -2.42],
    offCentre: [0, -0.29],
    length: [0.02, 0.02],
    longer: [0.22, 0],
    lead: [1.47, -1.75],
    hopedLead: [1.66, -0.28],
    food: [0.98, 0.19],
    foodWhenUneven: [-1.72, 0.42],
  },
  constrictor: {
    balance: [0.07, 7.97],
    cells: [-1.5, -4.46],
    safeCells: [-1.5, -4.46],
    coreCells: [1.5, 0.39],
    links: [1.57, 8.93],
    openCells: [-0.17, -1.38],
    nearCells: [0, -0.1],
    waiting: [-0.61, -3.67],
    cramped: [-1.33, 1.22],
    crampedWithTail: [0, 0],
    health: [0, 0],
    starving: [-1, -1],
    exposure: [-0.5, -0.5],
    offCentre: [-1.73, -0.21],
    length: [0.02, 0.02],
    longer: [0, 0],
    lead: [0, 0],
    hopedLead: [0, 0],
    food: [0, 0],
    foodWhenUneven: [0, 0],
  },
};
