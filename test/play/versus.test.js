import { expect, test } from "vitest";
import { greedy } from "../../src/bots/greedy.ts";
import { decodeReplay, encodeReplay, SnakelineError } from "../../src/index.ts";
import { activityWith } from "../../src/play/activity.ts";
import { actionFor } from "../../src/play/commands.ts";
import { openText } from "../../src/play/files.ts";
import { finish } from "../../src/play/jobs.ts";
import { MENU, MENU_NAMES } from "../../src/play/menu.ts";
import { readOptions } from "../../src/play/options.ts";
import { Claims } from "../../src/play/versus/devices.ts";
import { resultOf } from "../../src/play/versus/versus-session.ts";
import releasedStore from "../fixtures/released/store-1-versus.json";
import { seeded } from "../support/chance.js";
import { playAsPeople, SKILLS } from "../support/person.js";
import { DAY_MS, Profile } from "./profile.js";

async function versus(texts, profile = new Profile()) {
  const tab = await profile.tab();
  await tab.open(activityWith(readOptions({ seed: "1", ...texts })));
  /** Lets time pass, a frame at a time, until `isDone` or the match stops. */
  const run = (isDone, controller = tab) => {
    const start = profile.time;
    while (controller.state.phase === "playing" && !isDone(controller.state.versus)) {
      profile.time += 16;
      controller.tick(profile.time);
    }
    return profile.time - start;
  };
  const toTurn = (turn) => run(({ match }) => match.turn >= turn);
  return { profile, tab, run, toTurn };
}

const looksOf = ({ versus }) => [
  versus.round,
  versus.players.map(({ snake, wins }) => [snake.cells(), snake.health, snake.loss, wins]),
  versus.match.foods,
];
const directions = ({ versus }) => versus.players.map(({ snake }) => snake.direction).join("");

test("a match waits until everyone has pressed their key, and then counts in", async () => {
  const { profile, tab, toTurn } = await versus({ versus: "you,you,easy" });
  tab.steer("R", "wasd");
  tab.steer("L", "wasd");
  expect(tab.state.phase).toBe("ready");
  tab.steer("R", "ijkl");
  expect([tab.state.phase, tab.picture(profile.time).countIn]).toEqual(["playing", 3]);
  expect(tab.state.versus.players.map(({ name, keys }) => `${name} ${keys}`)).toEqual([
    "Player 1 IJKL",
    "Player 2 WASD",
    "Easy undefined",
  ]);
  expect(toTurn(1)).toBeGreaterThan(1700);
});

const peopleWith = (claims, devices) =>
  devices
    .split(" ")
    .map((each) => claims.personWith(each) ?? "-")
    .join("");

test.each([
  [2, "wasd arrows ijkl numpad", "10--"],
  [2, "ijkl arrows ijkl", "101"],
  [2, "1 0 1 2", "010-"],
  [3, "0 wasd arrows 0 numpad", "0120-"],
  [2, "half2 half1", "10"],
  [1, "wasd half2 3", "000"],
  // A stray key has taken the friend's place, whose usual keys still work.
  [2, "ijkl arrows wasd", "101"],
])("among %i people, %s steer %s", (people, devices, expected) => {
  expect(peopleWith(new Claims(people), devices)).toBe(expected);
});

test("after a pause or a reload, a new device gets a place and the old ones keep theirs", () => {
  const claims = new Claims(2);
  expect(peopleWith(claims, "0 arrows")).toBe("01");
  claims.release();
  for (const each of [new Claims(2, claims.toSave), claims])
    expect(peopleWith(each, "numpad ijkl arrows 0")).toBe("1010");
});

test("a rematch expects everyone where they were, whoever presses first", async () => {
  const { tab } = await versus({ versus: "you,you" });
  for (const pad of "10") tab.steer("U", pad);
  tab.pause();
  tab.restart();
  actionFor(tab, "confirm", "0")();
  expect(tab.state.versus.players.map(({ hasJoined }) => hasJoined)).toEqual([false, true]);
  for (const pad of "11") actionFor(tab, "confirm", pad)();
  expect(tab.state.phase).toBe("playing");
});

test("someone alone sets off the way that they press", async () => {
  for (const way of "UDLR") {
    const { tab, toTurn } = await versus({ versus: "you,easy" });
    tab.steer(way, "arrows");
    toTurn(1);
    expect(tab.state.game.direction).toBe(way);
  }
});

test("among many rivals, a person is still told how they went out", async () => {
  const { tab, run } = await versus({
    versus: `you,${Array(6).fill("easy")}`,
    rules: "constrictor",
  });
  tab.play();
  run(({ players }) => players[0].death);
  const { death } = tab.state.versus.players[0];
  run(({ verdict, news }) => verdict || news !== death);
  expect(tab.state.versus.deaths).toEqual([death, expect.any(String), expect.any(String)]);
});

test("each person has a queue of their own", async () => {
  const { tab, toTurn } = await versus({ versus: "you,you", size: "60x60" });
  tab.play();
  tab.steer("U", "arrows");
  tab.steer("D", "wasd");
  toTurn(1);
  for (const turn of "DLD") tab.steer(turn, "arrows");
  for (const turn of "RU") tab.steer(turn, "wasd");
  tab.steer("R", "numpad");
  expect([2, 3, 4].map((turn) => toTurn(turn) && directions(tab.state))).toEqual([
    "LR",
    "DU",
    "DU",
  ]);
});

test("a key that only joins turns nobody, and unsteered snakes do not meet", async () => {
  for (let seed = 0; seed < 8; seed++) {
    const { tab, toTurn } = await versus({ versus: "you,you,you,you", seed: `${seed}` });
    for (const device of ["arrows", "wasd", "ijkl", "numpad"]) tab.steer("U", device);
    toTurn(5);
    expect(tab.state.versus.deaths).toEqual([]);
  }
});

test("a fatal move waits for a key that saves the snake", async () => {
  const { profile, tab, run } = await versus({ versus: "you,you" });
  tab.play();
  run(({ match }) => match.turn > 0 && !match.canMove(0, match.snakes[0].direction));
  const { match } = tab.state.versus;
  const { turn } = match;
  profile.time += 150;
  tab.tick(profile.time);
  expect(match.turn).toBe(turn);
  tab.steer(
    [..."UDLR"].find((way) => match.canMove(0, way)),
    "arrows",
  );
  run(() => match.turn > turn);
  expect(match.snakes[0].loss).toBeUndefined();
});

test("first to three: rounds end with their causes and the tally, and the match with its winner", async () => {
  const { tab, run } = await versus({ versus: "you,hard" });
  tab.play();
  run(({ verdict }) => verdict);
  expect(tab.state.versus).toMatchObject({
    verdict: "Hard wins round 1",
    tally: "You: 0, Hard: 1",
    deaths: [expect.stringMatching(/^You (hit the edge|ran into Hard|lost a head-on with Hard)$/)],
  });
  expect(run(({ round }) => round === 2)).toBeGreaterThan(2500);
  expect(run(({ match }) => match.turn === 1)).toBeGreaterThan(1700);
  run(() => false);
  expect(tab.state.outcome).toMatchObject({
    title: "Hard wins the match",
    figure: "0-3",
    isGood: false,
  });
  expect(tab.steps.map(({ result }) => result)).toEqual(["lost"]);
});

test("once only rivals are left, the round is over within seconds", async () => {
  const { tab, run } = await versus({ versus: "you,hard,hard" });
  tab.play();
  run(({ players }) => players[0].death);
  const { match } = tab.state.versus;
  const { turn } = match;
  expect(run(({ verdict }) => verdict)).toBeLessThan(4000);
  expect(match.turn - turn).toBeGreaterThan(40);
  run(({ round }) => round === 2);
  expect(tab.state.rate).toBe(1);
});

test("a match of rivals alone keeps its pace, and repeats whatever the frame rate", async () => {
  const codes = [];
  for (const frameMs of [7, 90]) {
    const { profile, tab } = await versus({ versus: "easy,normal,easy", size: "11x11" });
    tab.play();
    for (; tab.state.phase === "playing"; profile.time += frameMs) {
      tab.tick(profile.time);
      expect(tab.state.rate).toBe(1);
    }
    codes.push(encodeReplay(tab.state.finished.replay));
  }
  expect(codes[0]).toBe(codes[1]);
});

test("endless draws end the match", async () => {
  const { tab, run } = await versus({
    versus: "you,you",
    rules: "constrictor",
    size: "9x11",
    speed: "1000",
  });
  tab.play();
  run(() => false);
  expect([tab.state.outcome.title, tab.state.versus.round]).toEqual(["The match is a draw", 50]);
});

test.each(["party", "constrictor", "standard", "wrapped", "royale"])(
  "a %s match comes back from any moment, is watched as it was played, and sets no record",
  async (rules) => {
    const texts = { versus: "you,easy,you", rules, maze: rules === "party" ? "corners" : "" };
    let { profile, tab } = await versus(texts);
    const [random, seen] = [seeded(3), new Map()];
    let reloads = 0;
    while (tab.state.phase !== "over") {
      const stopAt = tab.state.versus.position + 1 + Math.floor(random() * 60);
      playAsPeople(tab, profile, SKILLS.beginner, random, (state) => {
        seen.set(state.versus.position, looksOf(state));
        return state.versus.position >= stopAt || (state.versus.verdict && random() < 0.02);
      });
      if (tab.state.phase === "over") break;
      const before = looksOf(tab.state);
      tab.close();
      profile.time += reloads++ % 2 ? DAY_MS : 0;
      tab = await profile.tab();
      expect([tab.state.phase, tab.state.activity.kind, looksOf(tab.state)]).toEqual([
        "paused",
        "versus",
        before,
      ]);
    }
    expect(reloads).toBeGreaterThan(3);
    const { outcome, finished } = tab.state;
    expect([...profile.data.keys()].filter((key) => /^(score|saved)/.test(key))).toEqual([]);

    await openText(tab, `Look: ${encodeReplay(finished.replay)}`);
    for (const [position, looks] of [...seen].reverse()) {
      tab.seek(position);
      expect(looksOf(tab.state)).toEqual(looks);
    }
    tab.play();
    for (; tab.state.phase === "playing"; profile.time += 40) tab.tick(profile.time);
    expect(tab.state.outcome).toEqual(outcome);
    expect([tab.takeOver(), tab.rewind()]).toEqual([undefined, undefined]);
    await expect(tab.open({ kind: "race", replay: finished.replay })).rejects.toThrow(/not raced/);
  },
);

test("after a reload, people have the keys that they had, whoever presses first", async () => {
  const { profile, tab, toTurn } = await versus({ versus: "you,you" });
  tab.steer("U", "0");
  tab.steer("U", "arrows");
  toTurn(2);
  const next = await profile.reload(tab);
  next.play();
  next.steer("U", "arrows");
  expect(next.state.versus.players.map(({ keys, hasJoined }) => [keys, hasJoined])).toEqual([
    ["Gamepad 1", false],
    ["Arrows", true],
  ]);
});

test("a stray R does not end a running match, and a restart can be undone", async () => {
  const { tab, toTurn } = await versus({ versus: "you,you" });
  tab.play();
  toTurn(3);
  actionFor(tab, "restart")();
  expect(tab.state.phase).toBe("playing");
  tab.pause();
  const before = looksOf(tab.state);
  actionFor(tab, "restart")();
  expect(tab.state.phase).toBe("ready");
  await tab.reopen(tab.others.undoable);
  expect(looksOf(tab.state)).toEqual(before);
});

test("versus keeps options of its own, and every choice in its menu gives a match", async () => {
  const profile = new Profile();
  const tab = await profile.tab();
  tab.choose({ twists: "portal", speed: "step" });
  await tab.open(tab.versus);
  const random = seeded(1);
  for (let change = 0; change < 300; change++) {
    const choices = MENU_NAMES.flatMap((name) => MENU[name].choices(tab.state.options, []));
    tab.choose(choices[Math.floor(random() * choices.length)].changes);
    expect(tab.state.versus.players).toHaveLength(tab.state.options.versus.seats.length);
  }
  const next = await profile.tab();
  expect(next.versus.options).toEqual(tab.state.options);
  expect(next.state.options).toMatchObject({
    twists: ["portal"],
    speed: "step",
    versus: undefined,
  });
});

test.each([
  [{ versus: "you" }, /2 to 8 seats/],
  [{ versus: "you,you,you,you,you" }, /at most 4 people/],
  [{ versus: "you,expert" }, /one of you, easy, normal, hard, bot, not "expert"/],
  [{ rules: "squad" }, /rules must be one of/],
  [{ versus: "you,easy", twists: "zen" }, /versus cannot be combined with twists/],
  [{ versus: "you,easy", mode: "applet" }, /Applet mode/],
  [{ versus: "you,easy", speed: "step" }, /speed step/],
  [{ versus: "you,easy", sprint: "5" }, /sprint/],
  [{ versus: "you,easy", size: "101x20" }, /at most 100 cells/],
  [{ versus: "you,easy,easy", size: "2x2" }, /no room for 3 snakes/],
])("%j is refused, and the board stays", async (texts, message) => {
  const tab = await new Profile().tab();
  const { game } = tab.state;
  await expect(async () => tab.open(activityWith(readOptions(texts)))).rejects.toThrow(message);
  expect([tab.state.game === game, tab.state.progress]).toEqual([true, undefined]);
});

test("the autopilot is refused a seat", async () => {
  const { tab } = await versus({ versus: "you,easy" });
  expect(() => tab.setBot(greedy)).toThrow(/takes no autopilot/);
  expect(tab.state.bot).toBeUndefined();
});

test("what is opened while the code for matches loads stays open", async () => {
  const tab = await new Profile().tab();
  const opening = tab.open(tab.versus);
  await tab.open({ kind: "daily" });
  expect([await opening, tab.state.activity.kind, tab.state.progress]).toEqual([
    false,
    "daily",
    undefined,
  ]);
});

test("a match is refused as a score in a backup, and so is a code with unequal seats", async () => {
  const { tab, run } = await versus({ versus: "you,you", speed: "100" });
  tab.play();
  run(({ round }) => round === 2);
  tab.pause();
  const [saved] = tab.store.keys("saved-").map((key) => tab.store.read(key, (data) => data));
  const backup = { format: "snakeline", version: 1, settings: {}, scores: [saved] };
  await expect(openText(tab, JSON.stringify(backup))).rejects.toThrow(/a match is no score/);
  const replay = decodeReplay(saved.replay);
  expect(() => finish(resultOf({ ...replay, moves: `${replay.moves}U` }))).toThrow(SnakelineError);
});

test("a match and its options as they were released open whole", async () => {
  const tab = await new Profile(releasedStore).tab();
  const { tally, players } = tab.state.versus;
  expect([tally, players[0].snake.head, players.map(({ keys }) => keys)]).toEqual([
    "Player 1: 0, Player 2: 0, Hard: 1",
    { x: 17, y: 14 },
    ["Numeric pad", "Gamepad 1", undefined],
  ]);
  expect(tab.versus.options).toMatchObject({ speed: 10, versus: { rules: "constrictor" } });
});

test.each([
  ["you,you", "party", "beginner"],
  ["you,you", "party", "practised"],
  ["you,you,you,you", "party", "practised"],
  ["you,you", "constrictor", "practised"],
])(
  "rounds of %s under %s, among %s people, last long enough and under a minute",
  async (seats, rules, skill) => {
    const seconds = [];
    for (let seed = 1; seed <= 8; seed++) {
      const { profile, tab } = await versus({ versus: seats, rules, seed: `${seed}` });
      tab.listen((event) => {
        const { verdict, match } = tab.state.versus;
        if (event === "move" && verdict) seconds.push(match.turn / tab.state.setup.speed);
      });
      playAsPeople(tab, profile, SKILLS[skill], seeded(seed));
    }
    seconds.sort((a, b) => a - b);
    expect(seconds[seconds.length >> 1]).toBeGreaterThan(8);
    expect(seconds.at(-1)).toBeLessThan(50);
  },
);
