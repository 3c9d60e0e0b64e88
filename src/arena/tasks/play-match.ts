import { Match } from "../../engine/match/match.js";
import { joinMoves } from "../../engine/match/series.js";
import { FULL_HEALTH, type MatchLoss } from "../../engine/match/vocabulary.js";
import type { Direction } from "../../engine/vocabulary.js";
import { LogWriter } from "../../formats/battlesnake/write-log.js";
import { RequestWriter, type SeatNotes } from "../../formats/battlesnake/write-request.js";
import { type MatchSetup, matchOptionsOf } from "../../formats/match-setup.js";
import type { Entrant } from "../entrant.js";
import { type Answers, countFault, type Fault } from "../players/answers.js";
import { seedRandom } from "../players/load-bot.js";
import { ModulePlayer } from "../players/module-player.js";
import type { Player } from "../players/player.js";
import { Server } from "../players/server.js";
import { ServerPlayer } from "../players/server-player.js";
import type { Progress } from "../progress.js";

/** A module that hung or crashed in an earlier try at a game. From that turn on, it is not asked. */
export interface Silence extends Fault {
  readonly turn: number;
}

export interface MatchTask {
  readonly setup: MatchSetup;
  /** By seat, as are the silences. */
  readonly bots: readonly Entrant[];
  readonly silences: readonly (Silence | undefined)[];
  readonly keeps: "nothing" | "moves" | "log";
}

export interface SeatOutcome {
  readonly loss: MatchLoss | undefined;
  readonly length: number;
  /** What was wrong with its last answer. */
  readonly fault: string | undefined;
  readonly answers: Answers;
}

export interface MatchOutcome {
  readonly turns: number;
  readonly winner: number | undefined;
  readonly seats: readonly SeatOutcome[];
  /** As a replay holds them. */
  readonly moves: string;
  readonly log: string | undefined;
}

/** Plays one round between bots. */
export async function playMatch(task: MatchTask, progress: Progress): Promise<MatchOutcome> {
  const { setup, bots, silences, keeps } = task;
  const match = new Match(matchOptionsOf(setup));
  const view = match.view();
  const isWritten = keeps === "log" || bots.some(({ kind }) => kind === "server");
  const requests = isWritten ? new RequestWriter(view, setup) : undefined;
  const log = requests && keeps === "log" ? new LogWriter(view, requests) : undefined;
  const players = bots.map(
    (bot, seat): Player =>
      bot.kind === "server"
        ? new ServerPlayer(bot, () => requests?.requestFor(seat) as string, progress)
        : new ModulePlayer(bot, view, seat, progress),
  );
  const isSilent = (seat: number): boolean => match.turn >= (silences[seat]?.turn ?? Infinity);
  const isAsked = (seat: number): boolean =>
    !isSilent(seat) && view.snakes[seat]?.status === "playing";
  const { local, remote } = orderOfAsking(bots);
  const withServers = (act: (player: Player, seat: number) => unknown): Promise<unknown> =>
    Promise.all(
      remote.map(async (seats) => {
        for (const seat of seats) await act(players[seat] as Player, seat);
      }),
    );
  const publish = (): void => {
    for (const [seat, notes] of requests?.seats.entries() ?? []) {
      const { ms, shout } = players[seat] as Player;
      notes.latency = Math.floor(ms);
      notes.shout = shout;
    }
    requests?.update();
    log?.addTurn();
  };

  await withServers(async (_, seat) => {
    const looks = await Server.at((bots[seat] as Entrant).source).looks();
    (requests?.seats[seat] as SeatNotes).customizations = looks;
  });
  publish();
  seedRandom(setup.rules.seed);
  for (const seat of local) if (isAsked(seat)) await players[seat]?.start();
  await withServers((player) => player.start());

  const steps: Direction[][] = [];
  // A snake that must eat has filled the board by then. Only settings that lift that get there.
  const lastTurn = FULL_HEALTH * match.width * match.height;
  while (match.status === "playing" && match.turn < lastTurn) {
    const { turn } = match;
    progress.noteTurn(turn);
    for (const seat of local) {
      const asking = isAsked(seat) && players[seat]?.ask(turn);
      if (asking) await asking;
    }
    if (remote.length > 0) await withServers((player, seat) => isAsked(seat) && player.ask(turn));
    const moves = players.map(({ move }) => move);
    match.step(moves);
    if (keeps !== "nothing") steps.push(moves);
    if (requests) publish();
  }
  await withServers((player) => player.end());

  const seats = view.snakes.map(({ loss, length }, seat): SeatOutcome => {
    const [{ answers, fault }, silence] = [players[seat] as Player, silences[seat]];
    if (silence) countFault(answers, silence, silence.turn);
    return { loss, length, answers, fault: (silence ?? fault)?.reason };
  });
  const { turn: turns, winner } = match;
  return { turns, winner, seats, moves: joinMoves(steps), log: log?.finish() };
}

/**
 * So that we make nobody late, the bots of this thread go before any server's clock starts, and a
 * URL with several seats is asked for one after another. Different URLs are asked at once.
 */
function orderOfAsking(bots: readonly Entrant[]): { local: number[]; remote: number[][] } {
  const local: number[] = [];
  const byUrl = new Map<string, number[]>();
  for (const [seat, { kind, source }] of bots.entries()) {
    if (kind === "server") byUrl.set(source, [...(byUrl.get(source) ?? []), seat]);
    else local.push(seat);
  }
  return { local, remote: [...byUrl.values()] };
}
