import { expect, test } from "vitest";
import { BitWriter } from "../../src/formats/bits.ts";
import { seal } from "../../src/formats/envelope.ts";
import { decodeReplay, encodeReplay, Match } from "../../src/index.ts";
import { finish } from "../../src/play/jobs.ts";
import { resultOf } from "../../src/play/versus/versus-session.ts";
import botSamples from "../fixtures/released/bot-matches-2.json";
import samples from "../fixtures/released/matches-2.json";

/** A replay's rounds, played with the library alone as docs/replays.md says. */
function roundsOf({ rules, versus, moves }) {
  const { width, height, edges, walls, start, seed } = rules;
  const snakes = versus.seats.length;
  const each = moves.length / snakes;
  const rounds = [];
  for (let at = 0; at < each; at++) {
    const options = { rules: versus.rules, width, height, edges, walls, start, snakes };
    const match = new Match({ ...options, seed: seed + rounds.length * 2 ** 32 });
    for (; match.status === "playing"; at++)
      match.step(versus.seats.map((_, seat) => moves[seat * each + at]));
    const fates = match.snakes.map(({ loss, length }) => `${loss?.cause ?? "won"} ${length}`);
    rounds.push(
      `${match.turn} turns, ${match.foods.length} foods, ${match.hazards.length} hazards: ${fates.join(", ")}`,
    );
  }
  return rounds;
}

test.each(samples)("the released match $title opens unchanged", ({ code, winner, rounds }) => {
  const replay = decodeReplay(code);
  const { series } = finish(resultOf(replay));
  expect([series.winner, series.results.length]).toEqual([winner, rounds.length]);
  expect(roundsOf(replay)).toEqual(rounds);
  expect(encodeReplay(replay)).toBe(code);
});

test.each(botSamples)("the released match $title opens unchanged", ({ code, fields, end }) => {
  const replay = decodeReplay(code);
  const { turn, foods, hazards, snakes } = finish(resultOf(replay)).series.view.match;
  const fates = snakes.map(
    ({ loss, length, health }) => `${loss?.cause ?? "won"} ${length} ${health}`,
  );
  expect(
    `${turn} turns, ${foods.length} foods, ${hazards.length} hazards: ${fates.join(", ")}`,
  ).toBe(end);
  expect(replay).toMatchObject(fields);
  expect(encodeReplay(replay)).toBe(code);
});

test.each([
  ["rule set", [3, 5, 3, 2, 0, 0]],
  ["kind of seat", [3, 0, 3, 2, 0, 5]],
])("a code with an unknown %s asks for a newer release", (_, numbers) => {
  const writer = new BitWriter();
  for (const number of numbers) writer.number(number);
  expect(() => decodeReplay(seal(2, writer.finish()))).toThrow(/needs a newer Snakeline/);
});

test.each([
  [null, /2 to 8 seats/],
  [{ rules: "party", seats: ["you", "you"], wins: 0 }, /wins must be/],
  [{ rules: "party", seats: "you,you", wins: 3 }, /2 to 8 seats/],
])("versus %j is not encoded", (versus, message) => {
  expect(() => encodeReplay({ rules: { width: 9, height: 9 }, versus })).toThrow(message);
});
