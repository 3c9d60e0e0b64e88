import { describe, expect, test } from "vitest";
import { Game } from "../../src/index.ts";
import { dailySetup } from "../../src/play/daily.ts";
import { MAZES } from "../../src/play/mazes.ts";
import { Round } from "../../src/play/round.ts";
import { shareCode, shareLine } from "../../src/play/share.ts";
import { chase, draw, towardsFood } from "../support/boards.js";
import { endOf, playbackOf, setupFrom } from "../support/games.js";

const roundOf = (replay) => new Round(replay, endOf(replay));

/** A round at ten moves a second, with a clock of its own. */
function begin(choices = {}) {
  const round = roundOf(
    setupFrom({ mode: "borderless", size: "99x99", speed: "10", ...choices }, 1),
  );
  let now = 0;
  return {
    round,
    now: () => now,
    moves: () => round.replay().moves,
    press(turns) {
      for (const turn of turns) round.steer(turn);
      if (round.phase === "ready") round.play(now);
    },
    run(ms, frame = 10) {
      for (const end = now + ms; now < end; now += frame) round.tick(now);
    },
  };
}

describe("turns, heading right", () => {
  test.each([
    ["Down-Left makes a U-turn", "DL", "DLLL"],
    ["Down-Right changes lane", "DR", "DRRR"],
    ["reversing is ignored", "L", "RRRR"],
    ["reversing a queued turn is ignored, and cancels nothing", "DUL", "DLLL"],
    ["repeats take no place in the queue", "RRDDDL", "DLLL"],
    ["a fourth turn is dropped", "DRUR", "DRUU"],
  ])("%s", (_, keys, expected) => {
    const { press, run, moves } = begin();
    press("R");
    run(50);
    press(keys);
    run(400);
    expect(moves()).toBe(`R${expected}`);
  });
});

test.each([..."UDLR"])("%s as the first key counts, and moves at once", (key) => {
  const { press, run, moves } = begin();
  press(key);
  run(10);
  expect(moves()).toBe(key);
});

test("turning never makes the snake faster", () => {
  const { round, press, run } = begin();
  for (let turns = 0; turns < 50; turns++) {
    press("RD"[turns % 2]);
    run(20);
  }
  expect(round.view.moves).toBe(10);
});

test.each([30, 60, 144])("the speed is the same at %i Hz", (hz) => {
  const { round, press, run } = begin({ speed: "45" });
  press("R");
  run(10_000, 1000 / hz);
  expect(Math.abs(round.view.moves - 450)).toBeLessThanOrEqual(1);
});

test("a stall is not made up", () => {
  const { round, press } = begin();
  press("R");
  for (const now of [0, 5000, 5050, 5099]) round.tick(now);
  expect(round.view.moves).toBe(2);
});

test("resuming counts in", () => {
  const { round, press, run, moves, now } = begin();
  press("R");
  run(50);
  round.pause(now());
  run(5000);
  round.play(now());
  const beats = [0, 1, 2, 3].map(() =>
    [round.countIn(now()), round.progress(now()), moves(), run(350)].slice(0, 3),
  );
  expect(beats).toEqual([
    [3, 0.5, "R"],
    [2, 0.5, "R"],
    [1, 0.5, "R"],
    [0, 0.5, "R"],
  ]);
  expect(moves()).toBe("RRRR");
});

test("speeding up follows the score", () => {
  const setup = setupFrom({ accelerate: true, speed: "10" }, 1);
  const game = new Game(setup.rules);
  expect(roundOf({ ...setup, moves: chase(game, () => game.score === 10) }).speed).toBe(12);
});

test.each(["portal", "reverse"])("%s clears the queued turns", (twists) => {
  // The meal must come on a turn, so that a second turn can be waiting behind it.
  const { setup, moves } = Array.from({ length: 99 }, (_, seed) => {
    const setup = setupFrom({ twists }, seed);
    const game = new Game(setup.rules);
    return { setup, moves: chase(game, () => game.score === 1) };
  }).find(({ moves }) => moves.length > 2 && moves.at(-1) !== moves.at(-2));
  const round = roundOf({ ...setup, moves: moves.slice(0, -1) });
  round.play(0);
  round.steer(moves.at(-1));
  round.steer("UD".includes(moves.at(-1)) ? "L" : "U");
  expect(round.turns).toHaveLength(2);
  round.tick(2000);
  expect([round.view.score, round.turns]).toEqual([1, []]);
});

test("under Zen a blocked snake waits where it was sent, and may then go any way", () => {
  const { round, press, run, moves } = begin({ mode: "classic", size: "3x3", twists: "zen" });
  press("UR");
  run(400);
  press("U");
  run(200);
  press("D");
  run(100);
  expect([moves(), round.view.head]).toEqual(["URRRUUD", { x: 2, y: 1 }]);
});

test("a bot's moves pass straight through, and mark the game as assisted", () => {
  const { round, run, moves } = begin();
  const script = [..."RRRL"];
  round.setBot(() => () => script.shift());
  round.play(0);
  run(400);
  expect([moves(), round.phase, round.replay().assisted]).toEqual(["RRRL", "over", true]);
});

test("a long recording replays to the same position", () => {
  const { round, run } = begin({ speed: "1000", size: "200x200" });
  round.setBot((game) => () => towardsFood(game));
  round.play(0);
  run(9000);
  expect(round.view.moves).toBeGreaterThan(4096);
  expect(endOf(round.replay()).view.cells()).toEqual(round.view.cells());
});

describe("playback", () => {
  const setup = setupFrom({ size: "300x300", twists: "walls,bonus,poison" }, 2);
  const moves = chase(new Game(setup.rules), () => false, undefined, 12_000);
  const replay = { ...setup, moves: `${moves}${"U".repeat(400)}` };

  test("seeks to the position that playing would reach", () => {
    const playback = playbackOf(replay);
    for (const position of [11_000, 0, 5000, 4999, playback.recording.length]) {
      playback.seek(position);
      expect(draw(playback.view)).toEqual(
        draw(endOf({ ...setup, moves: replay.moves.slice(0, position) }).view),
      );
    }
    expect([playback.phase, playback.view.status]).toEqual(["over", "lost"]);
  });

  test("taking over at the end goes back a second from the crash", () => {
    const playback = playbackOf(replay);
    playback.seek(Number.POSITIVE_INFINITY);
    expect(playback.handOver).toBe(playback.recording.length - 1 - replay.speed);
  });
});

test("daily challenges are pinned", () => {
  const summary = (day) => {
    const { rules } = dailySetup(day);
    return `${rules.seed} ${rules.edges} ${rules.twists}`;
  };
  expect(["2027-01-02", "2027-01-03", "2030-06-15"].map(summary)).toMatchInlineSnapshot(`
    [
      "2861064013 walls poison,bonus",
      "1723862826 wrap reverse,walls,bonus",
      "1846341306 walls poison,bonus",
    ]
  `);
});

test("a link is shared only where others can follow it", () => {
  const replay = dailySetup("2027-01-02");
  const code = shareCode(replay, undefined);
  const local = [
    "http://127.0.0.1:3530/",
    "http://localhost/",
    "http://[::1]:80/",
    "file:///a.html",
  ];
  expect(local.map((site) => shareCode(replay, site))).toEqual(local.map(() => code));
  expect(shareCode(replay, "https://localhost.example.org/snake/#daily")).toBe(
    `https://localhost.example.org/snake/#${code}`,
  );
});

test.each([
  [
    dailySetup("2027-01-02"),
    12,
    "Snakeline daily 2027-01-02 (Poison + Bonus): 12, 3 days in a row",
  ],
  [
    dailySetup("2027-01-02"),
    40,
    "Snakeline daily 2027-01-02 (Poison + Bonus): 40 🥈, 3 days in a row",
  ],
  [setupFrom({ mode: "applet" }, 1), 7, "Snakeline: 7 in Applet. Can you beat it?"],
  [
    { ...setupFrom({}, 1), assisted: true },
    7,
    "Snakeline: 7 in Classic, with help. Can you beat it?",
  ],
  [
    { ...setupFrom({ sprint: "25" }, 1), moves: "R".repeat(250) },
    25,
    "Snakeline: 31.25 s in a sprint to 25. Can you beat it?",
  ],
])("a result is shared in one line (%#)", (replay, score, line) => {
  expect(shareLine(replay, score, 3)).toBe(line);
});

describe("a fatal move", () => {
  /** The head is at the right edge, and its next move is due at 200 ms. */
  function atEdge(choices) {
    const game = begin({ mode: "classic", size: "5x5", ...choices });
    game.press("R");
    game.run(200);
    return game;
  }

  test("waits 80 ms, and no longer", () => {
    const { round, run } = atEdge();
    run(80);
    expect(round.phase).toBe("playing");
    run(10);
    expect([round.phase, round.replay().moves]).toEqual(["over", "RRR"]);
  });

  test("gives way at once to a saving key, and leaves no trace in the replay", () => {
    const { press, run, moves } = atEdge();
    run(70);
    press("RLD");
    run(10);
    expect(moves()).toBe("RRD");
    run(90);
    expect(moves()).toBe("RRD");
    run(10);
    expect(moves()).toBe("RRDD");
  });

  test("that was a wrong turn is replaced by the opposite one", () => {
    const { press, run, moves } = begin({ mode: "classic", size: "", maze: ".#.\n@..\n..." });
    press("RU");
    run(150);
    press("D");
    run(10);
    expect(moves()).toBe("RD");
  });

  test("is not saved during a count-in until that is over", () => {
    const { round, press, run, now, moves } = atEdge();
    run(20);
    round.pause(now());
    round.play(now());
    press("U");
    run(1000);
    expect(moves()).toBe("RR");
    run(100);
    expect(moves()).toBe("RRU");
  });

  test("is no slower under Zen, where it is only blocked", () => {
    const { run, moves } = atEdge({ twists: "zen" });
    run(10);
    expect(moves()).toBe("RRR");
  });
});

test.each([
  ["..@..\n.....", "R"],
  ["...@#\n.....", "L"],
  ["..@\n...\n...\n...", "D"],
  ["...\n#.#\n#@#", "U"],
])("a start with no turn takes the roomiest way in %j", (maze, way) => {
  const round = roundOf(setupFrom({ maze }, 1));
  round.play(0);
  round.tick(0);
  expect([round.replay().moves, round.view.status]).toEqual([way, "playing"]);
});

test("step by step, each key makes one move, however fast or slow they come", () => {
  const { round, press, run, now, moves } = begin({ speed: "step" });
  press("RRLRDDDDD");
  run(10);
  expect(moves()).toBe("RRRDDDDD");
  run(60_000, 1000);
  expect([moves(), round.wakeAt(now())]).toEqual(["RRRDDDDD", undefined]);
  round.pause(now());
  round.play(now());
  press("L");
  run(10);
  expect(moves()).toBe("RRRDDDDDL");
});

test.each(Object.keys(MAZES))("a start with no turn lives for a second in %s", (maze) => {
  const round = roundOf(setupFrom({ maze }, 1));
  round.play(0);
  for (let now = 0; now < 1000; now += 10) round.tick(now);
  expect([round.view.moves, round.phase]).toEqual([8, "playing"]);
});
