import type { Command } from "commander";
import type { BotFlags } from "../bot-flags.js";
import { DEFAULT_HOST, examples } from "../conventions.js";

const DEFAULT_PORT = "3540";

export function define(program: Command): void {
  program
    .command("serve")
    .description("offer a bot as a Battlesnake server, and print its address")
    .argument("<bot>", "easy, normal, hard, or a module that exports a bot for matches")
    .option("--port <number>", "the port; if it is busy, a free one is used", DEFAULT_PORT)
    .option(
      "--host <address>",
      "listen on this address; 0.0.0.0 lets others reach it",
      DEFAULT_HOST,
    )
    .option("--effort <number>", "the most that hard thinks (default: 60% of each time-out)")
    .addHelpText(
      "after",
      examples(
        ["snakeline serve hard", "an opponent for any referee"],
        ["snakeline serve my-bot.mjs --port 8000", "your own bot"],
      ),
    )
    .action(async (bot: string, flags: BotFlags & { port: string; host: string }) => {
      await (await import("../serve-bot.js")).serveBot(bot, flags);
    });
}
