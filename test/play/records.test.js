import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game } from "../../src/index.ts";
import { formatBackup, importBackup } from "../../src/play/backup.ts";
import { setupFrom } from "../../src/play/choices.ts";
import { dailySetup } from "../../src/play/daily.ts";
import { SaveSlot } from "../../src/play/save-slot.ts";
import { Scores } from "../../src/play/scores.ts";
import { changeSettings, readSettings } from "../../src/play/settings.ts";
import { Shelf } from "../../src/play/shelf.ts";
import released from "../fixtures/released/store-1.json";
import { chase } from "../support/boards.js";

const NOW = Date.parse("2027-01-05T12:00Z");

/** One tab's view of some stored data. */
function open(data = new Map(), faults = {}) {
  const store = {
    keys: () => [...data.keys()],
    get: (key) => data.get(key),
    set: (key, text) => data.set(key, text),
    remove: (key) => data.delete(key),
    ...faults,
  };
  const notices = [];
  const shelf = new Shelf(
    store,
    () => NOW,
    (notice) => notices.push(notice),
  );
  return { data, notices, shelf, scores: new Scores(shelf) };
}

function gameScoring(score, setup = setupFrom({}, score)) {
  const game = new Game(setup.rules);
  return {
    ...setup,
    moves: chase(
      game,
      () => game.score >= score,
      (food) => food.kind !== "poison",
    ),
  };
}

const full = () => {
  throw new Error("full");
};
const scoresIn = ({ scores }) =>
  scores
    .all()
    .map(({ score }) => score)
    .sort((a, b) => a - b);

test("keeps the best game for each set of rules and speed, whatever the seed", () => {
  const tab = open();
  const games = [
    gameScoring(3),
    gameScoring(5),
    gameScoring(4),
    gameScoring(2, setupFrom({ speed: "12" }, 1)),
  ];
  expect(games.map((game) => tab.scores.offer(game))).toEqual([true, true, false, true]);
  expect([scoresIn(open(tab.data)), tab.data.size]).toEqual([[2, 5], 2]);
});

test("an assisted game sets no record", () => {
  const tab = open();
  expect([tab.scores.offer({ ...gameScoring(3), assisted: true }), tab.data.size]).toEqual([
    false,
    0,
  ]);
});

test("a stored score is recomputed from its moves", () => {
  const tab = open();
  tab.scores.offer(gameScoring(3));
  for (const [key, text] of tab.data)
    tab.data.set(key, JSON.stringify({ ...JSON.parse(text), score: 99 }));
  expect(scoresIn(open(tab.data))).toEqual([3]);
});

test("a tab that has not seen another's record does not overwrite it", () => {
  const first = open();
  first.scores.offer(gameScoring(6));
  open(first.data, { keys: () => [] }).scores.offer(gameScoring(4));
  expect(scoresIn(first)).toEqual([6]);
});

test("two tabs keep each other's settings and saves", () => {
  const first = open();
  const second = open(first.data);
  changeSettings(first.shelf, { theme: "lcd" });
  changeSettings(second.shelf, { mode: "applet" });
  new SaveSlot(first.shelf, 1).save(gameScoring(2));
  new SaveSlot(second.shelf, 2).clear();
  expect(readSettings(first.shelf)).toEqual({ theme: "lcd", mode: "applet" });
  expect(new SaveSlot(second.shelf, 3).latest(() => true).replay.moves).toBe(gameScoring(2).moves);
});

test.each([
  ["{oops", "is damaged"],
  ['{"version":1,"size":"0x0"}', "is damaged"],
  ['{"version":2,"theme":"neon"}', "is from a newer Snakeline"],
])("settings of %s are set aside, and the player is told once", (text, message) => {
  const tab = open(new Map([["settings", text]]));
  changeSettings(tab.shelf, { theme: "dark" });
  expect([...tab.data.values()]).toEqual([text, '{"version":1,"theme":"dark"}']);
  expect(tab.notices).toEqual([expect.stringContaining(message)]);
});

test("damaged data that cannot be moved is not written over", () => {
  const data = new Map([["settings", "{oops"]]);
  const tab = open(data, {
    set: (key, text) => (key === "settings" ? data.set(key, text) : full()),
  });
  changeSettings(tab.shelf, { theme: "dark" });
  expect([data.get("settings"), readSettings(tab.shelf)]).toEqual(["{oops", { theme: "dark" }]);
});

test("with storage full, the old record stays stored and the new one lives in memory", () => {
  const before = open();
  before.scores.offer(gameScoring(3));
  const tab = open(before.data, { set: full });
  tab.scores.offer(gameScoring(5));
  expect([scoresIn(tab), scoresIn(open(before.data)), tab.notices.length]).toEqual([[5], [3], 1]);
});

test("a streak counts days in a row, each played on its day", () => {
  const { scores } = open();
  const play = (day, on = day) => scores.offer(gameScoring(1, dailySetup(day)), Date.parse(on));
  play("2027-01-01");
  play("2027-01-02", "2027-01-05");
  play("2027-01-03");
  play("2027-01-04");
  expect(scores.streak()).toBe(2);
  play("2027-01-05");
  expect(scores.streak()).toBe(3);
});

test("a backup merges in, and a faulty one changes nothing", () => {
  const [home, away] = [open(), open()];
  home.scores.offer(gameScoring(4));
  home.scores.offer(gameScoring(2, setupFrom({ mode: "applet" }, 1)));
  changeSettings(home.shelf, { maze: "gates" });
  const backup = formatBackup(home.shelf, home.scores);
  const bring = (text) => () => importBackup(text, away.shelf, away.scores);
  expect(bring(backup.replace(/(.*)snk1/s, "$1snk"))).toThrow(
    "the backup's score 2 cannot be read",
  );
  expect(bring(backup.replace('"version": 1', '"version": 2'))).toThrow("needs a newer Snakeline");
  expect(away.data.size).toBe(0);
  away.scores.offer(gameScoring(7));
  changeSettings(away.shelf, { size: "10x9" });
  expect([bring(backup)(), scoresIn(away), readSettings(away.shelf)]).toEqual([
    1,
    [2, 7],
    { maze: "gates" },
  ]);
});

const RELEASED_SETTINGS = {
  mode: "borderless",
  speed: "12",
  foods: "3",
  twists: "portal,bonus",
  maze: "gates",
  accelerate: true,
  ownMazes: ["@.#\n...\n"],
  theme: "lcd",
  pad: true,
  xray: false,
};

test("stored data of the first release opens whole", () => {
  const tab = open(new Map(Object.entries(released)));
  expect([scoresIn(tab), tab.scores.streak(), readSettings(tab.shelf)]).toEqual([
    [2, 9],
    1,
    RELEASED_SETTINGS,
  ]);
  expect(new SaveSlot(tab.shelf, 1).latest(() => true).replay.moves).toBe("RRD");
  expect([tab.notices, Object.fromEntries(tab.data)]).toEqual([[], released]);
});

test("a backup of the first release opens whole", () => {
  const tab = open();
  importBackup(readFileSync("test/fixtures/released/backup-1.json", "utf8"), tab.shelf, tab.scores);
  expect([scoresIn(tab), readSettings(tab.shelf)]).toEqual([[2, 9], RELEASED_SETTINGS]);
});

test("a faulty backup's own text cannot act on a terminal", () => {
  const { shelf, scores } = open();
  expect(() => importBackup("\u001b[2J\n", shelf, scores)).toThrow(/^[^\p{Cc}]+$/u);
});
