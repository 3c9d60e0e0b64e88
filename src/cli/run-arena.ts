import ansiEscapes from "ansi-escapes";
import { MultiBar } from "cli-progress";
import { type Contest, runContest } from "../arena/contest.js";
import { focusOf, matchContest } from "../arena/match-contest.js";
import { AnswerTimes } from "../arena/report/answer-times.js";
import { matchReport } from "../arena/report/match-report.js";
import { soloReport } from "../arena/report/solo-report.js";
import type { Report } from "../arena/report/text.js";
import { Saver } from "../arena/saver.js";
import { soloContest, type Terms } from "../arena/solo-contest.js";
import type { MatchSetup } from "../formats/match-setup.js";
import { formatCount } from "../formats/phrases.js";
import { type ArenaFlags, readPlan } from "./arena-flags.js";

const EXIT_INTERRUPTED = 130;
/** The official command line counts in milliseconds, so a time-out this long is likely a slip. */
const ODD_TIMEOUT_MS = 50_000;

/** Over the progress bar, which is then drawn again below. */
const warn = (text: string): void =>
  console.error(process.stderr.isTTY ? `\r${ansiEscapes.eraseEndLine}${text}` : text);

export async function runArena(texts: string[], flags: ArenaFlags): Promise<void> {
  const { bots, setup, games, workers } = await readPlan(texts, flags);
  if (bots.some(({ kind, timeoutMs }) => kind === "server" && timeoutMs >= ODD_TIMEOUT_MS))
    warn(`--timeout is in seconds, so each move may take ${flags.timeout} of them.`);
  const saver =
    flags.save === undefined
      ? undefined
      : new Saver(flags.save, bots, Boolean(flags.saveAll), Boolean(flags.jsonl));
  const times = new AnswerTimes((bot, reason) => warn(`${bot} ${reason}. The run goes on.`));
  const terms: Terms = { bots, setup, games, times, saver };

  async function run<Result>(
    contest: Contest<Result>,
    report: (results: Result[]) => Report,
  ): Promise<void> {
    const [results, interrupted] = await runWithProgress(contest, workers);
    const { data, text } = report(results);
    console.log(flags.json ? JSON.stringify({ ...data, interrupted, games: results }) : text());
  }
  if (setup.versus === undefined) {
    await run(soloContest(terms), (results) => soloReport(terms, results));
    return;
  }
  const matchTerms = { ...terms, setup: setup as MatchSetup };
  await run(matchContest(matchTerms), (results) => matchReport(matchTerms, results));
  if (saver === undefined) return;
  const which = saver.keepsAll ? "" : ` that ${focusOf(bots).name} did not win`;
  const example = saver.first ? `, such as ${saver.first}` : "";
  console.error(`\nSaved ${formatCount(saver.count, "game")}${which}${example}.`);
}

/** The results, and whether Ctrl-C cut them short. */
async function runWithProgress<Result>(
  contest: Contest<Result>,
  workers: number,
): Promise<[Result[], boolean]> {
  // A SingleBar would end by moving the cursor back over whatever the bots have printed.
  const progress = new MultiBar({
    format: "{bar} {value}/{total} games, {eta_formatted} left",
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 100,
  });
  const bar = progress.create(contest.total, 0);
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const results = await runContest(contest, workers, interrupt.signal, () =>
    bar.increment(),
  ).finally(() => progress.stop());
  const { aborted } = interrupt.signal;
  if (aborted) {
    console.error(`Stopped after ${results.length} of ${contest.total} games.`);
    process.exitCode = EXIT_INTERRUPTED;
  }
  return [results, aborted];
}
