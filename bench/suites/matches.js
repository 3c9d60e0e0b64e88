// A turn of Match, beside a plain move of Game in the same process.
import { Game, Match } from "snakeline";
import { seeded } from "../../test/support/chance.js";
import { safeMoves } from "../../test/support/match-model.js";
import { race, report } from "../measure.js";
import { tour } from "../paths.js";

const { playLaps, playMatches } = await import("../drivers.js");
const lap = tour(100, 100);
const game = new Game({ width: 100, height: 100, startLength: 50, food: [] });
const LAPS = 20;

/** Times some matches, each with its list of turns, from construction on. */
function compare(what, matches, atMost) {
  const turns = matches.reduce((sum, { turns }) => sum + turns.length, 0);
  const [ours, plain] = race(
    [() => playMatches(Match, matches), () => playLaps(game, lap, LAPS)],
    51,
  );
  const [turn, move] = [(ours * 1e6) / turns, (plain * 1e6) / (LAPS * lap.length)];
  const note = `${turn.toFixed(0)} ns against ${move.toFixed(1)}; ${Math.round(turns / matches.length)} turns a match`;
  report(what, turn / move, "moves", { atMost, note });
}

/** Snakes that take any safe move. A match counts only while all of them live. */
function wandering(rules, snakes, side) {
  const matches = [];
  for (let seed = 0, total = 0; total < 20_000; seed++) {
    const options = { rules, snakes, width: side, height: side, seed };
    const [match, random, turns] = [new Match(options), seeded(seed), []];
    while (match.snakes.every(({ status }) => status === "playing")) {
      turns.push(safeMoves(match, random));
      match.step(turns.at(-1));
    }
    matches.push({ options, turns });
    total += turns.length;
  }
  return matches;
}

/** Four snakes of one length, each circling a quarter of the board. */
function circling(length) {
  const loop = tour(200, 200);
  const snakes = [0, 1, 2, 3].map((seat) => {
    let [x, y] = [200 * (seat & 1), 200 * (seat >> 1)];
    const cells = loop.slice(0, length).map((move) => {
      [x, y] = [x + (move === "R") - (move === "L"), y + (move === "D") - (move === "U")];
      return { x, y };
    });
    return { cells };
  });
  const options = { rules: "party", width: 400, height: 400, minimumFood: 0, position: { snakes } };
  const start = new Match({ ...options, hazardDamagePerTurn: 0 });
  const turns = [...loop.slice(length), ...loop, ...loop].map((move) => Array(4).fill(move));
  const play = () => {
    const match = start.clone();
    for (const moves of turns) if (match.step(moves) !== "playing") throw new Error("One died");
  };
  return { play, turns: turns.length };
}

compare(
  "a turn of 4 snakes on 11×11, with food and construction",
  wandering("standard", 4, 11),
  13,
);
for (const rules of ["wrapped", "royale", "constrictor", "party"])
  compare(`  ${rules}`, wandering(rules, 4, 11));
compare("2 snakes on 7×7", wandering("standard", 2, 7));
compare("8 snakes on 19×19", wandering("standard", 8, 19));
compare("8 snakes on 100×100", wandering("standard", 8, 100));

const [short, long] = [circling(10), circling(30_000)];
const [shortTime, longTime] = race([short.play, long.play]);
report(
  "a turn with snakes of 30,000 cells, over one with 10",
  longTime / long.turns / (shortTime / short.turns),
  "×",
  { atMost: 1.25 },
);
