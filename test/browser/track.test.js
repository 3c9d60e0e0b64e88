import { expect, test, vi } from "vitest";
import { greedy } from "../../src/bots/greedy.ts";
import { Scene } from "../../src/element/draw/scene.ts";
import { trackOf } from "../../src/element/draw/track.ts";
import { beside } from "../../src/engine/directions.ts";
import { Game } from "../../src/index.ts";
import { endOf, gameScoring, playbackOf, setupFrom } from "../support/games.js";

function greedyMoves(rules) {
  const game = new Game(rules);
  const next = greedy(game);
  let moves = "";
  while (game.status === "playing" && moves.length < 300) {
    moves += next();
    game.move(moves.at(-1));
  }
  return moves;
}

test.each(["", "reverse", "portal", "reverse,portal"])(
  "the head glides on from where it was, with twists %j",
  (twists) => {
    let meals = 0;
    for (let seed = 0; seed < 20; seed++) {
      const setup = setupFrom(
        { size: "7x6", mode: seed % 2 ? "classic" : "borderless", twists },
        seed,
      );
      const playback = playbackOf({ ...setup, moves: greedyMoves(setup.rules) });
      for (playback.play(0); playback.phase === "playing"; ) {
        playback.tick(playback.wakeAt());
        const {
          view: game,
          steps: [step],
        } = playback;
        if (step.result === "lost") break;
        meals += Number(step.result === "ate");
        const heads = (progress) => {
          const { strands, head } = trackOf(game, game, step, progress, false);
          return strands.map(([node]) => node).filter(({ along }) => along <= head + 1e-6);
        };
        const { x, y } = beside(step.fromHead, step.direction);
        const halfway = { x: (x + step.fromHead.x) / 2, y: (y + step.fromHead.y) / 2 };
        expect(heads(0.5)).toContainEqual(expect.objectContaining(halfway));
        expect(heads(1)).toContainEqual(expect.objectContaining(game.head));
      }
    }
    expect(meals).toBeGreaterThan(100);
  },
);

test("a scene draws every snake of its board", () => {
  vi.stubGlobal("Path2D", class {});
  const snakes = [1, 2].map((seed) => endOf(gameScoring(4, { seed: `${seed}` })).view);
  const { width, height, edges, foods, foodSize, moves } = snakes[0];
  const board = { width, height, edges, foods, foodSize, moves, snakes };
  const placed = [];
  const context = new Proxy(
    { translate: (x, y) => placed.push({ x, y }) },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  const brush = { context, palette: {}, look: "smooth", scale: 20, isCalm: true, now: 0 };
  new Scene().draw(brush, { board, steps: [], progress: 1, turns: [], phase: "paused", route: [] });
  expect(snakes[0].head).not.toEqual(snakes[1].head);
  expect(placed).toEqual(expect.arrayContaining(snakes.map(({ head }) => head)));
});
