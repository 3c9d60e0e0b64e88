import type { Command } from "commander";
import { RULE_SETS } from "../../engine/match/vocabulary.js";
import { examples } from "../conventions.js";
import { addRuleFlags } from "../game-flags.js";

const BOTS = `
Bots:
  A module that exports a bot, or the URL of a Battlesnake server; NAME=BOT names one.
  Built in are autopilot (the default), cycle and greedy; in a match, easy, normal and hard.`;

export function define(program: Command): void {
  const command = program
    .command("arena")
    .description("measure bots against each other, or each alone on the same seeds")
    .argument("[bots...]")
    .option("--rules <name>", `put the bots on one board: ${RULE_SETS.join(", ")}`);
  addRuleFlags(command)
    .option("--games <count>", "games for each bot", "100")
    .option("--seed <number>", "the first game's seed; the others count up from it", "1")
    .option(
      "--workers <count>",
      "games played at once (default: one for each core, or 1 with a URL)",
    )
    .option("--timeout <seconds>", "for one move (default: 5, or 0.5 for a URL)")
    .option("--effort <number>", "multiplies how much hard thinks in a match (default: 1)")
    .option("--food-chance <percent>", "of one more food on each turn of a match (default: 15)")
    .option("--minimum-food <count>", "kept on a match's board (default: 1)")
    .option("--hazard-damage <health>", "for each turn in a hazard (default: 14)")
    .option("--shrink-every <turns>", "under royale (default: 25)")
    .option("--save <folder>", "keep lost games: in a match, those that your first bot did not win")
    .option("--save-all", "with --save, keep every game")
    .option("--jsonl", "with --save, keep each match as an official log too")
    .option("--json", "print every game, as JSON")
    .addHelpText("after", BOTS)
    .addHelpText(
      "after",
      examples(
        [
          "snakeline arena --rules standard localhost:8000 hard --save lost",
          "duel, and keep the games that your server loses",
        ],
        [
          "snakeline arena --rules royale new=new.mjs old=old.mjs easy easy",
          "is the new one better?",
        ],
        [
          "snakeline arena autopilot cycle greedy --size 10x10",
          "compare the built-in bots, each alone",
        ],
      ),
    )
    .action(async (bots, flags) => (await import("../run-arena.js")).runArena(bots, flags));
}
