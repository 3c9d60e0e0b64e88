import { refuse, SnakelineError } from "../engine/error.js";
import type { FoodList } from "../engine/snake-game.js";
import type { Direction } from "../engine/vocabulary.js";
import { MAX_PASTE_SIZE } from "../formats/limits.js";
import { formatScores, type PastedCase } from "../leetcode/case.js";
import { type Explanation, explainCaseMove } from "../leetcode/explain.js";
import { firstDifference, gameAfter, scoresOf } from "../leetcode/play.js";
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
  readonly stated: number | undefined;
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
  for (const pasted of cases) {
    const scores = scoresOf(pasted);
    const difference = differenceIn(pasted, scores);
    if (options.json) {
      const { line, width, height, food } = pasted;
      const moves = pasted.moves.join("");
      const explanation = options.explain ? narrate(pasted) : undefined;
      results.push(
        JSON.stringify({ line, width, height, food, moves, scores, difference, explanation }),
      );
    } else {
      if (options.explain) results.push(narrate(pasted).join("\n"));
      results.push(formatScores(scores));
    }
    if (difference === null) continue;
    const { move, direction, stated, score, event, rule } = difference;
    complaints.push(
      `The case on line ${pasted.line} differs at move ${move} (${direction}): ` +
        `the paste says ${stated}, but it returns ${score}, because ${event}.\n${rule}`,
    );
  }
  console.log(results.join("\n"));
  if (complaints.length === 0) return;
  console.error(complaints.join("\n"));
  process.exitCode = EXIT_FAILED_CHECK;
}

async function readCases(file: string): Promise<PastedCase[]> {
  if (file === "-" && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
    console.error(`Paste a case, then press Enter and ${end}.`);
  }
  return parseCases(await readInput(file, MAX_PASTE_SIZE));
}

function differenceIn(pasted: PastedCase, scores: readonly number[]): Difference | null {
  const index = firstDifference(scores, pasted.expected);
  if (index === undefined) return null;
  const direction = pasted.moves[index] as Direction;
  const why = explainCaseMove(pasted, gameAfter(pasted, index), direction);
  return {
    move: index + 1,
    direction,
    stated: pasted.expected[index],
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
