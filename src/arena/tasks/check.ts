import type { Entrant } from "../entrant.js";
import { loadBot } from "../players/load-bot.js";
import { Server } from "../players/server.js";
import { describeThrown } from "../players/thrown.js";
import { type Progress, SPARE_MS } from "../progress.js";

/** Why a bot cannot play, if it cannot. */
export async function check(
  { bot, isMatch }: { readonly bot: Entrant; readonly isMatch: boolean },
  progress: Progress,
): Promise<string | undefined> {
  progress.waitFor(0, bot.timeoutMs + SPARE_MS);
  if (bot.kind === "server") return Server.at(bot.source).check();
  try {
    await loadBot(bot, isMatch);
    return undefined;
  } catch (error) {
    return describeThrown(error).replace(/^(Snakeline)?Error: /, "");
  }
}
