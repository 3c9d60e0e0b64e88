import { checkDay } from "../formats/day.js";
import { type Activity, activityWith } from "../play/activity.js";
import type { OptionTexts } from "../play/options.js";
import type { Guests } from "../terminal/guests.js";
import { readFlags } from "./game-flags.js";

export interface PlayFlags extends OptionTexts {
  readonly daily?: string | true;
  readonly autopilot?: true;
  readonly ascii?: true;
}

export async function startGame(flags: PlayFlags, guests?: Guests): Promise<void> {
  const { daily, autopilot, ascii, ...texts } = flags;
  let activity: Activity | undefined;
  if (daily) activity = { kind: "daily", day: daily === true ? undefined : checkDay(daily) };
  else if (Object.keys(texts).length > 0) activity = activityWith(await readFlags(texts));
  const bot = autopilot && (await import("../bots/autopilot/index.js")).autopilot;
  await guests?.check(activity?.kind === "versus");
  const { runInTerminal } = await import("../terminal/app.js");
  const advice =
    'Use "snakeline web" to play in a browser, or "snakeline run" to run moves from text.';
  await runInTerminal({ activity, bot, guests, isAscii: ascii ?? false, advice });
}
