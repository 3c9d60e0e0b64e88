import { expect, test } from "vitest";
import { chanceOfSplit, interval, medianOfCounts } from "../../src/arena/report/statistics.ts";

test("each end of an interval is 1.96 of its own standard errors from the rate", () => {
  for (const [wins, games] of [
    [1, 3],
    [50, 100],
    [87, 100],
    [999, 1000],
  ])
    for (const end of interval(wins, games))
      expect(Math.abs(wins / games - end) / Math.sqrt((end * (1 - end)) / games)).toBeCloseTo(1.96);
  expect(interval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)]);
  expect(interval(0, 0)).toEqual([0, 1]);
});

test("the chance of a split is the share of all runs that are as uneven", () => {
  const winsIn = (run) => run.toString(2).replaceAll("0", "").length;
  const runs = Array.from({ length: 2 ** 12 }, (_, run) => Math.abs(winsIn(run) - 6));
  for (let wins = 0; wins <= 12; wins++) {
    const share = runs.filter((lead) => lead >= Math.abs(wins - 6)).length / runs.length;
    expect(chanceOfSplit(wins, 12 - wins)).toBeCloseTo(share, 10);
  }
  // Two standard errors, in a run so long that its terms underflow.
  expect(chanceOfSplit(501_000, 499_000)).toBeCloseTo(0.0456, 3);
});

test("a median is read from counts", () => {
  expect(
    medianOfCounts(
      new Map([
        [30, 2],
        [4, 2],
        [5, 1],
      ]),
    ),
  ).toBe(5);
  expect(medianOfCounts(new Map())).toBeNull();
});
