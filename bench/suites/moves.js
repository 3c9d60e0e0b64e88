import { spawnSync } from "node:child_process";
import { Game, SnakeGame } from "snakeline";
import { DequeAndSet } from "../baseline.js";
import { bytesEach, race, report } from "../measure.js";
import { cellsAlong, staircaseLoop, tour, twistyWalk } from "../paths.js";

/** A fresh copy of the driving loops, so that no contender shares call sites with another. */
let copies = 0;
const drivers = () => import(`../drivers.js?copy=${copies++}`);

function compare(what, [ours, theirs], moves, atLeast) {
  const each = (ms) => ((ms * 1e6) / moves).toFixed(1);
  const note = `${each(ours)} against ${each(theirs)} ns a move`;
  report(what, theirs / ours, "×", { atLeast, note });
}

async function wholeGames(what, cases, repeats, atLeast) {
  const contenders = [];
  const totals = new Set();
  for (const Class of [SnakeGame, DequeAndSet]) {
    const { playCases } = await drivers();
    contenders.push(() => totals.add(playCases(Class, cases, repeats)));
  }
  const times = race(contenders);
  if (totals.size !== 1) throw new Error(`The contenders disagree on ${what}`);
  compare(what, times, repeats * cases.length * cases[0].moves.length, atLeast);
}

/** A snake of `length` cells on a loop, and a function that drives it for whole laps. */
async function circling(create, loop, length, laps) {
  const { playLaps } = await drivers();
  const game = create(cellsAlong(loop.slice(0, length - 1)));
  playLaps(game, loop, 1);
  return () => playLaps(game, loop, laps);
}

const asGame = (options) => (food) =>
  new Game({ ...options, food: food.map(([y, x]) => ({ x, y })) });

async function longSnake(what, side, loop, length, atLeast) {
  const laps = Math.ceil(1e6 / loop.length);
  const creators = [
    (food) => new SnakeGame(side, side, food),
    (food) => new DequeAndSet(side, side, food),
    asGame({ width: side, height: side }),
  ];
  const contenders = [];
  for (const create of creators) contenders.push(await circling(create, loop, length, laps));
  const [ours, theirs, game] = race(contenders);
  compare(what, [ours, theirs], laps * loop.length, atLeast);
  report("  Game.move's time over SnakeGame.move's", game / ours, "×", { atMost: 1.15 });
}

async function wrappingStaircase() {
  // Each band of zigzags spans the board once, through the seam, and ends two rows lower.
  const loop = [...`${"DRUR".repeat(499)}DRDR`.repeat(500)];
  const { playLaps } = await drivers();
  const game = new Game({ width: 1000, height: 1000, edges: "wrap", startLength: 1e5, food: [] });
  const [taken] = race([() => playLaps(game, loop, 1)], 9);
  const note = `${game.lines().length} lines`;
  report("100,000-cell staircase on a wrapping 1,000×1,000", (taken * 1e6) / loop.length, "ns", {
    note,
  });
}

async function memory(side, moves, food, count) {
  const { playLaps } = await drivers();
  const [ours, theirs] = [SnakeGame, DequeAndSet].map((Class) =>
    bytesEach(() => playLaps(new Class(side, side, food), moves, 1), count),
  );
  return { ours, theirs };
}

async function tinyGames() {
  const cases = [
    ["[[1,2],[0,1]]", "RDRULU"],
    ["[[0,1],[1,1]]", "RDLURR"],
    ["[[1,0]]", "DRRULL"],
  ].map(([food, moves]) => ({ width: 3, height: 2, food: JSON.parse(food), moves: [...moves] }));
  await wholeGames("3×2 games of six moves, construction included", cases, 50_000, 2);
}

/** Games that outgrow a short body and mostly go straight, which suits the baseline's set best. */
async function smallGames(length, meals) {
  const moves = tour(100, 100).slice(0, length);
  const food = cellsAlong(moves).filter((_, index) => (index + 1) % (length / meals) === 0);
  const cases = [{ width: 100, height: 100, food, moves }];
  await wholeGames(`100×100 games of ${length} moves and ${meals} meals`, cases, 1e6 / length);
}

async function hugeBoard() {
  const cases = Array.from({ length: 40 }, (_, seed) => {
    const moves = twistyWalk(seed, 10_000, 10_000);
    const food = cellsAlong(moves).filter((_, index) => index % 200 === 100);
    return { width: 10_000, height: 10_000, food, moves };
  });
  await wholeGames("10,000×10,000, 50 foods, 10,000 twisty moves", cases, 2, 2.5);
  const { ours } = await memory(10_000, cases[0].moves, cases[0].food, 300);
  report("  memory of one such game", ours / 1000, "kB", { atMost: 8 });
}

async function hugeSnake() {
  const lap = tour(1000, 1000);
  await longSnake("500,000-cell snake circling 1,000×1,000", 1000, lap, 500_000, 12);
  const { ours, theirs } = await memory(1000, lap, cellsAlong(lap.slice(0, 499_999)), 3);
  const note = `${(ours / 1e6).toFixed(1)} against ${(theirs / 1e6).toFixed(1)} MB`;
  report("  its memory over the baseline's", ours / theirs, "×", { atMost: 0.25, note });
}

const WORKLOADS = [
  tinyGames,
  hugeBoard,
  () => longSnake("5,000-cell snake circling 100×100", 100, tour(100, 100), 5000, 4),
  hugeSnake,
  () =>
    longSnake("100,000-cell staircase on 10,000×10,000", 10_000, staircaseLoop(2000, 20), 1e5, 2),
  wrappingStaircase,
  () => smallGames(25, 5),
  () => smallGames(200, 20),
];

// Each workload has a process of its own, since what V8 learns from one would shape the next.
const [, file, chosen] = process.argv;
if (chosen !== undefined) await WORKLOADS[chosen]();
else {
  for (const index of WORKLOADS.keys()) {
    const { status } = spawnSync(process.execPath, ["--expose-gc", file, index], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}
