import { type Command, Option } from "commander";
import { dayAt } from "../../formats/day.js";
import type { Choices } from "../../play/choices.js";
import { examples } from "../conventions.js";
import { addRuleFlags, readChoices } from "../game-flags.js";

interface Flags extends Choices {
  readonly daily?: string | true;
  readonly autopilot?: true;
  readonly ascii?: true;
}

const FIXED_BY_DAILY = ["mode", "size", "foods", "twists", "maze", "speed", "accelerate", "seed"];

const KEYS = `
Keys:
  Arrows, WASD or hjkl steer. Space pauses, M opens the menu, Q saves and quits.`;

export function define(program: Command): void {
  const daily = new Option("--daily [date]", "the challenge of today, or of a date (YYYY-MM-DD)");
  addRuleFlags(program.command("play").description("play in this terminal (the default)"))
    .option("--speed <moves>", "moves a second")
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
        ["snakeline --daily", "Today's challenge, the same for everyone."],
      ),
    )
    .action(play);
}

async function play({ daily, autopilot, ascii, ...choices }: Flags): Promise<void> {
  const day = daily === true ? dayAt(Date.now()) : daily;
  const hasOrder = day !== undefined || Object.keys(choices).length > 0;
  const order = hasOrder ? { ...(await readChoices(choices)), day } : undefined;
  const bot = autopilot && (await import("../../autopilot/index.js")).autopilot;
  const { Sitting } = await import("../../terminal/sitting.js");
  new Sitting({ isAscii: ascii ?? false, bot }).play(order);
}
