import java from "../../starters/Adapter.java?raw";
import py from "../../starters/snake_game.py?raw";
import ts from "../../starters/snake-game.ts?raw";
import { refuse, SnakelineError } from "../engine/error.js";
import { programFor } from "../judge/adapters.js";
import type { Program } from "../judge/child.js";
import { judge } from "../judge/judge.js";
import { reportOf } from "../judge/report.js";
import { Solution } from "../judge/solution.js";
import { parseInteger } from "../play/options.js";
import { DEFAULT_SITE, EXIT_FAILED_CHECK } from "./conventions.js";
import { formatReport } from "./judge-text.js";
import { readInput } from "./read-input.js";

const STARTERS = { ts, py, java };
const MAX_SOLUTION_SIZE = 10_000_000;

export interface JudgeOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
  readonly seed: string;
  readonly timeLimit: string;
  readonly starter?: keyof typeof STARTERS;
}

export async function judgeSolution(
  words: string[],
  isCommand: boolean,
  options: JudgeOptions,
): Promise<void> {
  if (options.starter !== undefined) {
    process.stdout.write(STARTERS[options.starter]);
    return;
  }
  const seed = parseInteger("--seed", options.seed, 0, Number.MAX_SAFE_INTEGER);
  const seconds = Number(options.timeLimit);
  if (!(seconds > 0 && seconds <= 3600))
    refuse("--time-limit", "seconds, above 0 and at most 3600", options.timeLimit);
  const solution = new Solution(await programOf(words, isCommand), seconds);
  const judgement = await judge(solution, seed).finally(() => solution.stop());
  const report = reportOf(judgement, options.strict === true, DEFAULT_SITE);
  console.log(options.json ? JSON.stringify(report) : formatReport(report));
  if (report.verdict !== "accepted") process.exitCode = EXIT_FAILED_CHECK;
}

async function programOf([first, ...args]: string[], isCommand: boolean): Promise<Program> {
  if (!first || (args.length > 0 && !isCommand)) {
    throw new SnakelineError(
      'name one file, as in "snakeline judge snake.py", or a command after "--"',
    );
  }
  if (isCommand) return { command: first, args };
  const program = programFor(first);
  // Only to refuse what is not a text file.
  await readInput(first, MAX_SOLUTION_SIZE);
  return program;
}
