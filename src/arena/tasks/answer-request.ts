import { rival } from "../../bots/rival/index.js";
import { type Level, MAX_EFFORT } from "../../bots/rival/levels.js";
import type { Direction } from "../../engine/vocabulary.js";
import { Follower } from "../../formats/battlesnake/follower.js";
import type { Request } from "../../formats/battlesnake/read-request.js";
import type { Entrant } from "../entrant.js";
import { ModulePlayer } from "../players/module-player.js";
import type { Progress } from "../progress.js";

/** A referee may never say that a game is over. */
const MOST_GAMES = 256;

/** One request that `serve` was sent. It has been found to hold a position, unless it is an end. */
export interface RequestTask {
  readonly bot: Entrant;
  readonly action: "start" | "move" | "end";
  readonly request: Request;
  /** By `Date.now()`. An answer is of no use after that. */
  readonly deadline: number;
  /** For a rival. */
  readonly thinkMs: number;
}

/** By game and snake, with the one that was asked last at the end. */
const games = new Map<string, { follower: Follower; player: ModulePlayer }>();

/** A move, or what was wrong with the bot's. */
export async function answerRequest(
  { bot, action, request, deadline, thinkMs }: RequestTask,
  progress: Progress,
): Promise<{ move?: Direction; fault?: string | undefined }> {
  const key = JSON.stringify([request.gameId, request.you.id]);
  let game = games.get(key);
  games.delete(key);
  if (action === "end") return {};
  if (bot.kind === "rival") {
    progress.waitFor(0, Number.POSITIVE_INFINITY);
    const stopAt = Math.min(deadline, Date.now() + thinkMs);
    const options = { effort: bot.effort ?? MAX_EFFORT, hasTime: () => Date.now() < stopAt };
    const follower = new Follower(request);
    const next = rival(bot.source as Level, options)(
      follower.match,
      follower.seatOf(request.you.id),
    );
    return action === "move" ? { move: next() } : {};
  }

  // A bot's view stays live for as long as each request follows from the last.
  if (action === "start" || !game?.follower.reaches(request)) {
    const follower = new Follower(request);
    const player = new ModulePlayer(bot, follower.match, follower.seatOf(request.you.id), progress);
    await player.start();
    game = { follower, player };
  }
  games.set(key, game);
  if (games.size > MOST_GAMES) games.delete(games.keys().next().value as string);
  if (action === "start" || Date.now() > deadline) return {};
  const { player } = game;
  await player.ask(request.turn);
  return player.fault ? { fault: player.fault.reason } : { move: player.move };
}
