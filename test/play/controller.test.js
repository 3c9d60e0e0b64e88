import { describe, expect, test } from "vitest";
import { autopilot } from "../../src/bots/autopilot/index.ts";
import { formatMaze } from "../../src/formats/maze.ts";
import { decodeReplay, encodeReplay, parseMaze } from "../../src/index.ts";
import { codeOf } from "../../src/play/activity.ts";
import { dailySetup } from "../../src/play/daily.ts";
import { describeRules } from "../../src/play/describe.ts";
import { openText, removeMaze, restore } from "../../src/play/files.ts";
import { MAZES } from "../../src/play/mazes.ts";
import { readOptions } from "../../src/play/options.ts";
import { setupOf } from "../../src/play/setup.ts";
import atLinks from "../fixtures/released/store-1-links.json";
import { ENDLESS_CODE, gameScoring, setupFrom } from "../support/games.js";
import { DAY_MS, Profile } from "./profile.js";

const ROOM = "name = Mine\n.......\n.#.....\n...@...\n.......\n.......";
const BIGGER_ROOM = `${ROOM}\n.......`;
const FRAMED = "#######\n#.....#\n#.@...#\n#.....#\n#######";

async function begin(entries) {
  const profile = new Profile(entries);
  return [profile, await profile.tab()];
}

const brief = ({ state }) => [state.phase, state.game.score];

describe("the options shown describe the board shown", () => {
  test("an edited maze replaces the old one, in the list and on the board", async () => {
    const [profile, tab] = await begin();
    await openText(tab, ROOM);
    profile.score(tab, 1);
    await openText(tab, BIGGER_ROOM, tab.state.settings.ownMazes[0]);
    const again = await profile.tab();
    expect([again.state.game.height, again.state.settings.ownMazes.length]).toEqual([6, 1]);
    removeMaze(again, again.state.settings.ownMazes[0]);
    expect((await profile.tab()).state).toMatchObject({
      game: { width: 17 },
      settings: { ownMazes: [] },
    });
  });

  test("flags reopen only a game on the same walls", async () => {
    const [profile, tab] = await begin();
    const ask = (maze) =>
      tab.open({ kind: "free", options: readOptions({ maze }) }, { reopens: "alike" });
    await ask(ROOM);
    profile.score(tab, 1);
    await ask(ROOM.replace(".#.", "..#"));
    expect(brief(tab)).toEqual(["ready", 0]);
    await ask(ROOM);
    expect(brief(tab)).toEqual(["paused", 1]);
  });

  test("a shared maze keeps its edges, and the mode then changes them", async () => {
    const [, friend] = await begin();
    await openText(
      friend,
      encodeReplay(setupOf(readOptions({ mode: "borderless", maze: ROOM }), 0)),
    );
    expect(friend.state).toMatchObject({
      options: { mode: "borderless" },
      game: { edges: "wrap" },
    });
    friend.choose({ mode: "classic" });
    expect(friend.state).toMatchObject({ game: { edges: "walls", width: 7 }, settings: {} });
    expect(decodeReplay(codeOf(friend.state.activity)).rules.edges).toBe("walls");
  });

  test("a framed maze sets the mode, and a mode chosen afterwards is kept", async () => {
    const [profile, tab] = await begin();
    expect(readOptions({ mode: "borderless", maze: FRAMED }).mode).toBe("classic");
    await openText(tab, FRAMED);
    tab.choose({ mode: "borderless" });
    expect((await profile.tab()).state.game).toMatchObject({ width: 5, edges: "wrap" });
  });

  test("the built-in mazes are written as the player's own are", () => {
    for (const text of Object.values(MAZES)) expect(formatMaze(parseMaze(text))).toBe(text);
  });

  test.each([
    [{ growth: 0, startLength: 1 }, "Classic 17x15, start length 1, growth 0"],
    [{ start: { x: 0, y: 2 } }, "Classic 17x15, from (0, 2)"],
    [{ foodSize: 3, startLength: 12, growth: 12 }, "Applet 17x15, deadly edges, 3x3 food"],
    [{ walls: [{ x: 0, y: 0 }] }, "Classic 17x15, Cross maze (edited)", { name: "Cross" }],
    [{}, "Not the daily of 2027-01-02, Classic 17x15", { day: "2027-01-02" }],
  ])("a description names what differs: %j", (change, text, more) => {
    const setup = setupFrom({}, 1);
    const rules = { ...setup.rules, ...change };
    expect(describeRules({ ...setup, rules, ...more }).join(", ")).toBe(`${text}, speed 8`);
  });
});

describe("only a deliberate act ends a game", () => {
  test("a changed option can be undone, even after a false start and a reload", async () => {
    const [profile, tab] = await begin();
    profile.score(tab, 2);
    tab.choose({ speed: "" });
    expect(brief(tab)).toEqual(["paused", 2]);
    tab.choose({ speed: "5" });
    tab.choose({ foods: "3" });
    profile.play(tab, (game) => game.moves === 2);
    const again = await profile.reload(tab);
    await again.reopen(again.others.undoable);
    expect([...brief(again), again.state.options.speed]).toEqual(["paused", 2, undefined]);
    expect(again.state.settings).toMatchObject({ foods: "1" });
  });

  test("a game taken back from the autopilot waits, and so does the game as it was handed over", async () => {
    const [profile, tab] = await begin();
    profile.score(tab, 1);
    tab.setBot(autopilot);
    profile.play(tab, (game) => game.score === 3);
    tab.setBot(undefined);
    await tab.open({ kind: "daily" });
    await tab.open(tab.home);
    expect([...brief(tab), tab.state.isAssisted]).toEqual(["paused", 3, true]);
    await tab.reopen(tab.others.undoable);
    expect([...brief(tab), tab.state.isAssisted]).toEqual(["paused", 1, false]);
  });

  test("a refused maze changes nothing, and the game's record is then stored", async () => {
    const [profile, tab] = await begin();
    tab.choose({ mode: "applet" });
    profile.score(tab, 1);
    await expect(openText(tab, "....@......")).rejects.toThrow("2x2 in Applet mode");
    expect(() => tab.choose({ size: "2x2" })).toThrow("no room for food");
    profile.play(tab, (game) => game.score === 2);
    profile.play(
      tab,
      () => false,
      (game) => "URDL"[game.moves % 4],
    );
    expect([tab.state.outcome.title, tab.state.settings.ownMazes]).toEqual([
      "New best!",
      undefined,
    ]);
    expect(tab.records.all().map(({ score }) => score)).toEqual([2]);
  });

  test("an import leaves a game under way its rules, and says so", async () => {
    const [profile, tab] = await begin();
    profile.score(tab, 1);
    await restore(tab, '{"format":"snakeline","version":1,"settings":{"foods":"5"},"scores":[]}');
    expect([...brief(tab), tab.state.options.foods]).toEqual(["paused", 1, 1]);
    expect(tab.state.notices[0].text).toContain("from your next game");
    const again = await profile.reload(tab);
    again.restart();
    expect(again.state.game.foods).toHaveLength(5);
  });
});

describe("coming back gives the newest state", () => {
  test("a stale tab neither replaces a game nor brings it back to life", async () => {
    const [profile, first] = await begin();
    profile.score(first, 1);
    const second = await profile.tab();
    profile.score(second, 5);
    second.close();
    first.close();
    const third = await profile.tab();
    expect(brief(third)).toEqual(["paused", 5]);
    first.play();
    expect(brief(first)).toEqual(["paused", 5]);
    profile.crash(third);
    first.close();
    expect(brief(await profile.tab())).toEqual(["ready", 0]);
    first.play();
    expect([...brief(first), first.state.notices[0].text]).toEqual([
      "ready",
      0,
      expect.stringContaining("has ended"),
    ]);
  });

  test("a tab that catches up with a game keeps it, though a third only looked and left it", async () => {
    const [profile, first] = await begin();
    profile.score(first, 1);
    profile.score(await profile.tab(), 2);
    (await profile.tab()).restart();
    first.sync();
    await first.open({ kind: "daily" });
    await first.open(first.home);
    expect(brief(first)).toEqual(["paused", 2]);
  });

  test("two tabs that play one game on at once each keep theirs", async () => {
    const [profile, first] = await begin();
    profile.score(first, 1);
    const second = await profile.tab();
    first.play();
    profile.score(second, 2);
    profile.score(first, 4);
    expect([brief(await profile.reload(first)), brief(await profile.reload(second))]).toEqual([
      ["paused", 4],
      ["paused", 2],
    ]);
  });

  test("two tabs' options do not blend, while their other settings do", async () => {
    const [profile, first] = await begin();
    const second = await profile.tab();
    first.choose({ mode: "borderless" });
    first.prefer({ theme: "lcd" });
    second.choose({ twists: "zen" });
    expect((await profile.tab()).state.settings).toMatchObject({
      mode: "classic",
      twists: "zen",
      theme: "lcd",
    });
  });

  test("yesterday's daily has its credit, waits, and is not passed off as today's", async () => {
    const [profile, tab] = await begin();
    const idle = await profile.tab();
    for (const each of [idle, tab]) await each.open({ kind: "daily" });
    profile.score(tab, 1);
    profile.time += DAY_MS;
    idle.steer("U");
    expect(idle.state).toMatchObject({ phase: "ready", setup: dailySetup("2027-01-06") });
    await tab.open({ kind: "daily" });
    expect([tab.state.setup.day, tab.records.streak()]).toEqual(["2027-01-06", 1]);
    expect(tab.others.waiting.map(({ game }) => game.day)).toEqual(["2027-01-05"]);
  });

  test("a race that has overtaken its ghost waits on the home screen", async () => {
    const [profile, tab] = await begin();
    await tab.open({ kind: "race", replay: gameScoring(1) });
    profile.score(tab, 3);
    const again = await profile.tab();
    await again.reopen(again.others.waiting[0]);
    expect([...brief(again), again.state.toBeat]).toEqual(["paused", 3, 1]);
  });

  test("an old bookmark does not revive a game that was given up", async () => {
    const [profile, first] = await begin();
    profile.score(first, 1);
    const { bookmark } = first.state;
    const tab = await profile.reload(first);
    tab.choose({ mode: "borderless" });
    profile.score(tab, 2);
    await tab.open(tab.home, { bookmark });
    expect(brief(tab)).toEqual(["paused", 2]);
  });

  test("a link opens the race that was left there, and its replay offers that and a practice", async () => {
    const [profile, tab] = await begin();
    const code = encodeReplay(gameScoring(6));
    await tab.open({ kind: "watch", replay: decodeReplay(code) });
    tab.seek(4);
    await tab.takeOver();
    profile.score(tab, 2);
    await tab.back();
    await tab.open({ kind: "race", replay: tab.state.activity.replay });
    profile.score(tab, 1);
    const again = await profile.tab();
    await openText(again, code);
    expect([again.state.activity.kind, ...brief(again)]).toEqual(["race", "paused", 1]);
    await again.back();
    const kinds = [];
    for (const saved of again.others.waiting) {
      await again.reopen(saved);
      kinds.push([again.state.activity.kind, again.state.game.score]);
    }
    expect(kinds).toEqual([
      ["race", 1],
      ["practice", 2],
    ]);
  });

  test.each(Object.entries(atLinks.links))(
    "the first release's %s is found at its link",
    async (kind, code) => {
      const [, tab] = await begin(atLinks.store);
      await openText(tab, code);
      if (kind === "practice") await tab.reopen(tab.others.waiting[0]);
      expect(tab.state).toMatchObject({ activity: { kind }, phase: "paused" });
    },
  );
});

describe("every message is true", () => {
  test("a record that was set aside is still a new best, and is stored finished", async () => {
    const [profile, tab] = await begin();
    profile.score(tab, 3);
    const again = await profile.reload(tab);
    profile.crash(again);
    expect(again.state.outcome).toMatchObject({
      title: "New best!",
      text: "Hit the edge. Score 3",
    });
    expect(again.records.all().map(({ replay }) => replay.moves)).toEqual([
      again.state.finished.replay.moves,
    ]);
  });

  test("a score that was removed stays removed, and a bot keeps its pace", async () => {
    const [profile, tab] = await begin();
    profile.score(tab, 2);
    tab.records.remove();
    tab.setBot(autopilot);
    tab.setRate(32);
    tab.restart();
    expect([tab.records.all(), tab.state.rate]).toEqual([[], 32]);
  });

  test("a lost race is headed so, and the autopilot's win is its own", async () => {
    const [profile, tab] = await begin();
    await tab.open({ kind: "race", replay: gameScoring(9) });
    profile.score(tab, 2);
    profile.crash(tab);
    expect(tab.state.outcome.title).toBe("The ghost wins by 7");
    tab.setUp(readOptions({ size: "4x4" }));
    tab.setBot(autopilot);
    profile.play(tab, () => false);
    tab.setBot(undefined);
    expect(tab.state.outcome.title).toBe("The autopilot wins");
  });

  test.each([
    ["name = snk1 maze\n@..\n.#.", "free"],
    [`; after ${encodeReplay(gameScoring(1))}\n@..\r\n.#.`, "free"],
    [`@sam beat this:\n###\nS${encodeReplay(gameScoring(1)).slice(1)}`, "race"],
  ])("%j is taken for what it is", async (text, kind) => {
    const [, tab] = await begin();
    await openText(tab, text);
    expect([tab.state.activity.kind, tab.state.game.width]).toEqual([
      kind,
      kind === "free" ? 3 : 17,
    ]);
  });
});

test("a replay that would take minutes shows progress, and is refused with the game still there", async () => {
  const [profile, tab] = await begin();
  profile.score(tab, 1);
  profile.slowness = 6;
  const refusal = expect(openText(tab, ENDLESS_CODE)).rejects.toThrow("more work to play");
  expect(tab.state.progress.label).toBe("Opening");
  await profile.settle();
  await refusal;
  expect([...brief(tab), tab.state.progress]).toEqual(["paused", 1, undefined]);
});

test("the size and speed come back after Applet mode or a maze, even tomorrow", async () => {
  const [profile, tab] = await begin();
  tab.choose({ size: "11x19", speed: "6" });
  for (const [away, back] of [
    [{ mode: "applet" }, { mode: "classic" }],
    [{ maze: "rooms" }, { maze: "" }],
  ]) {
    (await profile.tab()).choose(away);
    const again = await profile.tab();
    again.choose(back);
    expect(describeRules(again.state.setup)).toEqual(["Classic 11x19", "speed 6"]);
  }
});
