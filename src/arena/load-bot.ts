import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { autopilot } from "../bots/autopilot/index.js";
import { quote } from "../engine/error.js";
import type { Bot } from "../engine/game-view.js";
import { cycle } from "./bots/cycle.js";
import { greedy } from "./bots/greedy.js";

const BUILT_IN: Readonly<Record<string, Bot>> = { autopilot, cycle, greedy };

/** A built-in bot by its name, or the default export of the module at a path. */
export async function loadBot(name: string): Promise<Bot> {
  if (Object.hasOwn(BUILT_IN, name)) return BUILT_IN[name] as Bot;
  if (!statSync(name, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`it is neither a file nor one of ${Object.keys(BUILT_IN).join(", ")}`);
  }
  const { default: bot } = await import(pathToFileURL(name).href).catch((error: unknown) => {
    // Node keeps the place of a module's syntax error to itself.
    if (error instanceof SyntaxError) error.message += '; "node --check" on the file shows where';
    throw error;
  });
  if (typeof bot === "function") return bot;
  throw new Error(`its default export must be a function, not ${quote(bot)}`);
}
