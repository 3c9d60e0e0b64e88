import { describe, expect, test } from "vitest";
import { decodeReplay, encodeReplay, Game } from "../../src/index.ts";
import { formatBackup } from "../../src/play/backup.ts";
import { dailySetup } from "../../src/play/daily.ts";
import { entriesOf } from "../../src/play/entries.ts";
import { openText, restore } from "../../src/play/files.ts";
import { readOptions } from "../../src/play/options.ts";
import { towardsFood } from "../support/boards.js";
import { endOf, gameScoring } from "../support/games.js";
import { Profile } from "./profile.js";

async function begin(texts) {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.setUp(readOptions(texts));
  return [profile, tab];
}

/** Wastes four moves on a loop, and then heads for the food. */
const dawdle = (game) => "RDLU"[game.moves] ?? towardsFood(game);
const never = () => false;
const bestMoves = (tab) => tab.records.all().map(({ replay }) => replay.moves.length);

describe("a sprint", () => {
  test("ends at its goal, and its replay proves the time", async () => {
    const [profile, tab] = await begin({ sprint: "5" });
    profile.play(tab, never);
    const { game, outcome, finished } = tab.state;
    const code = encodeReplay(finished.replay);
    expect([game.status, game.score, code.slice(0, 5)]).toEqual(["won", 5, "snk2-"]);
    expect(outcome.text).toBe(`Reached 5 in ${(game.moves / 8).toFixed(2)} s`);
    const longer = { ...decodeReplay(code), moves: `${finished.replay.moves}UDLR` };
    expect(endOf(longer).position).toBe(game.moves);
  });

  test("keeps only the fastest finish, apart from the free game's best", async () => {
    const [profile, tab] = await begin({ sprint: "5" });
    profile.score(tab, 2);
    profile.crash(tab);
    expect([tab.state.outcome.aim, bestMoves(tab)]).toEqual(["Next: reach 5", []]);
    tab.restart();
    profile.play(tab, never, dawdle);
    const slow = tab.state.game.moves;
    tab.restart();
    profile.play(tab, never);
    const fast = tab.state.game.moves;
    const gap = `${((slow - fast) / 8).toFixed(2)} s`;
    expect(tab.state.outcome).toMatchObject({
      title: "New best!",
      standing: `${gap} faster than before`,
    });
    tab.restart();
    profile.play(tab, never, dawdle);
    expect(tab.state.outcome).toMatchObject({
      title: "Finished!",
      standing: `${gap} behind your best`,
    });
    expect(bestMoves(tab)).toEqual([fast]);
    expect(entriesOf(tab).map(({ best }) => best)).toEqual([
      undefined,
      `${(fast / 8).toFixed(2)} s`,
      undefined,
      undefined,
    ]);
  });

  test("has splits against the best, which survive a reload, and its ghost only on the same foods", async () => {
    const [profile, tab] = await begin({ sprint: "5" });
    profile.play(tab, never);
    const { splits } = endOf(tab.state.finished.replay);
    tab.restart();
    profile.play(
      tab,
      (game) => game.moves > splits[0],
      (game) => "RDLU"[game.moves % 4],
    );
    expect([tab.state.game.score, tab.state.pace.behind]).toEqual([0, 1]);
    profile.score(tab, 1);
    const again = await profile.reload(tab);
    expect(again.state.pace).toEqual({ toBeat: splits[4], behind: tab.state.pace.behind });
    expect(again.picture(0).ghost.board.moves).toBe(tab.state.game.moves);
    again.changeCourse();
    expect([again.picture(0).ghost, again.state.pace.toBeat]).toEqual([undefined, splits[4]]);
    expect(again.home.options).toMatchObject({ seed: undefined, sprint: undefined });
  });

  test("and a free game each wait for the other", async () => {
    const [profile, tab] = await begin({});
    profile.score(tab, 2);
    await tab.open(tab.sprint());
    profile.score(tab, 1);
    const scores = [];
    for (const activity of [tab.home, tab.sprint()]) {
      await tab.open(activity);
      scores.push([tab.state.setup.sprint, tab.state.game.score]);
    }
    expect(scores).toEqual([
      [undefined, 2],
      [25, 1],
    ]);
  });

  test("takes the usual board where the player's own has no room", async () => {
    const [, tab] = await begin({ size: "4x4" });
    await tab.open(tab.sprint());
    expect([tab.state.game.width, tab.home.options.board]).toEqual([17, { width: 4, height: 4 }]);
  });

  test("has options of its own, which begin as the free game's size and speed", async () => {
    const [profile, tab] = await begin({ size: "11x15", speed: "6", twists: "walls" });
    await tab.open(tab.sprint());
    profile.score(tab, 1);
    await tab.open(tab.home);
    tab.choose({ speed: "12" });
    await tab.open(tab.sprint());
    tab.choose({ twists: "poison" });
    const again = await profile.tab();
    expect([again.home.options, again.sprint().options]).toMatchObject([
      { speed: 12, twists: ["walls"] },
      { board: { width: 11 }, speed: 6, twists: ["poison"] },
    ]);
  });

  test("that is ready takes up a best from another tab", async () => {
    const [profile, tab] = await begin({ sprint: "5" });
    const other = await profile.tab();
    await other.open(other.sprint());
    profile.play(other, never);
    tab.sync();
    expect(tab.state.pace.toBeat).toBe(other.state.game.moves);
  });

  test("that a tab of the first release set aside, as it cannot read one, comes back", async () => {
    const [profile, tab] = await begin({ sprint: "5" });
    profile.play(tab, never);
    const [{ key }] = tab.records.all();
    profile.data.set(`${key}.aside-1`, profile.data.get(key)).delete(key);
    expect(bestMoves(await profile.tab())).toEqual([tab.state.game.moves]);
    expect([...profile.data.keys()].filter((each) => each.includes("aside"))).toEqual([]);
  });

  test("travels in a backup, and is raced on time", async () => {
    const [profile, tab] = await begin({ sprint: "5" });
    profile.play(tab, never, dawdle);
    const { replay } = tab.state.finished;
    const [friend, theirs] = await begin({});
    await restore(theirs, formatBackup(tab.store).text);
    expect(bestMoves(theirs)).toEqual([replay.moves.length]);
    await openText(theirs, encodeReplay(replay));
    friend.play(theirs, never);
    const lead = (replay.moves.length - theirs.state.game.moves) / 8;
    expect(theirs.state.outcome.title).toBe(`You win by ${lead.toFixed(2)} s`);
  });
});

describe("the end of a game", () => {
  async function withBest(score) {
    const [profile, tab] = await begin({ seed: "1" });
    tab.records.offer(gameScoring(score), score);
    return [profile, tab];
  }

  test.each([
    [2, "Game over", "1 short of your best", "Next: beat 3"],
    [3, "Game over", "Level with your best", "Next: beat 3"],
    [6, "New best!", "3 more than your old best", "Next: reach 10"],
  ])("sets a score of %i against a best of 3", async (score, title, standing, aim) => {
    const [profile, tab] = await withBest(3);
    profile.score(tab, score);
    profile.crash(tab);
    expect(tab.state.outcome).toMatchObject({ figure: `${score}`, title, standing, aim });
  });

  test("follows one celebration, on the move that passed the best, whatever the pauses", async () => {
    const [profile, tab] = await withBest(2);
    const scores = [];
    tab.listen((event) => event === "record" && scores.push(tab.state.game.score));
    for (const score of [1, 2, 3, 4, 5]) profile.score(tab, score);
    expect(scores).toEqual([3]);
  });

  test("can be rewound by three seconds, as practice that leaves the record alone", async () => {
    const [profile, tab] = await begin({});
    profile.score(tab, 4);
    profile.crash(tab);
    const { game, finished } = tab.state;
    await tab.rewind();
    const earlier = new Game(finished.replay.rules);
    for (const move of finished.replay.moves.slice(0, game.moves - 24)) earlier.move(move);
    expect([tab.state.phase, tab.state.game.cells()]).toEqual(["playing", earlier.cells()]);
    profile.score(tab, 8);
    expect(tab.records.all().map(({ score }) => score)).toEqual([game.score]);
  });

  test("names a daily's medal, and the next", async () => {
    const [profile, tab] = await begin({});
    const day = "2027-01-02";
    await tab.open({ kind: "daily", day });
    // This day has bonuses, which double what a medal takes.
    const { moves } = gameScoring(20, {}, dailySetup(day));
    profile.play(tab, never, (game) => moves[game.moves] ?? game.direction);
    expect(tab.state.outcome).toMatchObject({
      standing: "Bronze medal",
      aim: "Next: Silver at 40",
    });
    expect(entriesOf(tab, { day })[2].medal).toBe("Bronze");
  });
});
