// Fits the autopilot's weights, and prints the table for src/autopilot/weights.ts:
// node scripts/fit-weights.js [SIDE] [GAMES] [FIRST_SEED]
//
// The method is simultaneous perturbation (SPSA), starting from the present table. Each game nudges
// every number up or down at random. A number then moves towards its nudge if the meals near its
// fill took fewer moves than usual, and away if more. The result is the mean of the second half.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const [side = 10, games = 6000, firstSeed = 1_000_000] = process.argv.slice(2).map(Number);
const NUDGES = {
  nextMeal: 0.5,
  step: 0.3,
  touch: 0.12,
  lasting: 0.15,
  wall: 0.15,
  middle: 0.2,
  offLane: 0.3,
};
const LEARNING_RATE = 0.015;
/** A route's shape costs moves a little later, so a fill answers for meals this much further on. */
const LAG = 0.03;
const WARM_UP_GAMES = 20;

async function importSources(input) {
  const outDir = mkdtempSync(join(tmpdir(), "snakeline-fit-"));
  const output = { entryFileNames: "[name].mjs", chunkFileNames: "[hash].mjs", topLevelVar: false };
  const rolldownOptions = { input, output };
  await build({
    logLevel: "error",
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: true, outDir, rolldownOptions },
  });
  const urls = Object.keys(input).map((name) => pathToFileURL(join(outDir, `${name}.mjs`)).href);
  const modules = await Promise.all(urls.map((url) => import(url)));
  rmSync(outDir, { recursive: true });
  return Object.assign({}, ...modules);
}

const { Game, Chance, createPilot, FITTED } = await importSources({
  game: "src/engine/game.ts",
  chance: "src/autopilot/chance.ts",
  pilot: "src/autopilot/pilot.ts",
  weights: "src/autopilot/weights.ts",
});

const mapTable = (table, change) =>
  Object.fromEntries(
    Object.entries(table).map(([name, row]) => [
      name,
      row.map((value, knot) => change(value, name, knot)),
    ]),
  );

/** The moves of one game, shared out among the table's fills. */
function movesByKnot(table, seed) {
  const game = new Game({ width: side, height: side, seed });
  const next = createPilot(game.view(), table);
  const moves = table.step.map(() => 0);
  while (game.status === "playing") {
    const place = Math.max(0, game.length / side ** 2 - LAG) * (moves.length - 1);
    moves[Math.floor(place)] += 1 - (place % 1);
    moves[Math.ceil(place)] += place % 1;
    game.move(next());
  }
  return moves;
}

/** How many standard deviations each value is above the recent ones. */
function surpriseMeter() {
  let [count, mean, variance] = [0, 0, 0];
  return (value) => {
    const surprise = count < WARM_UP_GAMES ? 0 : (value - mean) / Math.sqrt(variance);
    const share = 1 / Math.min(++count, 50);
    const gap = value - mean;
    mean += share * gap;
    variance = (1 - share) * (variance + share * gap * gap);
    return surprise;
  };
}

const chance = new Chance();
const meters = FITTED.step.map(surpriseMeter);
let table = FITTED;
let average = FITTED;
for (let played = 0; played < games; played++) {
  const nudges = mapTable(table, (_, name) => (chance.next() < 0.5 ? -1 : 1) * NUDGES[name]);
  const nudged = mapTable(table, (value, name, knot) => value + nudges[name][knot]);
  const surprises = movesByKnot(nudged, firstSeed + played).map((moves, knot) =>
    meters[knot](moves),
  );
  table = mapTable(
    table,
    (value, name, knot) => value - LEARNING_RATE * surprises[knot] * nudges[name][knot],
  );
  const share = 1 / Math.max(1, played - games / 2);
  average = mapTable(average, (value, name, knot) => value + share * (table[name][knot] - value));
}
console.log(mapTable(average, (value) => Number(value.toFixed(2))));
