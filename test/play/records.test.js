import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { encodeReplay } from "../../src/index.ts";
import { formatBackup } from "../../src/play/backup.ts";
import { dailySetup } from "../../src/play/daily.ts";
import { restore } from "../../src/play/files.ts";
import released from "../fixtures/released/store-1.json";
import { endOf, gameScoring, SLOW_CODE } from "../support/games.js";
import { Profile } from "./profile.js";

const offer = (tab, replay) => tab.records.offer(replay, endOf(replay).view.score);
const scoresIn = (tab) =>
  tab.records
    .all()
    .map(({ score }) => score)
    .sort((a, b) => a - b);
const noticesOf = (tab) => tab.state.notices.map(({ text }) => text);
const stored = (replay, time = 0) => JSON.stringify({ version: 1, replay, time });

test("keeps the best game for each set of rules and speed, whatever the seed", async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  const games = [
    [3, { seed: "3" }],
    [5, { seed: "5" }],
    [4, { seed: "4" }],
    [2, { speed: "12" }],
  ];
  expect(games.map((game) => offer(tab, gameScoring(...game)))).toEqual([true, true, false, true]);
  expect([scoresIn(await profile.tab()), profile.data.size]).toEqual([[2, 5], 2]);
});

test("an assisted game sets no record", async () => {
  const profile = new Profile();
  const isBest = offer(await profile.tab(), { ...gameScoring(3), assisted: true });
  expect([isBest, profile.data.size]).toEqual([false, 0]);
});

test("an imported score is worked out from its moves", async () => {
  const tab = await new Profile().tab();
  const scores = [{ replay: encodeReplay(gameScoring(3)), time: 0, score: 99 }];
  await restore(tab, JSON.stringify({ format: "snakeline", version: 1, settings: {}, scores }));
  expect(scoresIn(tab)).toEqual([3]);
});

test("a tab that has not seen another's record does not overwrite it", async () => {
  const profile = new Profile();
  const [first, second] = [await profile.tab(), await profile.tab()];
  offer(first, gameScoring(6));
  profile.fault = "blocked";
  offer(second, gameScoring(4));
  profile.fault = undefined;
  second.sync();
  expect(scoresIn(first)).toEqual([6]);
});

test("scores are removed singly, or all at once", async () => {
  const profile = new Profile(released);
  const tab = await profile.tab();
  offer(tab, gameScoring(4, { speed: "5" }));
  tab.records.remove(tab.records.all().find(({ score }) => score === 9).kind);
  expect(scoresIn(await profile.tab())).toEqual([2, 4]);
  tab.records.remove();
  expect([...profile.data.keys()].sort()).toEqual(["saved-77", "settings"]);
});

test.each([
  ["{oops", "is damaged"],
  ['{"version":1,"theme":7}', "is damaged"],
  ['{"version":2,"theme":"neon"}', "is from a newer Snakeline"],
])("settings of %s are set aside, and the player is told once", async (text, message) => {
  const profile = new Profile({ settings: text });
  const tab = await profile.tab();
  tab.prefer({ theme: "dark" });
  expect([...profile.data.values()]).toEqual([text, '{"version":1,"theme":"dark"}']);
  expect(noticesOf(tab)).toEqual([expect.stringContaining(message)]);
});

test("stored options that give no game cost no other setting", async () => {
  const settings = { version: 1, mode: "applet", size: "2x2", ownMazes: ["@.\n"], theme: "lcd" };
  const tab = await new Profile({ settings: JSON.stringify(settings) }).tab();
  expect(tab.state).toMatchObject({
    phase: "ready",
    settings: { ownMazes: ["@.\n"], theme: "lcd" },
  });
  expect([tab.state.game.width, ...noticesOf(tab)]).toEqual([
    17,
    expect.stringContaining("no room"),
  ]);
});

test.each([
  ["damaged data that cannot be moved", "{oops", "full"],
  ["data that could not be read", '{"version":1,"ownMazes":["@.\\n"]}', "blocked"],
])("%s is not written over", async (_, text, fault) => {
  const profile = Object.assign(new Profile({ settings: text }), { fault });
  const tab = await profile.tab();
  tab.prefer({ theme: "dark" });
  expect(tab.state.settings).toEqual({ theme: "dark" });
  profile.fault = undefined;
  tab.sync();
  expect(profile.data.get("settings")).toBe(text);
});

test("with storage full, the old record stays stored and the new one waits in memory", async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  offer(tab, gameScoring(3));
  profile.fault = "full";
  offer(tab, gameScoring(5));
  expect([scoresIn(tab), scoresIn(await profile.tab()), noticesOf(tab).length]).toEqual([
    [5],
    [3],
    1,
  ]);
  profile.fault = undefined;
  tab.close();
  expect(scoresIn(await profile.tab())).toEqual([5]);
});

test("storage that fails is reported once, even to a listener that then reads it", async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  let told = 0;
  tab.listen((event) => event === "notice" && ++told < 5 && tab.records.all());
  profile.fault = "blocked";
  tab.sync();
  expect(told).toBe(1);
});

test("a streak counts days in a row, each played on its day", async () => {
  const { records } = await new Profile().tab();
  const play = (day, on = day) =>
    records.batch()({
      replay: gameScoring(1, {}, dailySetup(day)),
      score: 1,
      time: Date.parse(on),
    });
  play("2027-01-01");
  play("2027-01-02", "2027-01-05");
  play("2027-01-03");
  play("2027-01-04");
  expect(records.streak()).toBe(2);
  play("2027-01-05");
  expect(records.streak()).toBe(3);
});

test("a backup merges its scores in and brings its settings, and a faulty one changes nothing", async () => {
  const profile = new Profile();
  const [home, away] = [await new Profile().tab(), await profile.tab()];
  offer(home, gameScoring(4));
  offer(home, gameScoring(2, { mode: "applet" }));
  home.choose({ maze: "gates" });
  home.prefer({ muted: true });
  const backup = formatBackup(home.store).text;
  for (const [text, message] of [
    [backup.replace(/(.*)snk1/s, "$1snk"), "the backup's score 2 cannot be read"],
    [backup.replace('"version": 1', '"version": 2'), "needs a newer Snakeline"],
    [backup.slice(0, -40), "cut off"],
    [backup.padEnd(20_000_001), "a backup is at most 20 MB"],
    ["@.#\n...", "not a Snakeline backup"],
    [backup.replace('"gates"', '"\\u001b[2J"'), /^the backup's settings[^\p{Cc}]+$/u],
  ]) {
    await expect(restore(away, text)).rejects.toThrow(message);
  }
  expect(profile.data.size).toBe(0);
  offer(away, gameScoring(7));
  away.choose({ size: "10x9", twists: "zen" });
  away.prefer({ theme: "lcd" });
  await restore(away, backup);
  expect([noticesOf(away), scoresIn(away)]).toEqual([
    ["Imported the settings and 1 new best score."],
    [2, 7],
  ]);
  expect(away.state.settings).toEqual({ ...home.state.settings, ownMazes: [] });
  expect([away.state.setup.name, away.state.game.twists]).toEqual(["Gates", []]);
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

test("stored data of the first release opens whole, and again after its scores are ranked", async () => {
  const profile = new Profile(released);
  const scoreTexts = (entries) =>
    [...entries].flatMap(([key, text]) => (/^score/.test(key) ? text : [])).sort();
  for (const tab of [await profile.tab(), await profile.tab()]) {
    expect([scoresIn(tab), tab.records.streak(), noticesOf(tab)]).toEqual([[2, 9], 1, []]);
    expect(tab.state).toMatchObject({
      phase: "paused",
      setup: { moves: "RRD" },
      settings: RELEASED_SETTINGS,
    });
    expect(scoreTexts(profile.data)).toEqual(scoreTexts(Object.entries(released)));
  }
});

test("a backup of the first release opens whole", async () => {
  const tab = await new Profile().tab();
  await restore(tab, readFileSync("test/fixtures/released/backup-1.json", "utf8"));
  expect([scoresIn(tab), tab.state.settings]).toEqual([[2, 9], RELEASED_SETTINGS]);
});

test("a backup with a sprint, keys and looks opens whole", async () => {
  const text = readFileSync("test/fixtures/released/backup-1-sprints.json", "utf8");
  const tab = await new Profile().tab();
  await restore(tab, text);
  expect(JSON.parse(formatBackup(tab.store).text)).toEqual(JSON.parse(text));
  expect(tab.sprint().options).toMatchObject({ sprint: 25, speed: 6 });
});

test("starting plays no stored score, and one of the first release is played just once", async () => {
  const profile = new Profile({ "score-37-11l7y": stored(SLOW_CODE) });
  const slicesToStart = async () => {
    const tab = profile.controller();
    await tab.open(tab.home, { reopens: "any" });
    const before = tab.records.all().length;
    let slices = 0;
    for (profile.slowness = 6; profile.waiting.length > 0; slices++) profile.waiting.shift()();
    return [before, slices > 1, scoresIn(tab)];
  };
  expect(await slicesToStart()).toEqual([0, true, [200_000]]);
  expect(await slicesToStart()).toEqual([1, false, [200_000]]);
});
