import { plainText } from "../../engine/error.js";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCount } from "../../formats/phrases.js";
import { formatCase, labLink } from "../case.js";
import { type Explanation, explainCaseMove } from "../explain.js";
import { drawBoard } from "../picture.js";
import { gameAfter, scoresOf } from "../play.js";
import type { Failure } from "./failure.js";
import type { Judgement, Stage, StageName } from "./judge.js";

const PRINTED_LINES = 12;
const PRINTED_COLUMNS = 160;

const HINTS = {
  "board-size":
    "The largest games share one time limit. Keep only the snake's cells: " +
    "building the whole 10,000×10,000 board takes too much time and memory. " +
    "Debug prints take time too.",
  "endless-loop": "Look for an endless loop.",
  identity:
    "Such games pass near [0,0]. Look for numbers compared as objects, which works only for small " +
    'ones: == on Integer in Java, or "is" in Python. A key may also be too narrow for large numbers.',
  "shared-state":
    "This game passes on its own, and fails after others. " +
    "Look for a global, static or class-level variable that carries over from one game to the next, or for one that is never given a value.",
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

const VERDICTS: Record<Report["verdict"], string> = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  exception: "Exception",
  "time-out": "Time limit exceeded",
  "runaway-output": "Output limit exceeded",
};

const STAGES: Record<StageName, string> = {
  rulings: "named ruling",
  generated: "generated game",
  far: "far-from-the-origin game",
  largest: "largest-size game",
};

export const describeVerdict = ({ verdict, failure }: Report): string =>
  VERDICTS[verdict] + (failure?.message ? `: ${failure.message}` : "");

export const describeStage = ({ name, games, milliseconds }: Stage): string =>
  `Passed ${formatCount(games, STAGES[name])}${name === "largest" ? ` in ${milliseconds} ms` : ""}.`;

export function describeOutcome({ move, expected, actual, message }: Finding): string {
  if (move === undefined) return `${message}.`;
  const index = move.number - 1;
  const yours = actual[index] === undefined ? "threw" : `returned ${actual[index]}`;
  return `On move ${move.number} (${move.direction}) ${move.event}, which gives ${expected[index]}. Yours ${yours}.`;
}
