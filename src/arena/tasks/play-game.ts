import type { Pilot } from "../../engine/bot.js";
import { headingOf } from "../../engine/directions.js";
import { Game } from "../../engine/game.js";
import type { Heading } from "../../engine/spot.js";
import type { Direction } from "../../engine/vocabulary.js";
import { describeEnding } from "../../formats/phrases.js";
import type { GameSetup } from "../../formats/replay.js";
import type { Entrant } from "../entrant.js";
import type { Answers } from "../players/answers.js";
import { loadBot, seedRandom } from "../players/load-bot.js";
import { isPromise, notAMove, notAPilot, threw } from "../players/module-player.js";
import { seatBot } from "../players/seat-bot.js";
import { type Progress, SPARE_MS } from "../progress.js";

/** A snake that gets no longer in this many moves for each cell of the board is going in circles. */
const PATIENCE = 10;
const LEAST_PATIENCE = 1_000;

export interface GameTask {
  readonly bot: Entrant;
  readonly setup: GameSetup;
  readonly keepsMoves: boolean;
}

export interface GameOutcome {
  /** How the snake crashed, if it did. */
  readonly crash: string | undefined;
  /** What was wrong with the bot at the end. */
  readonly fault: string | undefined;
  /** Of a server. A module's are not timed, which would cost more than many a move does. */
  readonly answers: Answers | undefined;
  readonly ms: number;
}

/** Plays one bot's game, into `progress`. */
export async function playGame({ bot, setup }: GameTask, progress: Progress): Promise<GameOutcome> {
  const game = new Game(setup.rules);
  const server = bot.kind === "server" ? await seatBot(bot, game, 0, setup, progress) : undefined;
  let start = performance.now();
  let fault: string | undefined;
  try {
    if (server) {
      const next = async (): Promise<Direction> => {
        await server.ask(game.moves);
        return server.move;
      };
      fault = (await play(game, next, progress)) ?? (game.loss && server.fault?.reason);
      await server.end();
    } else {
      progress.waitFor(0, bot.timeoutMs + SPARE_MS);
      const setUp = await loadBot(bot, false);
      seedRandom(setup.rules.seed);
      progress.waitFor(0, bot.timeoutMs);
      start = performance.now();
      const next = await setUp(game.view() as never, 0);
      fault =
        typeof next === "function" ? await play(game, next as Pilot, progress) : notAPilot(next);
    }
  } catch (error) {
    fault = threw(error);
  }
  const crash = game.loss && describeEnding(game).toLowerCase();
  return { crash, fault, answers: server?.answers, ms: performance.now() - start };
}

/** Gives the fault that stopped the game early, if one did. */
async function play(
  game: Game,
  next: Pilot<unknown>,
  progress: Progress,
): Promise<string | undefined> {
  const patience = Math.max(LEAST_PATIENCE, PATIENCE * game.width * game.height);
  for (let move = 0, longest = 1, grewOn = 0; game.status === "playing"; move++) {
    if (move - grewOn > patience) return `went in circles: no growth in ${patience} moves`;
    let answer = next();
    if (typeof answer !== "string" && isPromise(answer)) answer = await answer;
    const heading = headingOrNone(answer as Direction);
    if (heading < 0) return notAMove(answer);
    game.move(answer as Direction);
    const { score, length } = game;
    progress.note(move, heading, score, length);
    if (length <= longest) continue;
    longest = length;
    grewOn = move;
  }
  return undefined;
}

function headingOrNone(answer: Direction): Heading {
  try {
    return headingOf(answer);
  } catch {
    return -1;
  }
}
