import { beside, sameCell } from "../engine/directions.js";
import type { Game } from "../engine/game.js";
import type { GameView } from "../engine/game-view.js";
import type { Cell, Direction, Food, MoveResult } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";

export type RunState = "ready" | "playing" | "paused" | "over";
export type RunEvent = "start" | "pause" | "resume" | "move" | "end";

/** What a view needs to know of the latest move, beyond the position that it led to. */
export interface Step {
  readonly direction: Direction;
  readonly result: MoveResult;
  readonly fromHead: Cell;
  readonly fromTail: Cell;
  readonly eaten: Food | undefined;
  readonly points: number;
  /** Head and tail swapped. */
  readonly isReversed: boolean;
}

/** A tick later than this was a stall, and the lost time is not made up. */
const STALL_MS = 50;
const SPEED_UP_PER_POINT = 0.02;
const MOST_SPEED_UP = 2.5;

/** A game on a clock. Times are milliseconds on any steady clock, handed in by the screen. */
export abstract class Runner {
  state: RunState = "ready";
  step: Step | undefined;
  /** Multiplies the game's own speed, for watching a bot or a replay. */
  rate = 1;
  /** When the next move is due; while paused, it means nothing. */
  dueAt = 0;
  listener: ((event: RunEvent) => void) | undefined;
  readonly setup: Replay;
  private engine: Game;
  private view: GameView;
  private movedAt = Number.NEGATIVE_INFINITY;
  private pausedAt = 0;

  constructor(setup: Replay, game: Game) {
    this.setup = setup;
    this.engine = game;
    this.view = game.view();
  }

  get game(): GameView {
    return this.view;
  }

  /** Moves a second, now. */
  get speed(): number {
    const { speed, accelerates } = this.setup;
    const speedUp = accelerates ? 1 + SPEED_UP_PER_POINT * this.view.score : 1;
    return speed * Math.min(speedUp, MOST_SPEED_UP) * this.rate;
  }

  /** The direction that lost the game. */
  get fatalMove(): Direction | undefined {
    if (this.view.status !== "lost") return undefined;
    return this.step?.direction ?? (this.setup.moves[this.view.moves] as Direction);
  }

  /** How far the picture is through the latest move, from 0 to 1. */
  progress(now: number): number {
    const elapsed = (this.state === "paused" ? this.pausedAt : now) - this.movedAt;
    return Math.max(0, Math.min(1, (elapsed * this.speed) / 1000));
  }

  start(now: number): void {
    if (this.state !== "ready") return;
    this.dueAt = now;
    this.enter("playing", "start");
  }

  pause(now: number): void {
    if (this.state !== "playing") return;
    this.pausedAt = now;
    this.enter("paused", "pause");
  }

  resume(now: number): void {
    if (this.state !== "paused") return;
    this.dueAt = Math.max(now, this.dueAt + now - this.pausedAt);
    this.movedAt += now - this.pausedAt;
    this.enter("playing", "resume");
  }

  /** Makes the moves that are due, or as many as `hasTime` allows. */
  tick(now: number, hasTime: () => boolean = () => true): void {
    if (this.state === "playing" && now - this.dueAt > STALL_MS) this.dueAt = now;
    while (this.state === "playing" && now >= this.dueAt) {
      this.advance();
      if (!hasTime()) this.dueAt = Math.max(this.dueAt, now + 1);
    }
  }

  /** The next move. */
  protected abstract choose(): Direction;

  /** Sees each move before the listener does. */
  protected afterStep?(step: Step): void;

  protected isFinished(): boolean {
    return this.view.status !== "playing";
  }

  protected advance(): void {
    const step = stepOf(this.engine, this.choose());
    this.step = step;
    this.movedAt = this.dueAt;
    this.dueAt += 1000 / this.speed;
    this.afterStep?.(step);
    this.listener?.("move");
    if (this.isFinished() && this.state !== "over") this.enter("over", "end");
  }

  /** Shows another position, at rest. */
  protected jumpTo(game: Game): void {
    this.engine = game;
    this.view = game.view();
    this.step = undefined;
    this.settle();
  }

  /** Ends the glide of the latest move, with the next one due at once. */
  protected settle(): void {
    this.movedAt = Number.NEGATIVE_INFINITY;
    this.dueAt = Number.NEGATIVE_INFINITY;
  }

  private enter(state: RunState, event: RunEvent): void {
    this.state = state;
    this.listener?.(event);
  }
}

function stepOf(game: Game, direction: Direction): Step {
  const { head: fromHead, tail: fromTail, foods, score, width, height, foodSize } = game;
  const result = game.move(direction);
  const next = beside(fromHead, direction);
  const [x, y] = [(next.x + width) % width, (next.y + height) % height];
  const isEntered = (food: Food): boolean =>
    x >= food.x && x < food.x + foodSize && y >= food.y && y < food.y + foodSize;
  const eaten = result === "ate" || result === "won" ? foods.find(isEntered) : undefined;
  const isReversed = eaten !== undefined && !sameCell(game.head, eaten.twin ?? { x, y });
  return { direction, result, fromHead, fromTail, eaten, points: game.score - score, isReversed };
}
