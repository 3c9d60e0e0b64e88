import { plainText } from "../engine/error.js";
import { formatCase } from "../formats/cases/case.js";
import { explainCaseMove } from "../formats/cases/explain.js";
import { labLink } from "../formats/cases/lab-link.js";
import { drawBoard } from "../formats/cases/picture.js";
import { gameAfter, scoresOf } from "../formats/cases/play.js";
import type { Failure } from "./failure.js";
import type { Judgement } from "./judge.js";

const SITE = "http://127.0.0.1:3530/";
const PRINTED_LINES = 12;
const PRINTED_COLUMNS = 160;

const HINTS = {
  "board-size":
    "The largest games share one time limit. Keep only the snake's cells: " +
    "building the whole 10,000×10,000 board takes too much time and memory. " +
    "Debug prints take time too.",
  "endless-loop":
    "Look for an endless loop. An adapter of your own must flush after each @scores line.",
  "shared-state":
    "This game passes on its own, and fails after others. " +
    "Look for a global, static or class-level variable that carries over from one game to the next.",
};

export type Report = ReturnType<typeof reportOf>;
export type Finding = ReturnType<typeof findingOf>;

/** A judgement as plain data, which is what --json prints. */
export function reportOf({ passed, failure, notes }: Judgement, isStrict: boolean) {
  const [fatal, ...others] = isStrict && failure === undefined ? notes : [failure, ...notes];
  return {
    verdict: fatal?.kind ?? ("accepted" as const),
    passed,
    failure:
      fatal === undefined
        ? null
        : { ...findingOf(fatal), hint: failure?.suspect && HINTS[failure.suspect] },
    notes: others.flatMap((note) => (note ? [findingOf(note)] : [])),
  };
}

function findingOf({ kind, game, reply, index, message }: Failure) {
  const direction = game.moves[index ?? -1];
  const before = gameAfter(game, index ?? 0);
  const printed = reply.printed.split(/\r?\n/).filter((line) => line.trim() !== "");
  const expected = scoresOf(game);
  return {
    kind,
    name: game.name,
    message: message && plainText(message).slice(0, 500),
    case: formatCase(game),
    expected,
    actual: reply.scores.map((score) => (typeof score === "number" ? score : plainText(score))),
    move: direction && {
      number: (index ?? 0) + 1,
      direction,
      board: drawBoard(before),
      ...explainCaseMove(game, before, direction),
    },
    printed: printed
      .slice(-PRINTED_LINES)
      .map((line) => plainText(line.replaceAll("\t", "  ").slice(0, PRINTED_COLUMNS))),
    lab: labLink(SITE, game),
  };
}
