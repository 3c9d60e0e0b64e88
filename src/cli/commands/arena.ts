import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import type { Contest, GameResult } from "../../arena/contest.js";
import { plainText, refuse, SnakelineError } from "../../engine/error.js";
import { encodeReplay, type GameSetup } from "../../formats/replay.js";
import { type OptionTexts, parseInteger } from "../../play/options.js";
import { setupOf } from "../../play/setup.js";
import { examples } from "../conventions.js";
import { addRuleFlags, readFlags } from "../game-flags.js";
import { reasonOf } from "../read-input.js";

interface Flags extends OptionTexts {
  readonly games: string;
  readonly workers?: string;
  readonly timeout: string;
  readonly save?: string;
  readonly json?: boolean;
}

const MAX_GAMES = 1_000_000;
const MAX_WORKERS = 256;
const EXIT_INTERRUPTED = 130;

export function define(program: Command): void {
  const command = program
    .command("arena")
    .description("measure bots on the same seeds")
    .argument(
      "[bots...]",
      "autopilot (the default), cycle, greedy, or a module that exports a bot",
    );
  addRuleFlags(command)
    .option("--games <count>", "games for each bot", "100")
    .option("--seed <number>", "the first game's seed; the others count up from it", "1")
    .option("--workers <count>", "games played at once (default: one for each core)")
    .option("--timeout <seconds>", "a bot that takes longer over one move loses", "5")
    .option("--save <folder>", "keep the replays of lost games")
    .option("--json", "print every game, as JSON")
    .addHelpText(
      "after",
      examples(
        ["snakeline arena autopilot cycle greedy --size 10x10", "compare the built-in bots"],
        ["snakeline arena my-bot.mjs --save lost", "measure your bot, and keep the games it loses"],
      ),
    )
    .action(measure);
}

async function measure(names: string[], flags: Flags): Promise<void> {
  const setup = setupOf(await readFlags(flags), 1);
  const contest = contestFrom(names, flags, setup);
  const save = flags.save === undefined ? undefined : replaySaver(flags.save, setup, contest.bots);
  const [{ runContest }, { formatLosses, formatTable, standingOf }, { MultiBar }] =
    await Promise.all([
      import("../../arena/contest.js"),
      import("../../arena/standings.js"),
      import("cli-progress"),
    ]);

  const { bots, rules, games } = contest;
  // A SingleBar would end by moving the cursor back over whatever the bots have printed.
  const progress = new MultiBar({
    format: "{bar} {value}/{total} games, {eta_formatted} left",
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 100,
  });
  const bar = progress.create(games * bots.length, 0);
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const results = await runContest(contest, {
    signal: interrupt.signal,
    onResult(result, letters) {
      bar.increment();
      if (!result.won) save?.(result, letters());
    },
  }).finally(() => progress.stop());

  const interrupted = interrupt.signal.aborted;
  if (interrupted) {
    console.error(`Stopped after ${results.length} of ${games * bots.length} games.`);
    process.exitCode = EXIT_INTERRUPTED;
  }
  const standings = bots.map((bot) => standingOf(bot, results));
  if (flags.json) {
    console.log(JSON.stringify({ rules, interrupted, bots: standings, games: results }));
    return;
  }
  const losses = bots.flatMap((bot) => formatLosses(bot, results));
  console.log(`${rules.width}x${rules.height}, seeds ${rules.seed} to ${rules.seed + games - 1}\n`);
  console.log(formatTable(standings));
  if (losses.length > 0) console.log(`\n${losses.join("\n")}`);
}

function contestFrom(names: string[], flags: Flags, { rules }: GameSetup): Contest {
  const games = parseInteger("games", flags.games, 1, MAX_GAMES);
  const lastFirstSeed = Number.MAX_SAFE_INTEGER - games + 1;
  if (rules.seed > lastFirstSeed)
    refuse("seed", `at most ${lastFirstSeed} for ${games} games`, rules.seed);
  const seconds = Number(flags.timeout);
  if (!(seconds >= 0.1)) refuse("timeout", "at least 0.1 seconds", flags.timeout);
  const workers =
    flags.workers === undefined
      ? availableParallelism()
      : parseInteger("workers", flags.workers, 1, MAX_WORKERS);
  const bots = names.length > 0 ? [...new Set(names)] : ["autopilot"];
  return { bots, rules, games, workers, timeoutMs: seconds * 1000 };
}

/** Makes the folder now, so that a bad one is found before the games are played. */
function replaySaver(
  folder: string,
  setup: GameSetup,
  bots: readonly string[],
): (result: GameResult, moves?: string) => void {
  const write = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      throw new SnakelineError(`cannot save to ${plainText(folder)}: ${reasonOf(error)}`);
    }
  };
  write(() => mkdirSync(folder, { recursive: true }));
  return ({ bot, seed }, moves) => {
    if (moves === undefined) {
      console.error(`The game of ${plainText(bot)} on seed ${seed} is too long for a replay.`);
      return;
    }
    const code = encodeReplay({ ...setup, rules: { ...setup.rules, seed }, moves, assisted: true });
    const isShared = bots.some((other) => other !== bot && stemOf(other) === stemOf(bot));
    const name = `${stemOf(bot)}${isShared ? `.${bots.indexOf(bot) + 1}` : ""}-${seed}`;
    write(() => writeFileSync(join(folder, `${name}.txt`), `${code}\n`));
  };
}

const stemOf = (bot: string): string => (bot.match(/[\p{L}\p{N}_]+/gu) ?? []).join("-");
