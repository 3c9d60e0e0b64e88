import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { explainCaseMove } from "../../src/leetcode/explain.ts";
import { generatedGames, largestGames } from "../../src/leetcode/judge/generate.ts";
import { isPromised } from "../../src/leetcode/judge/promise.ts";
import { formatRequest, parseAnswer } from "../../src/leetcode/judge/protocol.ts";
import { RULINGS } from "../../src/leetcode/judge/rulings.ts";
import { gameAfter, scoresOf } from "../../src/leetcode/play.ts";

test("the named rulings are the project's, and five lie beyond the problem's promise", () => {
  const rulings = RULINGS.map((game) => ({
    ...game,
    moves: game.moves.join(""),
    expected: scoresOf(game),
  }));
  expect(rulings).toEqual(JSON.parse(readFileSync("test/fixtures/rulings.json", "utf8")));
  expect(RULINGS.filter((game) => !isPromised(game)).map(({ name }) => name)).toEqual([
    "food on the tail's cell",
    "food under the body waits",
    "first food on the start cell waits",
    "a lost game stays lost",
    "an empty food list",
  ]);
});

test("every game keeps within the problem's promise and its bounds", () => {
  const games = [...[0, 1, 2, 353].flatMap(generatedGames), ...largestGames()];
  const isInBounds = ({ food, moves }) =>
    food.length <= 50 && moves.length > 0 && moves.length <= 10_000;
  expect(games.filter((game) => !isPromised(game) || !isInBounds(game))).toEqual([]);
});

test("generated games eat, chase their tails, and die in every way", () => {
  const events = generatedGames(353).flatMap((played) => {
    const game = gameAfter(played, 0);
    return played.moves.map((move) => {
      const { event } = explainCaseMove(played, game, move);
      game.move(move);
      return event;
    });
  });
  const count = (words) => events.filter((event) => event.includes(words)).length;
  expect(count("eats")).toBeGreaterThan(1000);
  expect(count("as the tail leaves")).toBeGreaterThan(1000);
  for (const death of ["the body", "top", "bottom", "left", "right"])
    expect(count(death)).toBeGreaterThan(20);
});

test("a seed fixes the games", () => {
  expect(generatedGames(1)).toEqual(generatedGames(1));
  expect(generatedGames(1)).not.toEqual(generatedGames(2));
});

test("the manual's protocol lines are the real ones", () => {
  const manual = readFileSync("docs/judge.md", "utf8");
  expect(manual).toContain(`\`${formatRequest(RULINGS[0]).trim()}\``);
  expect(
    Array.from(manual.matchAll(/`@scores( [^`]+)`/g), ([, rest]) => parseAnswer(rest, "")),
  ).toMatchObject([
    { scores: scoresOf(RULINGS[0]) },
    { scores: [0, 0], fault: { message: "index 2 out of range" } },
  ]);
});
