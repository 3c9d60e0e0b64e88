import { describe, expect, test } from "vitest";
import { rival } from "../../src/bots/rival/index.ts";
import { Match } from "../../src/index.ts";
import { floodBot } from "../support/flood-bot.js";
import { beginner } from "./beginner.js";
import { duels } from "./duels.js";

// These are short, and `hard` is hurried. The benchmark holds the levels to their targets.
const [easy, normal, hard] = [rival("easy"), rival("normal"), rival("hard", { effort: 0.1 })];
const on = (rules, width, height) => (seed) => new Match({ rules, width, height, snakes: 2, seed });

describe.each([
  ["standard", 11, 11],
  ["party", 17, 15],
  ["constrictor", 31, 19],
])("in %s duels", (...board) => {
  test("a beginner beats easy more often than not", () => {
    expect(duels(on(...board), beginner, easy, 100).wins).toBeGreaterThan(50);
  });

  test("normal beats easy", () => {
    expect(duels(on(...board), normal, easy, 20).wins).toBeGreaterThanOrEqual(17);
  });

  test("hard beats normal", () => {
    expect(duels(on(...board), hard, normal, 20).wins).toBeGreaterThanOrEqual(15);
  });
});

test.each(["standard", "wrapped", "royale"])("hard beats a flood fill under %s", (rules) => {
  expect(duels(on(rules, 11, 11), hard, floodBot, 10).wins).toBeGreaterThanOrEqual(9);
});

test("more effort makes hard stronger", () => {
  const hurried = rival("hard", { effort: 0.002 });
  expect(duels(on("standard", 11, 11), hard, hurried, 20).wins).toBeGreaterThanOrEqual(15);
});
