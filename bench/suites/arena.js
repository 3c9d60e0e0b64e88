import { execFileSync } from "node:child_process";
import { report, time } from "../measure.js";

const MAZES = ["corners", "pillars", "cross", "rooms", "slalom", "pinwheel", "diamond", "gates"];
const TWISTS = ["reverse", "bonus", "zen", "poison", "walls", "portal"];

function arena(line) {
  const args = ["dist/lib/cli.cjs", "arena", "--json", ...line.split(" ")];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

const total = (games, figure) => games.reduce((sum, game) => sum + game[figure], 0);

function overhead(size, count) {
  let moves = 0;
  const ms = time(() => {
    moves = total(arena(`cycle --size ${size} --games ${count} --workers 1`).games, "moves");
  });
  report(`cycle on ${size}, one worker, start-up included`, moves / ms / 1000, "M moves/s", {
    atLeast: 10,
  });
}

function reach(flags) {
  const { rules, bots, games } = arena(`autopilot --games 20 ${flags}`);
  const cells = rules.width * rules.height - rules.walls.length;
  const fill = total(games, "length") / games.length / cells;
  report(`Board filled by the autopilot, ${flags}`, 100 * fill, "%", {
    note: `won ${bots[0].wins} of ${games.length}`,
  });
}

overhead("17x15", 4000);
overhead("30x30", 400);
reach("--mode applet");
for (const twist of TWISTS) reach(`--twists ${twist}`);
for (const maze of MAZES) reach(`--maze ${maze}`);
