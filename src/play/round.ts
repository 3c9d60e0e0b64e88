import type { Bot, Pilot } from "../engine/game-view.js";
import type { Cell, Direction } from "../engine/vocabulary.js";
import { MAX_REPLAY_MOVES, type Replay } from "../formats/replay.js";
import { playOut } from "./play-out.js";
import { Runner, type Step } from "./runner.js";
import { TurnQueue } from "./turn-queue.js";

const COUNT_IN_BEATS = 3;
const BEAT_MS = 350;
/** Time for a person to find the head again, after a portal or a reversal has moved it. */
const BREATHER_MS = 300;

/** One game as a person or a bot plays it: the clock, the turn queue, pausing and the recording. */
export class Round extends Runner {
  private readonly turns = new TurnQueue();
  /** Where a snake with no turn waiting goes; under Zen, the way that it is waiting to go. */
  private course: Direction;
  private pilot: Pilot | undefined;
  private assisted: boolean;
  private recorded: string;
  /** Joined in batches: a string grown letter by letter takes thirty times the memory. */
  private recent: Direction[] = [];
  private countInEndsAt = Number.NEGATIVE_INFINITY;

  /** A setup that has moves is a saved game, and opens paused after them. */
  constructor(setup: Replay) {
    super(setup, playOut(setup));
    this.course = this.game.direction;
    this.assisted = setup.assisted;
    this.recorded = setup.moves;
    if (this.isFinished()) this.state = "over";
    else if (setup.moves !== "") this.state = "paused";
    this.settle();
  }

  /** The turn that the next move will make, so that a view can show it at once. */
  get nextTurn(): Direction | undefined {
    return this.turns.next;
  }

  get hasPilot(): boolean {
    return this.pilot !== undefined;
  }

  get isAssisted(): boolean {
    return this.assisted;
  }

  /** The cells that the bot means to enter next. */
  route(): readonly Cell[] {
    return this.pilot?.route?.() ?? [];
  }

  /** Hands the snake to a bot, or back to the person. */
  setBot(bot: Bot | undefined): void {
    this.pilot = bot?.(this.game);
    this.turns.clear();
    if (bot === undefined) this.rate = 1;
  }

  /** A person's key or swipe. It starts a round that is ready, and says whether it was taken. */
  steer(turn: Direction, now: number): boolean {
    if (this.state === "paused" || this.state === "over" || this.pilot !== undefined) return false;
    const isAtRest = this.game.moves === 0 || this.step?.result === "blocked";
    const isTaken = this.turns.offer(turn, isAtRest ? undefined : this.game.direction);
    this.start(now);
    return isTaken;
  }

  /** A person gets a count-in first, during which turns are taken. */
  override resume(now: number): void {
    if (this.state !== "paused") return;
    this.countInEndsAt = this.pilot === undefined ? now + COUNT_IN_BEATS * BEAT_MS : now;
    super.resume(this.countInEndsAt);
  }

  override pause(now: number): void {
    super.pause(Math.max(now, this.countInEndsAt));
  }

  override progress(now: number): number {
    return super.progress(Math.max(now, this.countInEndsAt));
  }

  /** The beat of the count-in: 3, 2, 1, or 0 when there is none. */
  countIn(now: number): number {
    if (this.state !== "playing") return 0;
    return Math.min(COUNT_IN_BEATS, Math.max(0, Math.ceil((this.countInEndsAt - now) / BEAT_MS)));
  }

  /** When a screen that draws only changes must next call `tick`. */
  wakeAt(now: number): number {
    const beat = this.countIn(now);
    return beat > 0 ? this.countInEndsAt - (beat - 1) * BEAT_MS : this.dueAt;
  }

  /** The game so far. */
  replay(): Replay {
    return { ...this.setup, moves: this.recorded + this.recent.join(""), assisted: this.assisted };
  }

  protected choose(): Direction {
    if (this.pilot === undefined) return this.turns.take() ?? this.course;
    this.assisted = true;
    return this.pilot();
  }

  protected override afterStep({ direction, result, eaten, isReversed }: Step): void {
    if (this.recent.push(direction) === 4096) {
      this.recorded += this.recent.join("");
      this.recent = [];
    }
    this.course = result === "blocked" ? direction : this.game.direction;
    if (this.pilot === undefined && (isReversed || eaten?.twin !== undefined)) {
      this.turns.clear();
      this.dueAt += BREATHER_MS;
    }
  }

  /** A game also ends at the length of the longest replay, so that it can always be stored. */
  protected override isFinished(): boolean {
    return super.isFinished() || this.game.moves >= MAX_REPLAY_MOVES;
  }
}
