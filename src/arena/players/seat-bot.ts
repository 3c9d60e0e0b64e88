import type { GameView } from "../../engine/game.js";
import type { MatchView } from "../../engine/match/match.js";
import { RequestWriter } from "../../formats/battlesnake/write-request.js";
import type { GameSetup } from "../../formats/replay.js";
import type { Entrant } from "../entrant.js";
import type { Progress } from "../progress.js";
import { ModulePlayer } from "./module-player.js";
import type { Player } from "./player.js";
import { ServerPlayer } from "./server-player.js";

/** A bot of either kind, started on a game in which it is the only one that this thread asks. */
export async function seatBot(
  bot: Entrant,
  view: GameView | MatchView,
  seat: number,
  setup: GameSetup,
  progress: Progress,
  { round, request }: { round?: number; request?: string | undefined } = {},
): Promise<Player> {
  let writer: RequestWriter | undefined;
  const write = (): string => {
    writer ??= new RequestWriter(view, setup, round);
    writer.update();
    return writer.requestFor(seat);
  };
  const player =
    bot.kind === "server"
      ? new ServerPlayer(bot, request === undefined ? write : () => request, progress)
      : new ModulePlayer(bot, view, seat, progress);
  await player.start();
  return player;
}
