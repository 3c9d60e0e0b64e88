import { formatScores } from "../formats/cases/case.js";
import { LEGEND } from "../formats/cases/picture.js";
import { formatCount } from "../formats/phrases.js";
import type { Finding, Report } from "../judge/report.js";

const VERDICTS = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  exception: "Exception",
  "time-out": "Time limit exceeded",
  "runaway-output": "Output limit exceeded",
};
const STAGES = {
  rulings: "named ruling",
  generated: "generated game",
  largest: "largest-size game",
};
/** A longer case would flood the screen. */
const MOST_MOVES_SHOWN = 200;

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A report for people. What it prints of a case can be pasted into `snakeline run`. */
export function formatReport({ verdict, passed, failure, notes }: Report): string {
  const message = failure?.message ? `: ${failure.message}` : "";
  const stages = passed.map(({ name, games, milliseconds }) => {
    const time = name === "largest" ? ` in ${milliseconds} ms` : "";
    return `Passed ${formatCount(games, STAGES[name])}${time}.`;
  });
  const paragraphs = [
    [`${VERDICTS[verdict]}${message}`, ...stages, ...(failure?.hint ? [failure.hint] : [])],
    ...(failure ? failureParagraphs(failure) : []),
    notes.length > 0
      ? [
          "Notes on what the problem leaves open, which fail only under --strict:",
          ...notes.flatMap(noteLines),
        ]
      : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function failureParagraphs(finding: Finding): string[][] {
  const { expected, actual, move, printed, lab } = finding;
  const isShort = expected.length <= MOST_MOVES_SHOWN;
  const output = actual.length > 0 ? ["Output", formatScores(actual)] : [];
  return [
    isShort
      ? ["Input", finding.case, ...output, "Expected", formatScores(expected)]
      : [`The game has ${formatCount(expected.length, "move")}: --json prints it whole.`],
    move ? [`Before move ${move.number} (${LEGEND}):`, ...indent(move.board)] : [],
    move ? [outcome(finding), move.rule] : [],
    printed.length > 0 ? ["It printed, last:", ...indent(printed)] : [],
    isShort ? ['To step through it in the lab, start "snakeline web" and open', lab] : [],
  ];
}

function outcome({ move, expected, actual, message }: Finding): string {
  if (move === undefined) return `${message}.`;
  const index = move.number - 1;
  const yours = actual[index] === undefined ? "threw" : `returned ${actual[index]}`;
  return `On move ${move.number} (${move.direction}) ${move.event}, which gives ${expected[index]}. Yours ${yours}.`;
}

function noteLines(note: Finding): string[] {
  const details = [
    note.case.split("\n")[1] as string,
    outcome(note),
    ...(note.move ? [note.move.rule] : []),
  ];
  return [`- ${note.name}`, ...indent(details)];
}
