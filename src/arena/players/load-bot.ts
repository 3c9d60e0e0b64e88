import { statSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { autopilot } from "../../bots/autopilot/index.js";
import { cycle } from "../../bots/cycle.js";
import { greedy } from "../../bots/greedy.js";
import { LEVELS, type Level, rival } from "../../bots/rival/index.js";
import type { Bot } from "../../engine/bot.js";
import { quote } from "../../engine/error.js";
import { type Entrant, SOLO_BOTS } from "../entrant.js";

/** Nothing that a user's bot returns is taken on trust. */
export type LoadedBot = (view: never, seat: number) => unknown;

const BUILT_IN: Readonly<Record<(typeof SOLO_BOTS)[number], Bot>> = { autopilot, cycle, greedy };
const modules = new Map<string, LoadedBot>();

/** So that a bot that uses chance still plays the same game on the same seed. */
export function seedRandom(seed: number): void {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  Math.random = () => uniformFloat64(generator);
}

/** A built-in bot, or the default export of the module at a path. */
export async function loadBot(entrant: Entrant, isMatch: boolean): Promise<LoadedBot> {
  const { kind, source, effort = 1 } = entrant;
  if (kind === "rival" && isMatch) return rival(source as Level, { effort });
  if (kind === "rival") throw new Error("it plays only in matches, such as under --rules standard");
  if (kind === "solo" && !isMatch) return BUILT_IN[source as keyof typeof BUILT_IN];
  if (kind === "solo") throw new Error(`it plays only alone; a match takes ${LEVELS.join(", ")}`);
  const bot = modules.get(source) ?? (await importBot(source, isMatch ? LEVELS : SOLO_BOTS));
  modules.set(source, bot);
  return bot;
}

async function importBot(path: string, builtIn: readonly string[]): Promise<LoadedBot> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`it is neither a file nor one of ${builtIn.join(", ")}`);
  if (!/\.[cm]?[jt]sx?$|^[^.]*$/.test(basename(path)))
    throw new Error("it is not JavaScript: start it as a server, and give its URL");
  // Each worker imports at a different point in the run.
  const { random } = Math;
  seedRandom(0);
  try {
    const { default: bot } = await import(pathToFileURL(path).href);
    if (typeof bot === "function") return bot;
    throw new Error(`its default export must be a function, not ${quote(bot)}`);
  } catch (error) {
    // Node keeps the place of a module's syntax error to itself.
    if (error instanceof SyntaxError) error.message += '; "node --check" on the file shows where';
    throw error;
  } finally {
    Math.random = random;
  }
}
