import type { Pilot } from "../engine/bot.js";
import { OPPOSITE } from "../engine/directions.js";
import type { GameView } from "../engine/game.js";
import type { Replayable } from "../engine/simulation.js";
import type { Direction } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";
import { Clock } from "./clock.js";

const MOST_WAITING_TURNS = 3;
const COUNT_IN_BEATS = 3;
/** A person's fatal move waits this long for a key that saves the snake. */
const GRACE_MS = 80;

/** What someone steers with, where several people share a board: see `versus/devices.ts`. */
export type Device = string;

/**
 * A pilot that may think in another process. `isReady` is called after every step, which sets it
 * thinking, and again until it gives true. Only then is its move taken.
 */
export type LivePilot = Pilot & { isReady?(): boolean };
export type LiveBot = (game: GameView, clock: LiveClock) => LivePilot;

/** Queues a person's turn, unless it repeats or reverses the one before. */
export function queueTurn(
  turns: Direction[],
  turn: Direction,
  heading: Direction | undefined,
  takesAll = false,
): void {
  const last = turns.at(-1) ?? heading;
  const hasPlace = turn !== last && turns.length < MOST_WAITING_TURNS;
  if (OPPOSITE[turn] !== last && (hasPlace || takesAll)) turns.push(turn);
}

/** A game that is being played and recorded, with the count-in and the grace that people need. */
export abstract class LiveClock<Game extends Replayable = Replayable> extends Clock<Game> {
  /** The bot that steers in a person's place. */
  pilot: LivePilot | undefined;
  isAssisted = false;
  protected beatMs = 350;
  protected countInEndsAt = Number.NEGATIVE_INFINITY;
  protected isInGrace = false;

  /** The snake moves once for each of a person's keys, and not by the clock. */
  get isStepping(): boolean {
    return Boolean(this.setup.stepwise) && this.pilot === undefined;
  }

  /** What each person steers with, to keep with a save. */
  get devices(): readonly string[] | undefined {
    return undefined;
  }

  /** For each snake, the turn that its next move will make; before any, the way it will go. */
  abstract get nextTurns(): (Direction | undefined)[];

  /** False while a game that is ready still waits for someone else. */
  abstract steer(turn: Direction, device?: Device): boolean;

  /** Takes a seat without a turn. It answers as `steer` does. */
  join?(device: Device): boolean;

  /** Hands the snake to a bot, or back to the person. */
  abstract setBot(bot: LiveBot | undefined): void;

  /** The game so far. */
  abstract replay(): Replay;

  /** A person who resumes gets a count-in first, during which turns are taken. */
  override play(now: number, isCountedIn = this.phase === "paused"): void {
    if (isCountedIn) this.countInFrom(now);
    super.play(Math.max(now, this.countInEndsAt));
  }

  override pause(now: number): void {
    super.pause(Math.max(now, this.countInEndsAt));
  }

  override progress(now: number): number {
    return super.progress(Math.max(now, this.countInEndsAt));
  }

  override wakeAt(now: number): number | undefined {
    const beat = this.countIn(now);
    return beat > 0 ? this.countInEndsAt - (beat - 1) * this.beatMs : this.dueAt;
  }

  /** The beat of the count-in: 3, 2, 1, or 0 when there is none. */
  countIn(now: number): number {
    if (this.phase !== "playing") return 0;
    return Math.min(
      COUNT_IN_BEATS,
      Math.max(0, Math.ceil((this.countInEndsAt - now) / this.beatMs)),
    );
  }

  protected countInFrom(now: number): void {
    this.countInEndsAt = this.pilot || this.isStepping ? now : now + COUNT_IN_BEATS * this.beatMs;
  }

  /** Puts off the move that is due, for `mayMove`. */
  protected grantGrace(): false {
    this.isInGrace = true;
    this.dueAt += GRACE_MS;
    return false;
  }
}
