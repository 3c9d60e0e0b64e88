// Judges a solution as the command does, and then times it against a deque.
import { SnakelineError } from "../../../engine/error.js";
import { failureOf } from "../../../leetcode/judge/failure.js";
import { lapGame } from "../../../leetcode/judge/generate.js";
import { DEFAULT_SEED, judge } from "../../../leetcode/judge/judge.js";
import { formatRequest } from "../../../leetcode/judge/protocol.js";
import { reportOf } from "../../../leetcode/judge/report.js";
import { Solution } from "../../../leetcode/judge/solution.js";
import type { JudgeNews, JudgeRequest, Speed } from "./messages.js";
import { NotLoadedError, Runtime } from "./runtime.js";

/** Less than the command allows, so that even a time-out is told within 3 s. */
const LIMIT_SECONDS = 2;
const SHRINK_SECONDS = 1.5;
/** The problem's longest snake, and one that shows whether a move's cost grows with it. */
const TIMED_LENGTHS = [50, 500];
const TIMED_MOVES = 5_000;

const tell = (news: JudgeNews): void => postMessage(news);
const [python, scripts] = [new Runtime(true), new Runtime(false)];

/** A solution may rely on the problem's limits, so only a game that it gets right is timed. */
async function speedsOf(solution: Solution, runtime: Runtime): Promise<Speed[]> {
  const speeds: Speed[] = [];
  for (const length of TIMED_LENGTHS) {
    const game = lapGame(length, length, TIMED_MOVES);
    const [reply] = await solution.play([game], "each");
    if (!reply || failureOf(game, reply)) break;
    const times = await runtime.time(formatRequest(game).trim(), LIMIT_SECONDS * 1000);
    if (!times) break;
    const scale = 1e6 / TIMED_MOVES;
    speeds.push({ length, own: times.own * scale, deque: times.deque * scale });
    solution.stop();
  }
  return speeds;
}

async function obey({ file, source }: JudgeRequest): Promise<void> {
  const runtime = file.endsWith(".py") ? python : scripts;
  if (source === undefined) return runtime.prepare();
  const solution = new Solution(runtime.runnerFor(file, source), LIMIT_SECONDS, globalThis);
  try {
    const judgement = await judge(solution, { seed: DEFAULT_SEED, shrinkSeconds: SHRINK_SECONDS });
    const report = reportOf(judgement, false, "");
    tell({ kind: "verdict", report });
    if (!report.failure) tell({ kind: "speeds", speeds: await speedsOf(solution, runtime) });
  } finally {
    solution.stop();
  }
}

addEventListener("message", ({ data }: MessageEvent<JudgeRequest>) => {
  obey(data).catch((error: unknown) => {
    if (error instanceof SnakelineError) tell({ kind: "refusal", message: error.message });
    else if (!(error instanceof NotLoadedError)) reportError(error);
    else if (data.source !== undefined) tell({ kind: "refusal", message: "" });
  });
});
