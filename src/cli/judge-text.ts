import { formatCount } from "../formats/phrases.js";
import { formatScores } from "../leetcode/case.js";
import {
  describeOutcome,
  describeStage,
  describeVerdict,
  type Finding,
  type Report,
} from "../leetcode/judge/report.js";
import { LEGEND } from "../leetcode/picture.js";

/** A longer case would flood the screen. Its link is more compact. */
const MOST_MOVES_SHOWN = 200;
const MOST_MOVES_LINKED = 1_000;

const indent = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A report for people. What it prints of a case can be pasted into `snakeline run`. */
export function formatReport(report: Report): string {
  const { passed, failure, notes } = report;
  const paragraphs = [
    [
      describeVerdict(report),
      ...passed.map(describeStage),
      ...(failure?.hint ? [failure.hint] : []),
    ],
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
    move ? [describeOutcome(finding), move.rule] : [],
    printed.length > 0 ? ["It printed, last:", ...indent(printed)] : [],
    expected.length <= MOST_MOVES_LINKED
      ? ['To step through it in the lab, start "snakeline web" and open', lab]
      : [],
  ];
}

function noteLines(note: Finding): string[] {
  const details = [
    note.expected.length <= MOST_MOVES_SHOWN
      ? (note.case.split("\n")[1] as string)
      : "Only far from the origin.",
    describeOutcome(note),
    ...(note.move ? [note.move.rule] : []),
  ];
  return [`- ${note.name}`, ...indent(details)];
}
