import type { Command } from "commander";
import { examples } from "../conventions.js";
import type { RunOptions } from "../run-cases.js";

export function define(program: Command): void {
  program
    .command("run")
    .summary("run pasted LeetCode 353 cases")
    .description(
      "Run cases of LeetCode 353, pasted in any usual form, and print each one's scores.\n" +
        "Exits with 1 if the paste expects other scores.",
    )
    .argument("[file]", "the paste; standard input if absent or -")
    .option("--size <WxH>", "instead of a paste: the board's width and height")
    .option("--food <pairs>", "with --size: [row, column] pairs (default: none)")
    .option("--moves <letters>", "with --size: U, D, L and R")
    .option("--explain", "draw small boards move by move, and say why the game ended")
    .option("--json", "print one JSON object per case")
    .addHelpText(
      "after",
      examples(
        ["snakeline run case.txt --explain", "Show a saved case move by move."],
        [
          "snakeline run --size 3x2 --food '[[1,2],[0,1]]' --moves RDRULU",
          "Print [null,0,0,1,1,2,-1].",
        ],
      ),
    )
    .action(async (file: string | undefined, options: RunOptions) => {
      const { runCases } = await import("../run-cases.js");
      await runCases(file, options);
    });
}
