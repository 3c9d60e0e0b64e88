import { refuse, SnakelineError } from "../engine/error.js";
import type { FoodList } from "../engine/snake-game.js";
import type { Direction } from "../engine/vocabulary.js";
import { MAX_PASTE_SIZE } from "../formats/limits.js";
import { formatCount } from "../formats/phrases.js";
import { formatScores, type PastedCase } from "../leetcode/case.js";
import { type Explanation, explainCaseMove } from "../leetcode/explain.js";
import { firstDifference, gameAfter, outputMistake, scoresOf } from "../leetcode/play.js";
import { parseCases } from "../leetcode/reader/parse.js";
import { EXIT_FAILED_CHECK } from "./conventions.js";
import { readInput } from "./read-input.js";
import { narrate } from "./run-explain.js";

export interface RunOptions {
  readonly size?: string;
  readonly food?: string;
  readonly moves?: string;
  readonly explain?: boolean;
  readonly json?: boolean;
}

/** The first move for which a paste states another score than ours. */
interface Difference extends Explanation {
  readonly move: number;
  readonly direction: Direction;
  readonly stated: number | string | undefined;
  readonly score: number | undefined;
}

export async function runCases(file: string | undefined, options: RunOptions): Promise<void> {
  const hasFlags = (options.size ?? options.food ?? options.moves) !== undefined;
  if (hasFlags && file !== undefined) {
    throw new SnakelineError("give either a file or --size, --food and --moves, not both");
  }
  const cases = hasFlags ? [caseFromFlags(options)] : await readCases(file ?? "-");
  const results: string[] = [];
  const complaints: string[] = [];
  const remarks: string[] = [];
  const tally = { checked: 0, moves: 0 };
  for (const pasted of cases) {
    const scores = scoresOf(pasted);
    // With nothing to outrank it, an "Output" is the problem's own.
    const stated = scores.map((_, index) => pasted.expected[index] ?? pasted.output?.[index]);
    const difference = differenceIn(pasted, scores, stated);
    const checked = stated.filter((score) => score !== undefined).length;
    tally.checked += checked;
    tally.moves += scores.length;
    if (options.json) {
      const { line, width, height, food } = pasted;
      const moves = pasted.moves.join("");
      const explanation = options.explain ? narrate(pasted) : undefined;
      results.push(
        JSON.stringify({
          line,
          width,
          height,
          food,
          moves,
          scores,
          checked,
          difference,
          explanation,
        }),
      );
    } else {
      if (options.explain) results.push(narrate(pasted).join("\n"));
      results.push(formatScores(scores));
    }
    const mistake = difference === null ? outputMistake(scores, pasted.output) : undefined;
    if (mistake !== undefined)
      remarks.push(
        `The Output of the case on line ${pasted.line} goes wrong at move ${mistake + 1}.`,
      );
    if (difference === null) continue;
    const { move, direction, score, event, rule } = difference;
    complaints.push(
      `The case on line ${pasted.line} differs at move ${move} (${direction}): ` +
        `the paste says ${difference.stated}, but it returns ${score}, because ${event}.\n${rule}`,
    );
  }
  console.log(results.join("\n"));
  if (!hasFlags) remarks.push(summaryOf(tally.checked, tally.moves, complaints.length));
  if (remarks.length > 0) console.error([...complaints, ...remarks].join("\n"));
  if (complaints.length > 0) process.exitCode = EXIT_FAILED_CHECK;
}

/** So that having nothing to check never looks like agreement. */
function summaryOf(checked: number, moves: number, differing: number): string {
  if (checked === 0) return "Checked nothing: found no stated scores in the paste.";
  const outcome =
    differing > 0 ? `${formatCount(differing, "case")} with a difference` : "no difference";
  return `Checked ${formatCount(checked, "stated score")} in ${formatCount(moves, "move")}: ${outcome}.`;
}

async function readCases(file: string): Promise<PastedCase[]> {
  if (file === "-" && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
    console.error(`Paste a case, then press Enter and ${end}.`);
  }
  return parseCases(await readInput(file, MAX_PASTE_SIZE));
}

function differenceIn(
  pasted: PastedCase,
  scores: readonly number[],
  stated: PastedCase["expected"],
): Difference | null {
  const index = firstDifference(scores, stated);
  if (index === undefined) return null;
  const direction = pasted.moves[index] as Direction;
  const why = explainCaseMove(pasted, gameAfter(pasted, index), direction);
  return {
    move: index + 1,
    direction,
    stated: stated[index],
    score: scores[index],
    ...why,
  };
}

/** The engine checks the values. */
function caseFromFlags({ size, food = "[]", moves }: RunOptions): PastedCase {
  if (size === undefined || moves === undefined) {
    throw new SnakelineError("a case needs both --size and --moves, as in --size 3x2 --moves RDR");
  }
  const [, width, height] =
    /^(\d+)[x×](\d+)$/i.exec(size) ?? refuse("--size", "WIDTHxHEIGHT, as in 3x2", size);
  const letters = [...moves.toUpperCase().replace(/[\s,"'[\]]/g, "")] as Direction[];
  return {
    line: 1,
    width: Number(width),
    height: Number(height),
    food: parseFood(food),
    moves: letters,
    expected: [],
  };
}

function parseFood(text: string): FoodList {
  try {
    return JSON.parse(text);
  } catch {
    return refuse("--food", "a list of [row, column] pairs, as in '[[1,2],[0,1]]'", text);
  }
}
