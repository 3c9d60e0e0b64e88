import { type Command, Option } from "commander";
import { examples } from "../conventions.js";

const KEYS = `
Keys:
  Space pauses, Left and Right step, + and - change the speed, 0 to 9 jump,
  G races it, T takes over from here, Q quits.`;

export function define(program: Command): void {
  program
    .command("replay")
    .description("watch, race or verify a replay, or look into a turn of it")
    .argument(
      "<replay...>",
      "a code, a link, a file of one, a Battlesnake log, or - for standard input",
    )
    .addOption(
      new Option("--race", "play the same foods beside its ghost").conflicts([
        "verify",
        "json",
        "turn",
        "request",
        "ask",
      ]),
    )
    .option("--verify", "play it out unseen, and print its rules, score and ending")
    .option("--json", "as --verify, in JSON")
    .addOption(
      new Option(
        "--turn <number>",
        "the turn to stop at, or to ask about (default: the seat's last)",
      ).conflicts("verify"),
    )
    .option("--seat <name|number>", "whose turn that is; seats count from 0")
    .addOption(
      new Option("--request", "print the request that the seat was sent").conflicts([
        "verify",
        "ask",
      ]),
    )
    .addOption(new Option("--ask <bot>", "ask a bot for its move there").conflicts("verify"))
    .option("--timeout <seconds>", "for that move (default: 5, or the game's own for a URL)")
    .option("--ascii", "draw with ASCII characters only")
    .addHelpText("after", KEYS)
    .addHelpText(
      "after",
      examples(
        ["snakeline replay game.txt", "Watch the replay in a file."],
        ["snakeline replay game.txt --race", "Try to beat it, without seeing it first."],
        ["snakeline replay game.txt --verify", "Work out its score from its moves."],
        ["snakeline replay - --json < game.txt", "The same, from standard input to JSON."],
        [
          "snakeline replay game.jsonl --seat mine --turn 41 --request",
          "Print a position, to keep as a test.",
        ],
        [
          "snakeline replay game.jsonl --seat mine --ask localhost:8000",
          "What would it do now, in its last turn?",
        ],
      ),
    )
    .action(async (words, flags) => (await import("../open-replay.js")).openReplay(words, flags));
}
