import { parseArgsStringToArgv } from "string-argv";
import { checkChoice, refuse, SnakelineError } from "../engine/error.js";
import { LANGUAGES, languageOf } from "../judge/languages.js";
import { type Program, runnerFor } from "../judge/runner.js";
import { DEFAULT_SEED, judge } from "../leetcode/judge/judge.js";
import { reportOf } from "../leetcode/judge/report.js";
import { Solution } from "../leetcode/judge/solution.js";
import { parseInteger } from "../play/options.js";
import { DEFAULT_SITE, EXIT_FAILED_CHECK } from "./conventions.js";
import { formatReport } from "./judge-text.js";
import { readInput } from "./read-input.js";

const SHRINK_SECONDS = 5;
const MAX_SOLUTION_SIZE = 10_000_000;

export interface JudgeOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
  readonly seed?: string;
  readonly timeLimit: string;
  readonly starter?: string;
  readonly command?: string;
}

export async function judgeSolution(
  words: string[],
  isCommand: boolean,
  options: JudgeOptions,
): Promise<void> {
  if (options.starter !== undefined) {
    const names = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];
    process.stdout.write(LANGUAGES[checkChoice("--starter", options.starter, names)].starter);
    return;
  }
  const seed = parseInteger(
    "--seed",
    options.seed ?? String(DEFAULT_SEED),
    0,
    Number.MAX_SAFE_INTEGER,
  );
  const seconds = Number(options.timeLimit);
  if (!(seconds > 0 && seconds <= 3600))
    refuse("--time-limit", "seconds, above 0 and at most 3600", options.timeLimit);
  const program = await programOf(words, isCommand, options.command);
  const solution = new Solution(runnerFor(program), seconds, globalThis);
  const judgement = await judge(solution, { seed, shrinkSeconds: SHRINK_SECONDS }).finally(() =>
    solution.stop(),
  );
  const report = reportOf(judgement, options.strict === true, DEFAULT_SITE);
  console.log(options.json ? JSON.stringify(report) : formatReport(report));
  if (report.verdict === "time-out" && (isCommand || options.command !== undefined))
    console.error("An adapter of your own must flush after each @scores line.");
  if (report.verdict !== "accepted") process.exitCode = EXIT_FAILED_CHECK;
}

async function programOf(words: string[], isCommand: boolean, line?: string): Promise<Program> {
  const [first, ...args] = line === undefined ? words : parseArgsStringToArgv(line);
  const hasExtra = line === undefined ? args.length > 0 && !isCommand : words.length > 0;
  if (!first || hasExtra) {
    throw new SnakelineError(
      'name one file, as in "snakeline judge snake.py", or a command, as in --command "go run main.go"',
    );
  }
  if (isCommand || line !== undefined) return { command: first, args };
  const { prepare } = languageOf(first);
  return prepare({ path: first, source: await readInput(first, MAX_SOLUTION_SIZE) });
}
