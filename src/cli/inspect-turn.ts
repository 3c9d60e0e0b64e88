import { BotProcess } from "../arena/bot-process.js";
import { type Entrant, entrantsOf } from "../arena/entrant.js";
import type { Advice } from "../arena/tasks/advise.js";
import { DIRECTIONS } from "../engine/directions.js";
import { plainText, refuse, SnakelineError } from "../engine/error.js";
import type { GameView } from "../engine/game.js";
import type { MatchView } from "../engine/match/match.js";
import { movesAt, type Series } from "../engine/match/series.js";
import type { Solo } from "../engine/solo.js";
import type { Direction } from "../engine/vocabulary.js";
import { MOVE_WORDS } from "../formats/battlesnake/protocol.js";
import type { Log } from "../formats/battlesnake/read-log.js";
import { RequestWriter } from "../formats/battlesnake/write-request.js";
import type { MatchSetup } from "../formats/match-setup.js";
import type { Replay } from "../formats/replay.js";
import { parseInteger } from "../play/options.js";
import { type Recording, record } from "../play/playback.js";
import { firstRound } from "../play/versus/setup.js";
import { namesOf } from "../play/versus/words.js";
import { type BotFlags, entryTermsOf } from "./bot-flags.js";
import { EXIT_FAILED_CHECK } from "./conventions.js";
import { runJob } from "./run-job.js";
import { formatRows } from "./verdict.js";

export interface TurnFlags extends BotFlags {
  readonly turn?: string;
  readonly seat?: string;
  readonly request?: true;
  readonly ask?: string;
  readonly json?: true;
}

/** One seat's turn in a saved game. */
interface Moment {
  readonly seat: number;
  readonly position: number;
  /** Its moves that are not fatal in themselves. */
  readonly safe: readonly Direction[];
  /** Unless a bot gave none, or a log does not say. */
  readonly played: Direction | undefined;
  request(): string;
}

/** Prints the request that a seat was sent, or what a bot now answers to it. */
export async function inspectTurn(
  replay: Replay,
  log: Log | undefined,
  flags: TurnFlags,
): Promise<void> {
  const moment = momentIn(replay, log, flags);
  if (flags.ask === undefined) {
    console.log(moment.request());
    return;
  }
  const { timeoutMs } = entryTermsOf(flags);
  const [given] = entrantsOf([flags.ask], { timeoutMs }) as [Entrant];
  const ownTimeout = given.kind === "server" && timeoutMs === undefined && replay.bots?.timeoutMs;
  const bot = ownTimeout ? { ...given, timeoutMs: Math.min(ownTimeout, 2 ** 30) } : given;
  const { move, shout, ms, fault } = await ask(bot, replay, moment);
  const { position: turn, seat, safe, played } = moment;
  const word = (direction: Direction | undefined): string | null =>
    direction ? MOVE_WORDS[direction] : null;
  const answer = fault ? undefined : move;
  if (fault) process.exitCode = EXIT_FAILED_CHECK;
  const data = {
    turn,
    seat,
    move: word(answer),
    shout,
    ms: ms === undefined ? null : Math.round(ms * 1000) / 1000,
    fault: fault ?? null,
    played: word(played),
    safe: safe.map(word),
  };
  const rows = [
    ["Turn", turn],
    ...(answer
      ? [
          [
            "Answer",
            `${data.move}, in ${ms?.toFixed(1)} ms${safe.includes(answer) ? "" : ", which is fatal"}`,
          ],
        ]
      : []),
    ...(shout ? [["Shout", plainText(shout)]] : []),
    ["Played", data.played ?? "not recorded"],
    ["Safe", data.safe.join(", ") || "none"],
  ];
  console.log(
    flags.json ? JSON.stringify(data) : formatRows(rows, fault ? [`${bot.name} ${fault}`] : []),
  );
}

async function ask(
  bot: Entrant,
  replay: Replay,
  { seat, position, request }: Moment,
): Promise<Partial<Omit<Advice, "fault">> & { fault: string | undefined }> {
  const process = new BotProcess();
  try {
    await process.check(bot, replay.versus !== undefined);
    const task = { name: "advise", bot, seat, gameId: 0, replay, position } as const;
    const { stop, result } = await process.run({
      ...task,
      request: bot.kind === "server" ? request() : "",
    });
    return { ...result, fault: stop ?? result?.fault?.reason };
  } finally {
    process.close();
  }
}

function momentIn(replay: Replay, log: Log | undefined, flags: TurnFlags): Moment {
  const { versus } = replay;
  const recording = runJob("Playing", record(replay, versus && firstRound(replay as MatchSetup)));
  const names = versus
    ? namesOf(versus.seats, false, replay.bots?.names)
    : [replay.bots?.names[0] ?? "0"];
  const seat = seatNamed(flags.seat, replay, names);
  const last = lastTurnOf(recording, seat);
  const position = flags.turn === undefined ? last : parseInteger("turn", flags.turn, 0, last);
  const game = recording.at(position);
  if (game.view.snakes[seat]?.status !== "playing")
    throw new SnakelineError(`${names[seat]} had no move to make on turn ${position}`);
  const view: GameView | MatchView = versus ? (game as Series).view.match : (game as Solo).view;
  const isGuess =
    replay.script && position === last && recording.at(last + 1).view.snakes[seat]?.loss;
  const isRecorded = position < recording.length && !isGuess;
  return {
    seat,
    position,
    safe: DIRECTIONS.filter((move) =>
      "turn" in view ? view.canMove(seat, move) : view.canMove(move),
    ),
    played: isRecorded ? movesAt(replay.moves, names.length, position)[seat] : undefined,
    request: () =>
      log?.requestFor(position, seat) ??
      new RequestWriter(view, replay, (game as Partial<Series>).round).requestFor(seat),
  };
}

/** Without a name, it is the only seat, or the only one that a bot from outside has. */
function seatNamed(text: string | undefined, { versus }: Replay, names: readonly string[]): number {
  const fits = (name: string, seat: number): boolean =>
    text === undefined
      ? versus === undefined || versus.seats[seat] === "bot"
      : name.toLowerCase() === text.toLowerCase().replace(/^https?:\/\/|\/$/g, "");
  const numbered = names.findIndex((_, seat) => `${seat}` === text);
  const seats =
    numbered >= 0
      ? [numbered]
      : [...names.keys()].filter((seat) => fits(names[seat] as string, seat));
  if (seats.length === 1) return seats[0] as number;
  const choices = `one of ${names.map((name, seat) => `${seat} (${name})`).join(", ")}`;
  if (text === undefined) throw new SnakelineError(`add --seat, with ${choices}`);
  return refuse("seat", choices, text);
}

/** The last position in which a seat had a move to make. A bot that hung made none there. */
function lastTurnOf({ at, length }: Recording, seat: number): number {
  const { status, loss } = at(length).view.snakes[seat] ?? {};
  if (status === "playing") return length;
  const turnsWithout = loss && "turn" in loss ? at(length).view.moves - loss.turn : 0;
  return Math.max(0, length - 1 - turnsWithout);
}
