/** What the score charges, in moves, besides one for each move. A negative weight is a reward. */
export interface Weights {
  /** For each move of the mean distance from the meal to wherever the next food may appear. */
  readonly nextMeal: number;
  /** For every step, on top of the move itself. */
  readonly step: number;
  /** For each side of a step that touches the body, or less if the tail is about to leave there. */
  readonly touch: number;
  /** The same again, in proportion to how long that part of the body will stay. */
  readonly lasting: number;
  /** For each side that touches a wall or an edge. */
  readonly wall: number;
  /** For a step in the middle of a walled board rather than at its rim. */
  readonly middle: number;
  /** For a step that no lane takes. */
  readonly offLane: number;
}

/** Each weight at evenly spaced fills, from an empty board to a full one. */
export type WeightTable = Readonly<Record<keyof Weights, readonly number[]>>;

/** Fitted by scripts/fit-weights.js, which describes the method. */
export const FITTED: WeightTable = {
  nextMeal: [1.33, 1.31, 2.68],
  step: [1.78, 1.46, 1.18],
  touch: [0.06, 0.1, -0.03],
  lasting: [-0.1, -0.71, -0.56],
  wall: [-0.12, -0.59, -0.25],
  middle: [0.36, 0.66, 0.02],
  offLane: [-0.06, 0.58, 0.1],
};

export function weightsAt(table: WeightTable, fill: number): Weights {
  const between = (values: readonly number[]): number => {
    const place = Math.min(1, fill) * (values.length - 1);
    const [low = 0, high = low] = values.slice(Math.floor(place));
    return low + (high - low) * (place % 1);
  };
  const entries = Object.entries(table).map(([name, values]) => [name, between(values)]);
  return Object.fromEntries(entries);
}
