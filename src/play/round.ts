import { OPPOSITE } from "../engine/directions.js";
import type { Bot, Pilot } from "../engine/game-view.js";
import type { Step } from "../engine/simulation.js";
import type { Solo } from "../engine/solo.js";
import type { Direction } from "../engine/vocabulary.js";
import { type GameSetup, MAX_REPLAY_MOVES, type Replay } from "../formats/replay.js";
import { Clock } from "./clock.js";
import { roomiestWay } from "./surroundings.js";

const MOST_WAITING_TURNS = 3;
const COUNT_IN_BEATS = 3;
const BEAT_MS = 350;
/** Time for a person to find the head again, after a portal or a reversal has moved it. */
const BREATHER_MS = 300;
/** A person's fatal move waits this long for a key that saves the snake. */
const GRACE_MS = 80;
const GUIDED_MOVES = 8;

/** One game as a person or a bot plays it: the queue of turns, the count-in and the recording. */
export class Round extends Clock<Solo> {
  pilot: Pilot | undefined;
  isAssisted: boolean;
  /** A person's turns, waiting for their moves. */
  turns: Direction[] = [];
  /** Where a snake with no turn waiting goes; under Zen, the way that it is waiting to go. */
  course: Direction;
  private recorded: string;
  /** Joined in batches: a string grown letter by letter takes thirty times the memory. */
  private recent: Direction[] = [];
  private countInEndsAt = Number.NEGATIVE_INFINITY;
  private isInGrace = false;
  private wasSteered: boolean;

  /** A game that has moves already is at the end of them, and opens paused. */
  constructor(setup: GameSetup & Partial<Replay>, game: Solo) {
    super(setup, game);
    this.course = game.view.moves === 0 ? roomiestWay(game.view) : game.view.direction;
    this.wasSteered = game.view.moves > 0;
    this.isAssisted = setup.assisted ?? false;
    this.recorded = setup.moves ?? "";
    if (this.isFinished()) this.phase = "over";
    else if (this.recorded !== "") this.phase = "paused";
  }

  /** The snake moves once for each of a person's keys, and not by the clock. */
  get isStepping(): boolean {
    return Boolean(this.setup.stepwise) && this.pilot === undefined;
  }

  get splits(): readonly number[] {
    return this.game.splits;
  }

  /** Hands the snake to a bot, or back to the person. */
  setBot(bot: Bot | undefined): void {
    this.pilot = bot?.(this.view);
    this.turns = [];
    if (bot === undefined) this.rate = 1;
  }

  /** Queues a turn, unless it repeats or reverses the one before. A snake at rest may go any way. */
  steer(turn: Direction): void {
    const { moves, direction } = this.view;
    this.wasSteered = true;
    const heading = moves === 0 || this.steps[0]?.result === "blocked" ? undefined : direction;
    const last = this.turns.at(-1) ?? heading;
    if (this.isInGrace) {
      if (OPPOSITE[turn] === heading || !this.view.canMove(turn)) return;
      // It takes the fatal move's place, and is due at once unless a count-in is running.
      [this.turns, this.isInGrace, this.dueAt] = [[turn], false, this.countInEndsAt];
    } else if (OPPOSITE[turn] !== last) {
      const hasPlace = turn !== last && this.turns.length < MOST_WAITING_TURNS;
      if (hasPlace || this.isStepping) this.turns.push(turn);
    }
  }

  /** A person who resumes gets a count-in first, during which turns are taken. */
  override play(now: number, isCountedIn = this.phase === "paused"): void {
    if (isCountedIn) {
      this.countInEndsAt = this.pilot || this.isStepping ? now : now + COUNT_IN_BEATS * BEAT_MS;
    }
    super.play(Math.max(now, this.countInEndsAt));
  }

  override pause(now: number): void {
    super.pause(Math.max(now, this.countInEndsAt));
  }

  override progress(now: number): number {
    return super.progress(Math.max(now, this.countInEndsAt));
  }

  override wakeAt(now: number): number | undefined {
    if (this.isStepping && this.turns.length === 0) return undefined;
    const beat = this.countIn(now);
    return beat > 0 ? this.countInEndsAt - (beat - 1) * BEAT_MS : this.dueAt;
  }

  /** The beat of the count-in: 3, 2, 1, or 0 when there is none. */
  countIn(now: number): number {
    if (this.phase !== "playing") return 0;
    return Math.min(COUNT_IN_BEATS, Math.max(0, Math.ceil((this.countInEndsAt - now) / BEAT_MS)));
  }

  /** The game so far. */
  replay(): Replay {
    const moves = this.recorded + this.recent.join("");
    return { ...this.setup, moves, assisted: this.isAssisted };
  }

  protected override mayMove(): boolean {
    if (this.isStepping) return this.turns.length > 0;
    const { view } = this;
    if (this.pilot || this.isInGrace || view.twists.includes("zen")) return true;
    // A maze may leave no straight way out of its start, for someone who has yet to steer.
    const isUnsteered = !this.wasSteered && view.moves < GUIDED_MOVES && view.walls.length > 0;
    if (isUnsteered && !view.canMove(this.course)) this.course = roomiestWay(view);
    if (view.canMove(this.turns[0] ?? this.course)) return true;
    this.isInGrace = true;
    this.dueAt += GRACE_MS;
    return false;
  }

  protected choose(): Direction[] {
    if (this.pilot === undefined) return [this.turns.shift() ?? this.course];
    this.isAssisted = true;
    return [this.pilot()];
  }

  protected override afterSteps(steps: readonly Step[]): void {
    const { direction, result, eaten, isReversed } = steps[0] as Step;
    if (this.recent.push(direction) === 4096) {
      this.recorded += this.recent.join("");
      this.recent = [];
    }
    this.course = result === "blocked" ? direction : this.view.direction;
    this.isInGrace = false;
    // The next key's move is due as soon as it comes.
    if (this.isStepping) this.dueAt = Number.NEGATIVE_INFINITY;
    else if (this.pilot === undefined && (isReversed || eaten?.twin !== undefined)) {
      this.turns = [];
      this.dueAt += BREATHER_MS;
    }
  }

  /** A game also ends at the length of the longest replay, so that it can always be stored. */
  protected isFinished(): boolean {
    return this.game.isOver || this.view.moves >= MAX_REPLAY_MOVES;
  }
}
