import { DIRECTIONS, directionOf, headingOf } from "../engine/directions.js";
import { checkChoice, checkInteger, refuse } from "../engine/error.js";
import type { MatchSettings, Script } from "../engine/match/vocabulary.js";
import { checkRules } from "../engine/rules.js";
import type { Cell, Direction, GameOptions, Rules, TwistName } from "../engine/vocabulary.js";
import { BitReader, BitWriter } from "./bits.js";
import { checkDay, dayFromNumber, dayNumber } from "./day.js";
import { seal, unseal } from "./envelope.js";
import { MAX_NAME_LENGTH, MAX_SHARED_SIDE } from "./limits.js";
import { readFields, writeFields } from "./replay-fields.js";
import type { Versus } from "./versus.js";

const NEWEST_VERSION = 2;
/** Version 1 has a bit for each of these, in this order, and no room for more. */
const TWIST_BITS = Object.keys({
  reverse: true,
  walls: true,
  portal: true,
  poison: true,
  bonus: true,
  zen: true,
} satisfies Record<TwistName, true>) as TwistName[];
export const MAX_REPLAY_MOVES = 20_000_000;
const MAX_SPEED = 10_000;
const DEFAULT_SPEED = 8;
export const MAX_REPLAY_FOODS = 100;

/** A game that has not begun. */
export interface GameSetup {
  readonly rules: Rules;
  /** Moves a second at the start, to a hundredth. */
  readonly speed: number;
  /** Whether the game sped up with each meal. */
  readonly accelerates: boolean;
  /** The UTC date of a daily challenge, as YYYY-MM-DD. */
  readonly day?: string | undefined;
  /** The maze's name. */
  readonly name?: string | undefined;
  /** The score at which a sprint is won. */
  readonly sprint?: number | undefined;
  /** The snake moved once for each key press, and `speed` is only that of its replay. */
  readonly stepwise?: boolean | undefined;
  /** Makes it a match of several snakes. */
  readonly versus?: Versus | undefined;
  /** What bots from outside were told: each seat's name, if it has one, and the time for a move. */
  readonly bots?: { readonly names: readonly string[]; readonly timeoutMs: number } | undefined;
  /** Makes a match a single round, with these settings. */
  readonly settings?: MatchSettings | undefined;
  /** Of a single round that was read from another referee's log. */
  readonly script?: Script | undefined;
}

/** A whole game: a saved one, a best score, a shared link or a ghost. It holds no score. */
export interface Replay extends GameSetup {
  /** The letters U, D, L and R, the fatal move included. A match has each seat's in turn. */
  readonly moves: string;
  /** Whether a bot played, or a person took over from a replay. Such a game sets no record. */
  readonly assisted: boolean;
  /** What was wrong with a bot at the end, which its moves cannot show. */
  readonly reason?: string | undefined;
}

/** A replay in which whatever has a default may be left out. */
export type ReplayInput = Partial<Omit<Replay, "rules">> & { readonly rules: GameOptions };

/** The rules of a game that a replay can hold. */
export function checkReplayRules(options: GameOptions): Rules {
  if (options?.food !== undefined) refuse("a replay's food", "random", options.food);
  const rules = checkRules(options);
  checkInteger("width", rules.width, 1, MAX_SHARED_SIDE);
  checkInteger("height", rules.height, 1, MAX_SHARED_SIDE);
  for (const name of rules.twists) checkChoice("a replay's twist", name, TWIST_BITS);
  checkInteger("foodCount", rules.foodCount, 1, MAX_REPLAY_FOODS);
  return rules;
}

export function checkSpeed(speed: number, given: unknown = speed): number {
  if (!(typeof speed === "number" && speed >= 0.1 && speed <= MAX_SPEED)) {
    refuse("speed", `from 0.1 to ${MAX_SPEED} moves a second`, given);
  }
  return Math.round(speed * 100) / 100;
}

/** A short, URL-safe code. The format is in docs/replays.md. */
export function encodeReplay(replay: ReplayInput): string {
  if (typeof replay?.rules !== "object") refuse("a replay", "an object with rules", replay);
  const { moves = "", speed = DEFAULT_SPEED, day, name = "" } = replay;
  if (typeof moves !== "string" || moves.length > MAX_REPLAY_MOVES) {
    refuse("moves", `a string of at most ${MAX_REPLAY_MOVES} letters`, moves);
  }
  const writer = new BitWriter();
  const version = writeFields(writer, replay) ? 2 : 1;
  writeRules(writer, checkReplayRules(replay.rules));
  writer.number(Math.round(checkSpeed(speed) * 100));
  writer.bits(replay.accelerates ? 1 : 0, 1);
  writer.bits(replay.assisted ? 1 : 0, 1);
  writer.number(day === undefined ? 0 : dayNumber(checkDay(day)) + 1);
  writer.text("name", name, MAX_NAME_LENGTH);
  writeMoves(writer, moves);
  return seal(version, writer.finish());
}

/** Reads a code, alone or anywhere in a link or a message, even one wrapped over lines. */
export function decodeReplay(text: string): Replay {
  if (typeof text !== "string") refuse("a replay code", "text", text);
  const { version, payload } = unseal(text, NEWEST_VERSION);
  const reader = new BitReader(payload);
  const fields = version === 2 ? readFields(reader) : {};
  const rules = readRules(reader);
  const speed = checkSpeed(reader.number("speed") / 100);
  const accelerates = reader.bit() === 1;
  const assisted = reader.bit() === 1;
  const day = reader.number("day", dayNumber("9999-12-31") + 1);
  const name = reader.text("name", MAX_NAME_LENGTH);
  return {
    rules,
    moves: readMoves(reader),
    speed,
    accelerates,
    assisted,
    ...(day > 0 && { day: dayFromNumber(day - 1) }),
    ...(name && { name }),
    ...fields,
  };
}

function writeRules(writer: BitWriter, rules: Rules): void {
  const { width, height, start, startLength, seed, foodCount, foodSize, growth } = rules;
  for (const value of [
    width,
    height,
    start.x,
    start.y,
    startLength,
    seed,
    foodCount,
    foodSize,
    growth,
  ]) {
    writer.number(value);
  }
  writer.bits(rules.edges === "wrap" ? 1 : 0, 1);
  for (const name of TWIST_BITS) writer.bits(+rules.twists.includes(name), 1);
  const places = new Int32Array(rules.walls.map(({ x, y }) => y * width + x))
    .sort()
    .filter((place, index, all) => index === 0 || place !== all[index - 1]);
  writer.number(places.length);
  let previous = -1;
  for (const place of places) {
    writer.number(place - previous - 1);
    previous = place;
  }
}

function readRules(reader: BitReader): Rules {
  const width = reader.number("width", MAX_SHARED_SIDE);
  const height = reader.number("height", MAX_SHARED_SIDE);
  const options = {
    width,
    height,
    start: { x: reader.number("start"), y: reader.number("start") },
    startLength: reader.number("start length"),
    seed: reader.number("seed"),
    foodCount: reader.number("number of foods"),
    foodSize: reader.number("food size"),
    growth: reader.number("growth"),
    edges: reader.bit() === 1 ? ("wrap" as const) : ("walls" as const),
    twists: TWIST_BITS.filter(() => reader.bit() === 1),
  };
  const walls: Cell[] = [];
  for (let left = reader.number("number of walls", width * height), place = -1; left > 0; left--) {
    place += reader.number("wall") + 1;
    walls.push({ x: place % width, y: Math.floor(place / width) });
  }
  return checkReplayRules({ ...options, walls });
}

/** Runs of one direction: the turn into each (0 right, 10 left, 11 back), then its length. */
function writeMoves(writer: BitWriter, moves: string): void {
  writer.number(moves.length);
  for (let start = 0, previous = 0; start < moves.length; ) {
    const direction = moves[start] as Direction;
    const heading = headingOf(direction);
    const turn = (heading - previous) & 3;
    if (start === 0) writer.bits(heading, 2);
    else if (turn === 1) writer.bits(0, 1);
    else writer.bits(turn === 3 ? 2 : 3, 2);
    let end = start + 1;
    while (end < moves.length && moves[end] === direction) end++;
    writer.number(end - start - 1);
    previous = heading;
    start = end;
  }
}

function readMoves(reader: BitReader): string {
  const count = reader.number("number of moves", MAX_REPLAY_MOVES);
  const pieces: string[] = [];
  let runs: string[] = [];
  for (let read = 0, heading = 0; read < count; ) {
    if (read === 0) heading = reader.bits(2);
    else heading = (heading + (reader.bit() === 0 ? 1 : 3 - reader.bit())) % DIRECTIONS.length;
    const length = reader.number("run of moves", count - read - 1) + 1;
    runs.push(directionOf(heading).repeat(length));
    read += length;
    // Joined as it goes, so that millions of runs are never held at once.
    if (runs.length === 4096) {
      pieces.push(runs.join(""));
      runs = [];
    }
  }
  return [...pieces, ...runs].join("");
}
