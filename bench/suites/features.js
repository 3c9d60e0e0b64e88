// The library's other features, each at a usual size and at ten times that or more.
import { decodeReplay, encodeReplay, Game, parseMaze } from "snakeline";
import { median, report, time } from "../measure.js";
import { staircaseLoop, tour } from "../paths.js";

const typical = (work, rounds = 7) => median(Array.from({ length: rounds }, () => time(work)));

function each(work, count) {
  const batch = () => {
    for (let done = 0; done < count; done++) work();
  };
  return typical(batch) / count;
}

function grown(side, moves, length, options) {
  const game = new Game({ width: side, height: side, startLength: length, food: [], ...options });
  for (const move of moves.slice(0, length)) game.move(move);
  return game;
}

report("new Game, 17×15", each(() => new Game({ width: 17, height: 15 }), 20_000) * 1000, "µs");
const small = grown(20, tour(20, 20), 100, { food: undefined });
report("clone(), 100 cells on 20×20", each(() => small.clone(), 20_000) * 1000, "µs");
for (const length of [1e4, 1e5]) {
  const game = grown(10_000, staircaseLoop(2000, 20), length);
  for (const method of ["clone", "cells", "lines"]) {
    report(
      `${method}(), a staircase of ${length.toLocaleString("en")} cells`,
      each(() => game[method](), 10),
      "ms",
    );
  }
}

for (const side of [100, 1000]) {
  const moves = tour(side, side);
  const crowded = grown(side, moves, side * side * 0.999, { food: undefined, growth: 0 });
  const [start, meals] = [crowded.moves, crowded.score];
  const taken = time(() => {
    for (let at = start; crowded.score < meals + 200; at++) crowded.move(moves[at % moves.length]);
  });
  report(`a meal on a 99.9% full ${side}×${side} board, with its moves`, taken / 200, "ms");
}

/** Heads for food, and prefers any safe move to none. */
function chase(game, count) {
  let moves = "";
  while (moves.length < count && game.status === "playing") {
    const { head, foods } = game;
    const food = foods.find(({ kind }) => kind !== "poison");
    const wanted = [
      food.x > head.x && "R",
      food.x < head.x && "L",
      food.y > head.y && "D",
      food.y < head.y && "U",
    ];
    const move = [...wanted, ..."UDLR"].find((each) => each && game.canMove(each)) ?? "U";
    game.move(move);
    moves += move;
  }
  return [...moves];
}

for (const twist of ["none", "walls", "portal", "reverse", "poison", "bonus", "zen"]) {
  const rules = { width: 1000, height: 1000, seed: 5, twists: twist === "none" ? [] : [twist] };
  const moves = chase(new Game(rules), 300_000);
  const play = () => {
    const game = new Game(rules);
    for (let index = 0; index < moves.length; index++) game.move(moves[index]);
  };
  report(`a move on 1,000×1,000, twist: ${twist}`, (typical(play, 15) * 1e6) / moves.length, "ns");
}

// One long row, so that every move is the same and a meal is most of the cost.
for (const foodCount of [10, 1000]) {
  const rules = { width: 16 * foodCount, height: 1, edges: "wrap", growth: 0, twists: ["portal"] };
  const game = new Game({ ...rules, foodCount });
  const eat = () => {
    for (const goal = game.score + 20_000; game.score < goal; ) game.move("R");
  };
  const what = `a Portal meal and its moves, among ${foodCount.toLocaleString("en")} pairs`;
  report(what, (typical(eat) * 1000) / 20_000, "µs");
}

const corridor = Array.from({ length: 16_383 }, (_, n) => [
  { x: n + 1, y: 1 },
  { x: 1, y: n + 1 },
]).flat();
report(
  "new Game with 2×2 food, in a corridor round 16,384²",
  typical(() => new Game({ width: 16_384, height: 16_384, foodSize: 2, walls: corridor })),
  "ms",
  { atMost: 100 },
);

for (const side of [100, 1000]) {
  const row = (y) => (y % 2 ? "#.#".repeat(side).slice(y % 3, side + (y % 3)) : ".".repeat(side));
  const text = `@${Array.from({ length: side }, (_, y) => row(y))
    .join("\n")
    .slice(1)}`;
  const maze = parseMaze(text);
  report(
    `parseMaze, ${side}×${side}, a third walls`,
    typical(() => parseMaze(text)),
    "ms",
  );
  report(
    "  new Game in it",
    typical(() => new Game(maze)),
    "ms",
  );
  report(
    "  encodeReplay of it, as for each save",
    typical(() => encodeReplay({ rules: maze })),
    "ms",
  );
}

for (const count of [1e4, 1e6]) {
  const replay = {
    rules: { width: 1000, height: 1000 },
    moves: "RRDRUUULD".repeat(count).slice(0, count),
  };
  const code = encodeReplay(replay);
  report(
    `encodeReplay, ${count.toLocaleString("en")} twisty moves, as for each save`,
    typical(() => encodeReplay(replay)),
    "ms",
  );
  report(
    "  decodeReplay",
    typical(() => decodeReplay(code)),
    "ms",
  );
}

const refusal = (text) =>
  typical(() => {
    try {
      decodeReplay(text);
    } catch {
      return;
    }
    throw new Error("It was not refused");
  }, 3);
report("refusing 12 MB of text that holds no code", refusal("snk1 > ".repeat(1.7e6)), "ms", {
  atMost: 1000,
});
