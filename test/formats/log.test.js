import { expect, test } from "vitest";
import { readLog } from "../../src/formats/battlesnake/read-log.ts";
import { decodeReplay, encodeReplay } from "../../src/index.ts";
import { finish } from "../../src/play/jobs.ts";
import { resultOf } from "../../src/play/versus/versus-session.ts";
import { folderWith, snakeline } from "../support/cli.js";
import { loggedGames } from "../support/logs.js";

const read = (text) => finish(readLog(text));
const [duel] = loggedGames("--rules standard ann=easy bob=normal --games 1".split(" "));
const lines = duel.log.trimEnd().split("\n");

/** The duel's log, after `change` has been made to the object on one line. Turn 0 is on line 2. */
function altered(line, change) {
  const data = JSON.parse(lines[line - 1]);
  change(data);
  return lines.with(line - 1, JSON.stringify(data)).join("\n");
}

function endOf(replay) {
  const { turn, winner, foods, snakes } = finish(resultOf(replay)).series.view.match;
  const fates = snakes.map(({ loss, health, head }) => loss?.turn ?? [health, head]);
  return { turn, winner, fates, foods: new Set(foods.map(({ x, y }) => `${x},${y}`)) };
}

test.each([
  "standard easy normal",
  "standard easy --size 7x7",
  "standard easy easy easy easy easy easy easy easy --size 19x19",
  "standard easy normal --maze cross",
  "wrapped easy easy normal",
  "royale easy normal normal easy --shrink-every 4",
  "constrictor easy easy normal easy",
  "party easy normal normal",
])("a log of %s keeps the rules, and ends as its code does", (line) => {
  for (const { log, code } of loggedGames(`--rules ${line} --games 6`.split(" "))) {
    const { replay, fault } = read(log);
    expect(fault).toBeUndefined();
    expect(endOf(decodeReplay(encodeReplay(replay)))).toEqual(endOf(decodeReplay(code)));
  }
});

test.each([
  ["CRLF", (log) => log.replaceAll("\n", "\r\n")],
  ["CR", (log) => log.replaceAll("\n", "\r")],
  ["a byte order mark", (log) => `\ufeff${log}`],
  ["blank lines", (log) => `\n${log.replaceAll("\n", "\n\n")}`],
  ["no last newline", (log) => log.trimEnd()],
])("a log with %s reads the same", (_, save) => {
  expect(read(save(duel.log)).replay).toEqual(read(duel.log).replay);
});

test.each([
  [({ board }) => board.snakes[0].health--, /ann has health \d+, not \d+/],
  [({ board }) => board.snakes[1].body.push(board.snakes[1].body.at(-1)), /bob has length/],
  [({ board }) => board.snakes[0].body[0].x--, /ann did not move by one cell/],
  [({ board }) => board.food.splice(0), /is gone, though nobody ate it/],
  [({ board }) => board.food.push(board.snakes[0].body[1]), /food came under a snake/],
  [({ board }) => board.hazards.push({ x: 0, y: 0 }), /hazard at \(0, 0\) changed/],
  [({ board }) => board.snakes.pop(), /bob is gone, though no move would have killed it/],
  [(request) => request.turn++, /it follows turn 0/],
])("a turn that breaks the rules is named: %s", (change, cause) => {
  const { fault } = read(altered(3, change));
  expect(fault).toMatch(/^line 3, turn/);
  expect(fault).toMatch(cause);
});

test.each([
  [lines.slice(0, 5).join("\n"), "cut off: it ends on line 5, after turn 3"],
  [lines.slice(0, 5).join("\n").slice(0, -9), "line 5 of the log is cut off"],
  [lines.with(3, "Game completed").join("\n"), "line 4 of the log is not one whole JSON object"],
  [duel.log + duel.log, `line ${lines.length + 1} of the log comes after the game's result`],
  ['{"level":"info"}\n', "line 1 of the log is no turn of a Battlesnake game"],
  [altered(4, ({ board }) => delete board.width), /line 4 .* board\.width is missing/],
])("a cut-off or foreign file is refused with its line (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("--verify names the winner, and exits with 1 for a false one and 2 for a cut log", () => {
  const cwd = folderWith({
    "true.jsonl": duel.log,
    "false.jsonl": altered(lines.length, (result) => Object.assign(result, { isDraw: true })),
    "cut.jsonl": duel.log.slice(0, 3_000),
  });
  const verify = (name) => snakeline(["replay", `${name}.jsonl`, "--verify"], { cwd });
  expect(verify("true")).toMatchObject({ status: 0, stdout: expect.stringContaining("bob wins") });
  expect(verify("false")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`line ${lines.length}: it gives a draw, but bob won`),
  });
  expect(verify("cut")).toMatchObject({ status: 2, stderr: expect.stringMatching(/line \d+/) });
});

test("a name from a log is printed as text", () => {
  const input = duel.log.replaceAll('"bob"', '"\\u001b[2Jbob"');
  expect(snakeline(["replay", "-", "--verify"], { input }).stdout).toContain("\ufffd[2Jbob wins");
});
