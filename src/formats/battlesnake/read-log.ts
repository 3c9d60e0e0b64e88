import { quote, SnakelineError } from "../../engine/error.js";
import { joinMoves } from "../../engine/match/series.js";
import type { Placement } from "../../engine/match/vocabulary.js";
import type { Direction } from "../../engine/vocabulary.js";
import { MAX_LOG_TEXT, MAX_PLACEMENTS } from "../limits.js";
import type { MatchSetup } from "../match-setup.js";
import { checkReplayRules, type Replay } from "../replay.js";
import { parseObject } from "../text.js";
import { changesBetween, Follower } from "./follower.js";
import { chanceFault, resultFault } from "./log-faults.js";
import { type Request, readRequest } from "./read-request.js";

const SPEED = 8;

/** A game that was read from a log, and checked against the rules. */
export interface Log {
  /** It stops before the fault, if there is one. */
  readonly replay: Replay & MatchSetup;
  /** The first thing that breaks the rules, with its line. */
  readonly fault: string | undefined;
  /** A turn's own line, with a living seat's snake as `you`. */
  requestFor(turn: number, seat: number): string;
}

interface Line {
  readonly number: number;
  readonly text: string;
  readonly data: Readonly<Record<string, unknown>>;
  /** Of the whole log, up to here. */
  readonly share: number;
}

/** Yields the share that it has read. It refuses a file that is cut off, or is no log. */
export function* readLog(text: string): Generator<number, Log, undefined> {
  if (text.length > MAX_LOG_TEXT)
    throw new SnakelineError(`a log is at most ${MAX_LOG_TEXT / 1e6} MB`);
  let game: LoggedGame | undefined;
  let [last, result]: (Line | undefined)[] = [];
  for (const line of linesOf(text)) {
    const { data } = line;
    if (result) refuseAt(line, "comes after the game's result: keep one game to a file");
    if (game && "winnerId" in data) result = line;
    else if (game && "ruleset" in data) refuseAt(line, "starts a game before the last has ended");
    else if (last || !("ruleset" in data)) game = readTurn(line, game);
    last = line;
    yield line.share;
  }
  if (game === undefined || result === undefined) {
    const what = game ? `turn ${game.turns.length - 1}, with no result` : "no turn";
    throw new SnakelineError(
      `the log is cut off: it ends on line ${last?.number ?? 1}, after ${what}`,
    );
  }
  return game.finish(result);
}

function* linesOf(whole: string): Generator<Line> {
  const end = whole.trimEnd().length;
  const lineEnd = /\r\n?|\n|$/g;
  for (let [start, number] = [0, 1]; start < end; number++) {
    lineEnd.test(whole);
    const stop = lineEnd.lastIndex;
    const text = whole.slice(start, stop).trim();
    start = stop;
    if (text === "") continue;
    const data = parseObject(text);
    const isCut = start >= end && text.startsWith("{");
    if (data === undefined)
      refuseAt(
        { number },
        isCut ? "is cut off, or is not JSON" : `is not one whole JSON object: ${quote(text)}`,
      );
    yield { number, text, data, share: start / whole.length };
  }
}

function readTurn(line: Line, game: LoggedGame | undefined): LoggedGame {
  try {
    const request = readRequest(line.data);
    if (game === undefined) return new LoggedGame(request, line.text);
    game.add(request, line);
    return game;
  } catch (error) {
    if (!(error instanceof SnakelineError)) throw error;
    return refuseAt(line, `is no turn of a Battlesnake game that we can play: ${error.message}`);
  }
}

function refuseAt({ number }: Pick<Line, "number">, complaint: string): never {
  throw new SnakelineError(`line ${number} of the log ${complaint}`);
}

/** The turns so far. After a fault they are only counted. */
class LoggedGame {
  readonly turns: string[];
  private readonly follower: Follower;
  private readonly steps: (readonly Direction[])[] = [];
  private readonly placements: Placement[];
  private fault: string | undefined;

  constructor(
    private readonly first: Request,
    text: string,
  ) {
    if (first.turn !== 0) throw new SnakelineError(`it starts at turn ${first.turn}, and not at 0`);
    if (first.map === "solo_maze")
      throw new SnakelineError("the map solo_maze moves its snake about");
    if (first.ruleset === "solo" && first.snakes.length > 1)
      throw new SnakelineError("its solo rules would play on with one of several snakes left");
    this.follower = new Follower(first);
    this.turns = [text];
    this.placements = [
      ...changesBetween([], first.foods, 0, "food"),
      ...changesBetween([], first.hazards, 0, "hazard"),
    ];
  }

  add(request: Request, { number, text }: Line): void {
    const { follower, placements } = this;
    this.turns.push(text);
    if (this.fault) return;
    const turn = follower.follow(request);
    const fault = typeof turn === "string" ? turn : chanceFault(follower, turn, this.first.map);
    if (fault) this.fault = `line ${number}, turn ${request.turn}: ${fault}`;
    if (fault || typeof turn === "string") return;
    this.steps.push(turn.moves);
    for (const placement of turn.placements) placements.push(placement);
    if (placements.length > MAX_PLACEMENTS)
      throw new SnakelineError(`food and hazards have changed over ${MAX_PLACEMENTS} times`);
  }

  finish(result: Line): Log {
    const { first, follower, placements, turns } = this;
    const { width, height, edges, snakes, settings, timeoutMs } = first;
    const wrongResult = resultFault(follower, result.data);
    const start = { x: width >> 1, y: height >> 1 };
    return {
      replay: {
        rules: checkReplayRules({ width, height, edges, start, startLength: 3 }),
        speed: SPEED,
        accelerates: false,
        assisted: true,
        versus: { rules: first.rules, seats: snakes.map(() => "bot"), wins: 1 },
        bots: { names: snakes.map(({ name }) => name), timeoutMs },
        settings,
        script: { snakes: snakes.map(({ health, cells }) => ({ health, cells })), placements },
        moves: joinMoves(this.steps),
      },
      fault: this.fault ?? (wrongResult && `line ${result.number}: ${wrongResult}`),
      requestFor(turn, seat) {
        const request = JSON.parse(turns[turn] as string);
        const you = request.board.snakes.find(({ id }: { id: string }) => id === snakes[seat]?.id);
        return JSON.stringify({ ...request, you });
      },
    };
  }
}

/** A log that breaks the rules cannot be shown, since the screens draw what the rules give. */
export function replayOf({ replay, fault }: Log): Replay {
  if (fault) throw new SnakelineError(`the log breaks the rules on ${fault}`);
  return replay;
}
