import type { Command } from "commander";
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
    .usage("[options] FILE | [options] --command COMMAND | [options] -- COMMAND...")
    .argument("[solution...]", "a .py, .java, .cpp, .js or .ts file that defines SnakeGame")
    .option("--command <command>", "instead of a file: a program that speaks the line protocol")
    .option("--strict", "also fail on the rulings that the problem leaves open")
    .option("--seed <n>", "play other generated games")
    .option("--time-limit <seconds>", "for each small game, and for the largest together", "3")
    .option("--json", "print the verdict as JSON")
    .option("--starter <language>", "print a file to start from: py, java, cpp, js or ts")
    .addHelpText(
      "after",
      examples(
        ["snakeline judge --starter py > snake.py", "Start a solution."],
        ["snakeline judge snake.py", "Check it."],
        [
          'snakeline judge --command "go run main.go"',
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
