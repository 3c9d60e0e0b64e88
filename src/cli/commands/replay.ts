import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { SnakelineError } from "../../engine/error.js";
import { MAX_CODE_TEXT } from "../../formats/envelope.js";
import { decodeReplay } from "../../formats/replay.js";
import { EXIT_FAILED_CHECK, examples } from "../conventions.js";
import { readInput } from "../read-input.js";

interface Flags {
  readonly verify?: true;
  readonly json?: true;
  readonly race?: true;
  readonly ascii?: true;
}

const KEYS = `
Keys:
  Space pauses, Left and Right step, + and - change the speed, 0 to 9 jump,
  G races it, T takes over from here, Q quits.`;

export function define(program: Command): void {
  program
    .command("replay")
    .description("watch or race a replay, or verify its score")
    .argument("<replay...>", "a code, a link, a file that holds one, or - for standard input")
    .addOption(
      new Option("--race", "play the same foods beside its ghost").conflicts(["verify", "json"]),
    )
    .option("--verify", "play it out unseen, and print its rules, score and ending")
    .option("--json", "as --verify, in JSON")
    .option("--ascii", "draw with ASCII characters only")
    .addHelpText("after", KEYS)
    .addHelpText(
      "after",
      examples(
        ["snakeline replay game.txt", "Watch the replay in a file."],
        ["snakeline replay game.txt --race", "Try to beat it, without seeing it first."],
        ["snakeline replay game.txt --verify", "Work out its score from its moves."],
        ["snakeline replay - --json < game.txt", "The same, from standard input to JSON."],
      ),
    )
    .action(run);
}

/** A code that was pasted with spaces in it arrives as several words. */
async function run(words: string[], { verify, json, race, ascii }: Flags): Promise<void> {
  const source = words.join(" ");
  const isCode = /snk\d+-|:\/\//i.test(source) && !existsSync(source);
  if (words.length > 1 && words.every((word) => existsSync(word))) {
    throw new SnakelineError(`name one replay at a time, not ${words.length} files`);
  }
  const replay = decodeReplay(isCode ? source : await readInput(source, MAX_CODE_TEXT));
  if (replay.versus && (verify || json)) {
    const { formatMatchVerdict, verifyMatch } = await import("../match-verdict.js");
    const verdict = verifyMatch(replay);
    console.log(json ? JSON.stringify(verdict) : formatMatchVerdict(verdict));
    if (verdict.faults.length > 0) process.exitCode = EXIT_FAILED_CHECK;
  } else if (verify || json) {
    const { formatVerdict, verifyReplay } = await import("../verdict.js");
    const verdict = verifyReplay(replay);
    console.log(json ? JSON.stringify(verdict) : formatVerdict(verdict));
    if (verdict.faults.length > 0) process.exitCode = EXIT_FAILED_CHECK;
  } else {
    const { runInTerminal } = await import("../../terminal/app.js");
    const advice = 'Add --verify to print the result, or watch it in "snakeline web".';
    await runInTerminal({
      activity: { kind: race ? "race" : "watch", replay },
      isAscii: ascii ?? false,
      advice,
    });
  }
}
