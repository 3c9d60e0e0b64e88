export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number | null =>
  values.length > 0 ? sum(values) / values.length : null;

export function standardError(values: readonly number[]): number | null {
  const count = values.length;
  if (count < 2) return null;
  const middle = sum(values) / count;
  return Math.sqrt(sum(values.map((value) => (value - middle) ** 2)) / (count - 1) / count);
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** The same from how often each value came up. Of two middle values, it is the lower. */
export function medianOfCounts(counts: ReadonlyMap<number, number>): number | null {
  let left = sum([...counts.values()]) / 2;
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    left -= count;
    if (left <= 0) return value;
  }
  return null;
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a rate, which holds for few games and for rates near 0 or 1. */
export function interval(wins: number, games: number): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const square = Z_95 ** 2;
  const middle = (wins + square / 2) / (games + square);
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [wins === 0 ? 0 : middle - reach, wins === games ? 1 : middle + reach];
}

/** The exact sign test: how often two equal bots would split their wins at least this unevenly. */
export function chanceOfSplit(one: number, other: number): number {
  const [games, fewer] = [one + other, Math.min(one, other)];
  let logChance = -games * Math.LN2;
  let tail = Math.exp(logChance);
  for (let wins = 1; wins <= fewer; wins++) {
    logChance += Math.log((games - wins + 1) / wins);
    tail += Math.exp(logChance);
  }
  return Math.min(1, 2 * tail);
}
