import { type Command, Option } from "commander";
import { examples } from "../conventions.js";

interface Flags {
  readonly codes?: true;
  readonly json?: true;
  readonly export?: string;
  readonly import?: string;
  readonly remove?: string;
}

export function define(program: Command): void {
  const backupFlag = (name: string, help: string): Option =>
    new Option(`--${name} <file>`, help).conflicts(["json", "codes"]);
  program
    .command("scores")
    .description("list your best scores, back them up or remove them")
    .option("--codes", "print the replay code of each")
    .option("--json", "print them as JSON, with their codes")
    .addOption(backupFlag("export", "write scores and settings to a new file, or - for the screen"))
    .addOption(
      backupFlag("import", "merge in a backup, keeping the better scores").conflicts("export"),
    )
    .addOption(
      new Option(
        "--remove <number|all>",
        "remove the score with that number in the list, or all",
      ).conflicts(["json", "codes", "export", "import"]),
    )
    .addHelpText(
      "after",
      examples(
        ["snakeline scores", "The best game of each kind, newest first."],
        ["snakeline scores --export backup.json", "A file that the browser game imports too."],
        ["snakeline scores --import backup.json", "Add the scores from another machine."],
        ["snakeline scores --remove 2", "Remove the second score in the list."],
      ),
    )
    .action(async (flags: Flags) => {
      const { ScoreBook } = await import("../score-book.js");
      const book = new ScoreBook();
      if (flags.export !== undefined) book.export(flags.export);
      else if (flags.import !== undefined) await book.import(flags.import);
      else if (flags.remove !== undefined) book.remove(flags.remove);
      else console.log(flags.json ? book.json() : book.table(flags.codes ?? false));
    });
}
