import { OPPOSITE } from "../engine/directions.js";
import type { Step } from "../engine/simulation.js";
import type { Solo } from "../engine/solo.js";
import type { Direction } from "../engine/vocabulary.js";
import { type GameSetup, MAX_REPLAY_MOVES, type Replay } from "../formats/replay.js";
import type { LiveBot } from "./live-clock.js";
import { LiveClock, queueTurn } from "./live-clock.js";
import { roomiestWay } from "./surroundings.js";

/** Time for a person to find the head again, after a portal or a reversal has moved it. */
const BREATHER_MS = 300;
const GUIDED_MOVES = 8;

/** A game of one snake as a person or a bot plays it: the queue of turns, and the recording. */
export class Round extends LiveClock<Solo> {
  /** A person's turns, waiting for their moves. */
  turns: Direction[] = [];
  /** Where a snake with no turn waiting goes; under Zen, the way that it is waiting to go. */
  course: Direction;
  private recorded: string;
  /** Joined in batches: a string grown letter by letter takes thirty times the memory. */
  private recent: Direction[] = [];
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

  get nextTurns(): (Direction | undefined)[] {
    return [this.turns[0] ?? (this.view.moves === 0 ? this.course : undefined)];
  }

  setBot(bot: LiveBot | undefined): void {
    this.pilot = bot?.(this.view, this);
    this.turns = [];
    if (bot === undefined) this.rate = 1;
  }

  /** A snake at rest may go any way. */
  steer(turn: Direction): boolean {
    const { moves, direction } = this.view;
    this.wasSteered = true;
    const heading = moves === 0 || this.steps[0]?.result === "blocked" ? undefined : direction;
    if (!this.isInGrace) queueTurn(this.turns, turn, heading, this.isStepping);
    else if (OPPOSITE[turn] !== heading && this.view.canMove(turn)) {
      // It takes the fatal move's place, and is due at once unless a count-in is running.
      [this.turns, this.isInGrace, this.dueAt] = [[turn], false, this.countInEndsAt];
    }
    return true;
  }

  override wakeAt(now: number): number | undefined {
    return this.isStepping && this.turns.length === 0 ? undefined : super.wakeAt(now);
  }

  replay(): Replay {
    const moves = this.recorded + this.recent.join("");
    return { ...this.setup, moves, assisted: this.isAssisted };
  }

  protected override mayMove(): boolean {
    if (this.isStepping) return this.turns.length > 0;
    const { view } = this;
    if (this.pilot) return this.pilot.isReady?.() !== false;
    if (this.isInGrace || view.twists.includes("zen")) return true;
    // A maze may leave no straight way out of its start, for someone who has yet to steer.
    const isUnsteered = !this.wasSteered && view.moves < GUIDED_MOVES && view.walls.length > 0;
    if (isUnsteered && !view.canMove(this.course)) this.course = roomiestWay(view);
    return view.canMove(this.turns[0] ?? this.course) || this.grantGrace();
  }

  protected choose(): Direction[] {
    if (this.pilot === undefined) return [this.turns.shift() ?? this.course];
    this.isAssisted = true;
    return [this.pilot()];
  }

  protected override afterSteps(): void {
    const { direction, result, eaten, isReversed } = this.steps[0] as Step;
    if (this.recent.push(direction) === 4096) {
      this.recorded += this.recent.join("");
      this.recent = [];
    }
    this.course = result === "blocked" ? direction : this.view.direction;
    this.isInGrace = false;
    this.pilot?.isReady?.();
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
