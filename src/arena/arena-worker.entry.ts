import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import ansiEscapes from "ansi-escapes";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Bot } from "../engine/game-view.js";
import type { Rules } from "../engine/vocabulary.js";
import { loadBot } from "./load-bot.js";
import { MoveLog } from "./move-log.js";
import { describeThrown, playGame } from "./play-game.js";

/** One game for one bot. Without rules, the bot is only loaded. */
export interface Task {
  readonly bot: string;
  readonly rules: Rules | undefined;
  readonly memory: SharedArrayBuffer;
}

export interface Outcome {
  /** Why the game was lost, or the bot would not load. */
  readonly fault: string | undefined;
  readonly ms: number;
}

/** Wipes the progress bar off the line. */
const FRESH_LINE = isatty(2) ? `\r${ansiEscapes.eraseEndLine}` : "";
let isAtLineStart = true;

// A bot's output goes to standard error, clear of the results, and at once, since it may then hang.
function printNow(text: string | Uint8Array): boolean {
  let bytes = Buffer.concat([Buffer.from(isAtLineStart ? FRESH_LINE : ""), Buffer.from(text)]);
  isAtLineStart = bytes.toString("latin1", bytes.length - 1) === "\n";
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  }
  return true;
}
process.stdout.write = printNow;
process.stderr.write = printNow;

process.exit = () => {
  throw new Error("a bot cannot call process.exit");
};
// A stray timer or promise would otherwise end the worker during some other game.
process.on("uncaughtException", (error) => {
  printNow(`Outside its moves, a bot threw ${describeThrown(error)}\n`);
});

/** So that a bot that uses chance still plays the same game on the same seed. */
function seedRandom(seed: number): void {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  Math.random = () => uniformFloat64(generator);
}

const bots = new Map<string, Bot>();

export default async function perform({ bot, rules, memory }: Task): Promise<Outcome> {
  try {
    seedRandom(0);
    if (!bots.has(bot)) bots.set(bot, await loadBot(bot));
  } catch (error) {
    return { fault: describeThrown(error).replace(/^Error: /, ""), ms: 0 };
  }
  if (rules === undefined) return { fault: undefined, ms: 0 };
  seedRandom(rules.seed);
  const start = performance.now();
  const fault = playGame(bots.get(bot) as Bot, rules, new MoveLog(memory));
  return { fault, ms: performance.now() - start };
}
