import { type Command, Option } from "commander";
import { examples } from "../conventions.js";
import type { JudgeOptions } from "../judge-solution.js";

export function define(program: Command): void {
  program
    .command("judge")
    .summary("check your solution to LeetCode 353")
    .description(
      "Check a solution to LeetCode 353, and show a small game that it gets wrong.\n" +
        "This runs your file with your rights: judge only code that you trust.",
    )
    .usage("[options] FILE | [options] -- COMMAND...")
    .argument("[solution...]", "a .ts, .js or .py file that defines SnakeGame, or -- and a command")
    .option("--strict", "also fail on the rulings that the problem leaves open")
    .option("--seed <n>", "which generated games to play", "353")
    .option("--time-limit <seconds>", "for each small game, and for the largest together", "3")
    .option("--json", "print the verdict as JSON")
    .addOption(
      new Option("--starter <language>", "print a file to start from").choices([
        "ts",
        "py",
        "java",
      ]),
    )
    .addHelpText(
      "after",
      examples(
        ["snakeline judge --starter py > snake.py", "Start a solution."],
        ["snakeline judge snake.py", "Check it."],
        [
          "snakeline judge -- java Adapter",
          "Check a program that speaks the judge's line protocol.",
        ],
      ),
    )
    .action(async (words: string[], options: JudgeOptions) => {
      const { judgeSolution } = await import("../judge-solution.js");
      // Commander drops the "--".
      await judgeSolution(words, process.argv.at(-words.length - 1) === "--", options);
    });
}
