import { Game, type GameView } from "../../engine/game.js";
import type { MatchView } from "../../engine/match/match.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";
import { type MatchSetup, seriesOf } from "../../formats/match-setup.js";
import type { Replay } from "../../formats/replay.js";
import type { Entrant } from "../entrant.js";
import type { Fault } from "../players/answers.js";
import { seedRandom } from "../players/load-bot.js";
import type { Player } from "../players/player.js";
import { seatBot } from "../players/seat-bot.js";
import type { Progress } from "../progress.js";

/** Asks a bot for its move in a game that is played elsewhere. */
export interface AdviceTask {
  readonly bot: Entrant;
  readonly seat: number;
  /** While this is the same, so is the game, and the bot goes on with what it remembers. */
  readonly gameId: number;
  readonly replay: Replay;
  /** The steps of it that have been played. */
  readonly position: number;
  /** For a question that stands alone: a server is sent this, and then told that it is over. */
  readonly request?: string | undefined;
}

export interface Advice {
  readonly move: Direction;
  readonly fault: Fault | undefined;
  readonly shout: string;
  readonly ms: number;
  readonly route: readonly Cell[];
}

/** A copy of the game, to show to the bot. */
interface Copy {
  readonly gameId: number;
  /** Plays on to a position, and gives the round that it is in. */
  reach(moves: string, position: number): { view: GameView | MatchView; round: number };
  seated?: { readonly player: Player; readonly view: GameView | MatchView } | undefined;
}

const copies = new Map<number, Copy>();

/** Once the game or its round is over, the bot is told so, and there is no advice. */
export async function advise(task: AdviceTask, progress: Progress): Promise<Advice | undefined> {
  const { bot, seat, gameId, replay, position, request } = task;
  let copy = copies.get(seat);
  if (copy?.gameId !== gameId) {
    await copy?.seated?.player.end();
    copy = { gameId, reach: replay.versus ? matchCopy(replay as MatchSetup) : soloCopy(replay) };
    copies.set(seat, copy);
  }
  const { view, round } = copy.reach(replay.moves, position);
  const isOver = view.status !== "playing";
  if (isOver || copy.seated?.view !== view) {
    await copy.seated?.player.end();
    copy.seated = undefined;
  }
  if (isOver) return undefined;

  const [turn, snake] = "turn" in view ? [view.turn, view.snakes[seat]] : [view.moves, view];
  if (copy.seated === undefined) {
    seedRandom(replay.rules.seed);
    const player = await seatBot(bot, view, seat, replay, progress, { round, request });
    if (turn > 0 && snake) player.move = snake.direction;
    copy.seated = { player, view };
  }
  const { player } = copy.seated;
  await player.ask(turn);
  const route = player.route();
  const { move, fault, shout, ms } = player;
  if (request !== undefined) await player.end();
  return { move, fault, shout, ms, route };
}

function soloCopy({ rules }: Replay): Copy["reach"] {
  const game = new Game(rules);
  const view = game.view();
  let played = 0;
  return (moves, position) => {
    while (played < position) game.move(moves[played++] as Direction);
    return { view, round: 1 };
  };
}

function matchCopy(setup: MatchSetup): Copy["reach"] {
  const series = seriesOf(setup);
  return (moves, position) => {
    series.skip(moves, position);
    return { view: series.view.match, round: series.round };
  };
}
