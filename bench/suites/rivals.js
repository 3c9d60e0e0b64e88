// With FULL=1, it plays as many games as docs/rivals.md reports, which takes about five minutes.
import { Match } from "snakeline";
import { rival } from "snakeline/rival";
import { beginner } from "../../test/rival/beginner.js";
import { duels, playOut } from "../../test/rival/duels.js";
import { floodBot } from "../../test/support/flood-bot.js";
import { report, time } from "../measure.js";

const SHARE = process.env.FULL ? 1 : 1 / 4;
const MOVE_MS = 4;
const TIMED_MOVES = 1000;
const BOTS = {
  beginner,
  "flood fill": floodBot,
  easy: rival("easy"),
  normal: rival("normal"),
  hard: rival("hard"),
};

const boardOf = (rules, width, height, snakes = 2) => ({ rules, width, height, snakes });
const nameOf = ({ rules, width, height }) => `${rules} ${width}×${height}`;
const STANDARD = boardOf("standard", 11, 11);

/** Seeds from 1 up. The weights were fitted on seeds from 1,000,000 up. */
function winRate(board, bot, opponent, games, atLeast) {
  const matchOf = (seed) => new Match({ ...board, seed });
  const { wins, draws, losses } = duels(matchOf, BOTS[bot], BOTS[opponent], games * SHARE);
  report(`${bot} beats ${opponent}, ${nameOf(board)}`, (100 * wins) / (games * SHARE), "%", {
    atLeast,
    note: `${wins} won, ${draws} drawn, ${losses} lost`,
  });
}

function cpuTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each move's lesser CPU time over two tries, which leaves out most of the machine's pauses. */
function moveTimes(board) {
  const times = [];
  const timed = (match, seat) => {
    const next = BOTS.hard(match, seat);
    return () => {
      let move;
      const choose = () => {
        move = next();
      };
      const ms = Math.min(cpuTime(choose), cpuTime(choose));
      if (match.snakes[seat].status === "playing") times.push(ms);
      return move;
    };
  };
  const bots = [timed, ...Array(board.snakes - 1).fill(rival("hard", { effort: 0.02 }))];
  for (let seed = 1; times.length < TIMED_MOVES * SHARE; seed++) {
    playOut(new Match({ ...board, seed }), bots, 500);
  }
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  const slow = times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)];
  report(`hard's move, 99th percentile, ${nameOf(board)}, ${board.snakes} snakes`, slow, "ms", {
    atMost: MOVE_MS,
    note: `mean ${mean.toFixed(1)} ms`,
  });
}

const cold = BOTS.hard(new Match({ ...STANDARD, seed: 1 }).view(), 0);
const first = Array.from({ length: 10 }, () => time(cold));
report("hard's first move in a process", first[0], "ms", {
  note: `then ${first.slice(1).map(Math.round).join(", ")}`,
});

for (const board of [STANDARD, boardOf("party", 17, 15), boardOf("constrictor", 31, 19)]) {
  winRate(board, "beginner", "easy", 400, 50);
  winRate(board, "normal", "easy", 400, 85);
  winRate(board, "hard", "normal", 100, 85);
}
winRate(STANDARD, "hard", "flood fill", 200, 97);

moveTimes(STANDARD);
moveTimes(boardOf("royale", 11, 11, 4));
moveTimes(boardOf("wrapped", 19, 19, 4));
moveTimes(boardOf("party", 17, 15));
moveTimes(boardOf("party", 25, 19, 8));
moveTimes(boardOf("constrictor", 31, 19, 4));
moveTimes(boardOf("party", 100, 100, 8));
