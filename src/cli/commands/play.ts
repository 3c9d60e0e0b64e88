import { type Command, Option } from "commander";
import { examples } from "../conventions.js";
import { addRuleFlags } from "../game-flags.js";
import { startGame } from "../start-game.js";

const FIXED_BY_DAILY = [
  "mode",
  "size",
  "foods",
  "twists",
  "maze",
  "speed",
  "accelerate",
  "seed",
  "sprint",
];

const KEYS = `
Keys:
  Arrows, WASD, hjkl or the numeric pad steer. Space pauses, Q saves and quits.
  M opens the menu, which has sprints, scores and keys of your own.`;

export function define(program: Command): void {
  const daily = new Option("--daily [date]", "the challenge of today, or of a date (YYYY-MM-DD)");
  addRuleFlags(program.command("play").description("play in this terminal (the default)"))
    .option("--speed <moves>", "moves a second, or step for one move with each key")
    .option("--sprint <score>", "race the clock to a score, such as 25, 50 or 100")
    .option("--accelerate", "speed up with every point")
    .option("--seed <number>", "the same seed brings the same foods")
    .addOption(daily.conflicts(FIXED_BY_DAILY))
    .option("--autopilot", "watch the autopilot play; it sets no records")
    .option("--ascii", "draw with ASCII characters only")
    .addHelpText("after", KEYS)
    .addHelpText(
      "after",
      examples(
        ["snakeline", "Play at once, or resume the game that you quit."],
        ["snakeline --mode borderless --twists portal,bonus", "Wrapping edges and two twists."],
        ["snakeline --maze rooms --speed 12", "A built-in maze, played faster."],
        ["snakeline --sprint 25", "The fastest time to 25, against the ghost of your best."],
        ["snakeline --daily", "Today's challenge, the same for everyone."],
      ),
    )
    .action(startGame);
}
