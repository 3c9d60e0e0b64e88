// With FULL=1, it plays as many games as docs/autopilot.md reports, which takes about ten minutes.
import { Game } from "snakeline";
import { autopilot } from "snakeline/autopilot";
import { chase } from "../../test/support/boards.js";
import { report } from "../measure.js";

const SHARE = process.env.FULL ? 1 : 1 / 5;
const APPLET = { width: 78, height: 42, edges: "wrap", startLength: 12, foodSize: 2, growth: 12 };
const FRAME_MS = 16;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000;
/** Seeds from 1 up. The weights were fitted on seeds from 1,000,000 up. */
const seeds = (count) => Array.from({ length: count * SHARE }, (_, index) => index + 1);

function finish(game) {
  const start = cpuMs();
  const next = autopilot(game.view());
  const limit = (game.width * game.height) ** 2;
  while (game.status === "playing" && game.moves < limit) game.move(next());
  return { won: game.status === "won", moves: game.moves, ms: cpuMs() - start };
}

function wins(width, height, games, atMost) {
  const results = seeds(games).map((seed) => finish(new Game({ width, height, seed })));
  if (!results.every(({ won }) => won)) throw new Error(`A game on ${width}×${height} was not won`);
  const moves = results.map((result) => result.moves);
  const middle = mean(moves);
  const error = Math.sqrt(mean(moves.map((value) => (value - middle) ** 2)) / (moves.length - 1));
  const ms = mean(results.map((result) => result.ms));
  const note = `${middle.toFixed(1)} ± ${error.toFixed(1)}, ${ms.toFixed(0)} ms of CPU a game`;
  report(`Moves to fill ${width}×${height}, ${moves.length} games`, middle, "moves", {
    atMost,
    note,
  });
  return ms;
}

/** Each move's least time over three runs of one game, which leaves out the machine's pauses. */
function slowestMove(what, options) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const game = new Game({ ...options, seed: 1 });
    const next = autopilot(game.view());
    for (let move = 0; game.status === "playing"; move++) {
      const start = performance.now();
      const direction = next();
      times[move] = Math.min(times[move] ?? Infinity, performance.now() - start);
      game.move(direction);
    }
  }
  const slowest = times.reduce((most, ms) => Math.max(most, ms));
  report(`Slowest move, ${what}`, slowest, "ms", { atMost: FRAME_MS });
}

function takeOver(length) {
  const tangled = seeds(100).flatMap((seed) => {
    const game = new Game({ width: 17, height: 15, seed });
    chase(game, () => game.length >= length);
    return game.status === "playing" ? [game] : [];
  });
  const won = tangled.filter((game) => finish(game).won).length;
  const note = `${won} of ${tangled.length} games`;
  report(`Wins after a greedy player's ${length} cells, 17×15`, (100 * won) / tangled.length, "%", {
    note,
  });
}

wins(10, 10, 1000, 905);
wins(17, 15, 200, 5200);
wins(20, 20, 200, 9700);
report("CPU for a 30×30 game", wins(30, 30, 100, 41_000) / 1000, "s", { atMost: 3 });
slowestMove("30×30", { width: 30, height: 30 });
slowestMove("Applet mode", APPLET);
slowestMove("17×15 with rising walls", { width: 17, height: 15, twists: ["walls"] });
takeOver(20);
takeOver(40);

const large = finish(new Game({ width: 100, height: 100, seed: 1 }));
const note = `${large.moves.toLocaleString("en")} moves`;
report("CPU for a 100×100 game", large.won ? large.ms / 1000 : Infinity, "s", {
  atMost: 120,
  note,
});
