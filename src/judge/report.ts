import { plainText } from "../engine/error.js";
import type { Direction } from "../engine/vocabulary.js";
import { formatCase, labLink } from "../formats/cases/case.js";
import { type Explanation, explainCaseMove } from "../formats/cases/explain.js";
import { drawBoard } from "../formats/cases/picture.js";
import { gameAfter, scoresOf } from "../formats/cases/play.js";
import type { Failure } from "./failure.js";
import type { Judgement } from "./judge.js";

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

/** A judgement as plain data, which is what --json prints. */
export interface Report {
  readonly verdict: Failure["kind"] | "accepted";
  readonly passed: Judgement["passed"];
  readonly failure: (Finding & { readonly hint: string | undefined }) | null;
  readonly notes: readonly Finding[];
}

export interface Finding {
  readonly kind: Failure["kind"];
  readonly name: string | undefined;
  readonly message: string | undefined;
  /** In LeetCode's two lines. */
  readonly case: string;
  readonly expected: readonly number[];
  readonly actual: readonly (number | string)[];
  readonly move: FaultyMove | undefined;
  readonly printed: readonly string[];
  readonly lab: string;
}

interface FaultyMove extends Explanation {
  readonly number: number;
  readonly direction: Direction;
  /** As it was before the move. */
  readonly board: readonly string[];
}

/** `site` is the address for links to the lab. */
export function reportOf(
  { passed, failure, notes }: Judgement,
  isStrict: boolean,
  site: string,
): Report {
  const [fatal, ...others] = isStrict && failure === undefined ? notes : [failure, ...notes];
  return {
    verdict: fatal?.kind ?? "accepted",
    passed,
    failure:
      fatal === undefined
        ? null
        : { ...findingOf(fatal, site), hint: failure?.suspect && HINTS[failure.suspect] },
    notes: others.flatMap((note) => (note ? [findingOf(note, site)] : [])),
  };
}

function findingOf({ kind, game, reply, index, message }: Failure, site: string): Finding {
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
    lab: labLink(site, game),
  };
}
