import { type Command, Option } from "commander";
import { LEVELS } from "../../bots/rival/levels.js";
import { RULE_SETS } from "../../engine/match/vocabulary.js";
import { DEFAULT_VERSUS } from "../../formats/versus.js";
import { isOwnBot } from "../bot-flags.js";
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
  "versus",
  "rules",
];

const KEYS = `
Keys:
  Arrows, WASD, hjkl or the numeric pad steer. Space pauses, Q saves and quits.
  M opens the menu, which has sprints, scores and keys of your own.
  In a match, each person takes the arrows, WASD, IJKL or the numeric pad.`;

export function define(program: Command): void {
  const daily = new Option("--daily [date]", "the challenge of today, or of a date (YYYY-MM-DD)");
  addRuleFlags(program.command("play").description("play in this terminal (the default)"))
    .option("--speed <moves>", "moves a second, or step for one move with each key")
    .option("--sprint <score>", "race the clock to a score, such as 25, 50 or 100")
    .addOption(
      new Option(
        "--versus [seats]",
        `a match: 2 to 8 of you, ${LEVELS.join(", ")} or your bot's URL or module, with commas between`,
      ).preset(DEFAULT_VERSUS.seats.join()),
    )
    .option("--rules <name>", `of a match: ${RULE_SETS.join(", ")}`)
    .option("--accelerate", "speed up with every point")
    .option("--seed <number>", "the same seed brings the same foods")
    .addOption(daily.conflicts(FIXED_BY_DAILY))
    .option("--autopilot", "watch the autopilot play; it sets no records")
    .addOption(
      new Option("--bot <bot>", "watch your bot play, with its route: a module or a URL").conflicts(
        ["autopilot", "versus", "rules"],
      ),
    )
    .option("--timeout <seconds>", "for each move of your bot (default: 5, or 0.5 for a URL)")
    .option("--ascii", "draw with ASCII characters only")
    .addHelpText("after", KEYS)
    .addHelpText(
      "after",
      examples(
        ["snakeline", "Play at once, or resume the game that you quit."],
        ["snakeline --mode borderless --twists portal,bonus", "Wrapping edges and two twists."],
        ["snakeline --maze rooms --speed 12", "A built-in maze, played faster."],
        ["snakeline --sprint 25", "The fastest time to 25, against the ghost of your best."],
        ["snakeline --versus you,you,hard", "Two people and a rival, first to three."],
        ["snakeline --versus you,localhost:8000 --rules standard", "Play against your own bot."],
        ["snakeline --daily", "Today's challenge, the same for everyone."],
      ),
    )
    .action(async (flags) => {
      const hasBots = (flags.bot ?? flags.timeout) !== undefined || isOwnBot(flags.versus ?? "");
      await (hasBots ? (await import("../start-with-bots.js")).startWithBots : startGame)(flags);
    });
}
