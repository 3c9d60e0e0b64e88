import type { Replayable, Step } from "../engine/simulation.js";
import type { Direction } from "../engine/vocabulary.js";
import type { GameSetup } from "../formats/replay.js";

export type Phase = "ready" | "playing" | "paused" | "over";
export type ClockEvent = "start" | "pause" | "resume" | "move" | "end";

/** A tick later than this was a stall, and the lost time is not made up. */
const STALL_MS = 50;
const SPEED_UP_PER_POINT = 0.02;
const MOST_SPEED_UP = 2.5;
export const LEAST_RATE = 1 / 8;
export const MOST_RATE = 1024;

/** Steps a simulation at its speed. Times are milliseconds on any steady clock. */
export abstract class Clock<Game extends Replayable> {
  phase: Phase = "ready";
  /** Each snake's latest move; none after a jump. */
  steps: readonly Step[] = [];
  /** Multiplies the game's own speed, for watching a bot or a replay. */
  rate = 1;
  listener: ((event: ClockEvent) => void) | undefined;
  protected dueAt = Number.NEGATIVE_INFINITY;
  protected movedAt = Number.NEGATIVE_INFINITY;
  private pausedAt = 0;

  constructor(
    readonly setup: GameSetup,
    public game: Game,
  ) {}

  get view(): Game["view"] {
    return this.game.view;
  }

  get position(): number {
    return this.game.position;
  }

  /** Moves a second, now. */
  get speed(): number {
    const { speed, accelerates } = this.setup;
    const lead = accelerates ? Math.max(...this.view.snakes.map(({ score }) => score)) : 0;
    return speed * Math.min(1 + SPEED_UP_PER_POINT * lead, MOST_SPEED_UP) * this.rate;
  }

  setRate(rate: number, now: number): void {
    this.rate = Math.max(LEAST_RATE, Math.min(rate, MOST_RATE));
    this.dueAt = Math.min(this.dueAt, now + 1000 / this.speed);
  }

  /** How far the picture is through the latest move, from 0 to 1. */
  progress(now: number): number {
    const elapsed = (this.phase === "paused" ? this.pausedAt : now) - this.movedAt;
    return Math.max(0, Math.min(1, (elapsed * this.speed) / 1000));
  }

  /** When a screen that draws only changes must next call `tick`; never, if it waits for a key. */
  wakeAt(_now: number): number | undefined {
    return this.dueAt;
  }

  /** Starts or resumes. */
  play(now: number): void {
    if (this.phase !== "ready" && this.phase !== "paused") return;
    const isStart = this.phase === "ready";
    this.dueAt = Math.max(now, this.dueAt + now - this.pausedAt);
    this.movedAt += now - this.pausedAt;
    this.enter("playing", isStart ? "start" : "resume");
  }

  pause(now: number): void {
    if (this.phase !== "playing") return;
    this.pausedAt = now;
    this.enter("paused", "pause");
  }

  /** Makes the moves that are due, or as many as `hasTime` allows. */
  tick(now: number, hasTime: () => boolean = () => true): void {
    while (this.phase === "playing" && now >= this.dueAt) {
      if (now - this.dueAt > STALL_MS) this.dueAt = now;
      if (!this.mayMove()) return;
      this.advance();
      if (!hasTime()) this.dueAt = Math.max(this.dueAt, now + 1);
    }
  }

  /** Asked when a move is due, which it may put off. */
  protected mayMove(): boolean {
    return true;
  }

  /** Each snake's next move. */
  protected abstract choose(): Direction[];

  protected abstract isFinished(): boolean;

  /** Sees each move before the listener does. */
  protected afterSteps?(moves: readonly Direction[]): void;

  protected advance(): void {
    const moves = this.choose();
    this.steps = this.game.step(moves);
    this.movedAt = this.dueAt;
    this.dueAt += 1000 / this.speed;
    this.afterSteps?.(moves);
    this.listener?.("move");
    if (this.isFinished() && this.phase !== "over") this.enter("over", "end");
  }

  /** Shows another position, at rest, with the next move due at once. */
  protected jumpTo(game: Game): void {
    this.game = game;
    this.steps = [];
    this.movedAt = this.dueAt = Number.NEGATIVE_INFINITY;
  }

  private enter(phase: Phase, event: ClockEvent): void {
    this.phase = phase;
    this.listener?.(event);
  }
}
