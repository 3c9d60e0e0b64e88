import type { BoardView, Step } from "../engine/simulation.js";
import type { Cell, Direction } from "../engine/vocabulary.js";
import type { GameSetup, Replay } from "../formats/replay.js";
import { type Activity, newGame } from "./activity.js";
import type { Autosave, SavedGame } from "./autosave.js";
import type { ClockEvent, Phase } from "./clock.js";
import type { Host } from "./host.js";
import type { Job } from "./jobs.js";
import type { LiveBot } from "./live-clock.js";
import { LiveClock } from "./live-clock.js";
import { type Outcome, outcomeOf, type Result } from "./outcome.js";
import { Playback, playOutSolo, type Recording, record } from "./playback.js";
import { Round } from "./round.js";
import { setupOf } from "./setup.js";
import { paceOf } from "./sprint.js";
import type { Standing } from "./versus/standing.js";

/** Under a second, so that a crash loses no more than that. */
const SAVE_EVERY_MS = 700;

/** Where best scores go, and games in progress if they are saved. See `Records` and `SavedGames`. */
export interface Keeping {
  bestScore(setup: GameSetup): number;
  bestGame(setup: GameSetup): Replay | undefined;
  offer(replay: Replay, score: number, offeredMoves: number): boolean;
  /** The challenge of a date, or of today. An embed has none, and does not carry its draw. */
  daily?(day: string | undefined): GameSetup;
  autosave?(activity: Activity, reopened: SavedGame | undefined): Autosave;
}

/** One game on the board, as a screen describes it. */
export interface GameState extends Result {
  readonly activity: Activity;
  readonly phase: Phase;
  /** How much faster than the game's own speed a bot or a replay runs. */
  readonly rate: number;
  /** Of a replay that is being watched: its moves so far, and in all. */
  readonly position: number;
  readonly length: number;
  /** It plays the next game too. */
  readonly bot: LiveBot | undefined;
  readonly ghostScore: number | undefined;
  /** The score has gone past an earlier best. */
  readonly hasPassedBest: boolean;
  readonly outcome: Outcome | undefined;
  /** Of a match. */
  readonly versus: Standing | undefined;
}

/** One moment of a game, as a renderer draws it. Lists have an entry for each snake. */
export interface Picture {
  readonly board: BoardView;
  readonly steps: readonly Step[];
  /** How far the snakes have glided through those steps, from 0 to 1. */
  readonly progress: number;
  /** The turn that the next move will make, to be shown at once; before any, the way it will go. */
  readonly turns: readonly (Direction | undefined)[];
  readonly phase: Phase;
  /** False while the game is stopped, or waits for a key. */
  readonly isMoving: boolean;
  /** Moves a second. */
  readonly speed: number;
  /** The beat of a count-in, or 0. */
  readonly countIn: number;
  /** A bot's head, and the cells that it means to enter next. */
  readonly route: readonly Cell[];
  readonly ghost?: Pick<Picture, "board" | "steps"> | undefined;
  readonly versus?: Standing | undefined;
}

/** One game's time on the board. A round is kept safe: saved, and offered as a best score. */
export class Session {
  /** `undefined` while a replay is watched. */
  readonly round: LiveClock | undefined;
  bot: LiveBot | undefined;
  hasPassedBest = false;
  private isNewBest = false;
  /** The best score of other games, or 0 if this one was stored as the best before it was opened. */
  private oldBest = 0;
  /** The game's moves when it was last saved, and when it was last offered as a best score. */
  private savedMoves: number;
  private offeredMoves: number;
  private wasOffered = false;
  private savedAt = Number.NEGATIVE_INFINITY;
  /** A game that only a bot has played is not worth coming back to. */
  private isPersonal: boolean;

  readonly autosave: Autosave | undefined;
  private readonly ghost: Playback | undefined;

  /** A new game, or a saved one. It is a long job only for a save, or a replay that is not `known`. */
  static *open(
    host: Host,
    keeping: Keeping,
    activity: Activity,
    known?: Recording,
    saved?: SavedGame,
  ): Job<Session> {
    const isSprint = "options" in activity && activity.options.sprint;
    const rival = isSprint
      ? keeping.bestGame(saved?.game ?? setupOf(activity.options, 0, host.fitSize))
      : undefined;
    const replay = "replay" in activity ? activity.replay : rival;
    const recording = replay && (known?.replay === replay ? known : yield* record(replay));
    let clock: Round | Playback;
    if (saved) clock = new Round(saved.game, yield* playOutSolo(saved.game));
    else if (activity.kind === "watch") clock = new Playback(recording as Recording);
    else clock = new Round(...newGame(activity, host, keeping, recording));
    return new Session(activity, clock, recording, keeping, saved);
  }

  protected constructor(
    readonly activity: Activity,
    readonly clock: LiveClock | Playback,
    readonly recording: Recording | undefined,
    private readonly keeping: Keeping,
    saved: SavedGame | undefined,
  ) {
    this.autosave = keeping.autosave?.(activity, saved);
    this.round = clock instanceof LiveClock ? clock : undefined;
    const isSameCourse = recording?.replay.rules.seed === clock.setup.rules.seed;
    this.ghost = this.rival && isSameCourse ? new Playback(this.rival) : undefined;
    this.savedMoves = this.offeredMoves = clock.position;
    this.isPersonal = clock.position > 0;
    this.ghost?.follow(clock.view.moves);
  }

  /** The run that a race or a sprint is against. */
  private get rival(): Recording | undefined {
    return this.round && this.activity.kind !== "practice" ? this.recording : undefined;
  }

  /** The latest moves that are to be heard and felt. */
  get steps(): readonly Step[] {
    return this.clock.steps;
  }

  protected get standing(): Standing | undefined {
    return undefined;
  }

  get state(): GameState {
    const { activity, clock, round, ghost, isNewBest, oldBest, hasPassedBest } = this;
    const { setup, view: game, phase, rate } = clock;
    const result: Result = {
      setup,
      game,
      player: round ? (round.pilot ? "bot" : "person") : "replay",
      isAssisted: round ? round.isAssisted || Boolean(round.pilot) : (setup as Replay).assisted,
      isNewBest,
      oldBest,
      toBeat: activity.kind === "race" ? this.rival?.finalScore : undefined,
      pace: setup.sprint && round ? paceOf(round, this.rival) : undefined,
    };
    return Object.assign(result, {
      activity,
      game,
      phase,
      rate,
      position: clock instanceof Playback ? clock.position : 0,
      length: clock instanceof Playback ? clock.recording.length : 0,
      bot: this.bot,
      ghostScore: ghost?.view.score,
      hasPassedBest,
      outcome: phase === "over" ? this.outcomeOf(result) : undefined,
      versus: this.standing,
    });
  }

  picture(now: number): Picture {
    const { clock, round, ghost } = this;
    const { view: board, steps, phase, speed } = clock;
    const progress = clock.progress(now);
    return {
      board,
      steps,
      progress,
      turns: round?.nextTurns ?? [],
      phase,
      isMoving: phase === "playing" && (progress < 1 || clock.wakeAt(now) !== undefined),
      speed,
      countIn: round?.countIn(now) ?? 0,
      route: round?.pilot && phase !== "over" ? [board.head, ...(round.pilot.route?.() ?? [])] : [],
      ghost: ghost && { board: ghost.view, steps: ghost.steps },
      versus: this.standing,
    };
  }

  /** Call with each of the clock's events. */
  note(event: ClockEvent, now: number): void {
    const { round } = this;
    if (round === undefined) return;
    if (event === "start" || event === "resume") {
      const best = this.keeping.bestScore(round.setup);
      if (best > round.view.score) this.oldBest = best;
    } else if (event === "pause") this.store();
    else if (event === "end") {
      this.isNewBest = this.offer(round);
      if (!this.isNewBest) this.oldBest = this.keeping.bestScore(round.setup);
      this.autosave?.clear();
    } else if (event === "move") {
      this.ghost?.follow(round.view.moves);
      // A bot's game can grow by thousands of moves a second, and is saved only when it stops.
      if (round.pilot) return;
      this.isPersonal = true;
      this.compareWithBest(round);
      const nextMoveAt = round.isStepping ? Number.POSITIVE_INFINITY : now + 1000 / round.speed;
      if (nextMoveAt - this.savedAt <= SAVE_EVERY_MS) return;
      this.savedAt = now;
      this.save(round);
    }
  }

  /** Saves a game that is under way. What it has scored counts already. */
  store(): void {
    const { round } = this;
    if (!round || !this.autosave || round.phase === "over") return;
    this.save(round);
    // Offered twice, a score that the player had removed would come back.
    const isNews = !this.wasOffered || round.view.moves > this.offeredMoves;
    if (isNews && round.view.score > this.keeping.bestScore(round.setup)) this.offer(round);
  }

  /** For a game that is left for a new one. True if there is now a save to undo that with. */
  giveUp(): boolean {
    this.store();
    if (this.clock.phase === "over") this.autosave?.clear();
    return this.autosave?.giveUp() ?? false;
  }

  /** Throws, with nothing changed, if the bot refuses the game. */
  setBot(bot: LiveBot | undefined): void {
    const { round } = this;
    if (round === undefined || bot === this.bot) return;
    // The ending of a bot's game stays the bot's.
    if (round.phase !== "over") round.setBot(bot);
    this.bot = bot;
    if (bot === undefined) {
      this.isPersonal = true;
      this.store();
    } else if (!round.isAssisted && this.giveUp()) {
      // The game stops being the person's own, so it was kept as it was, and goes on as another.
      this.savedMoves = 0;
    }
  }

  protected outcomeOf(result: Result): Outcome {
    return outcomeOf(result);
  }

  private compareWithBest({ view, setup, isAssisted }: LiveClock): void {
    const isPast = this.oldBest > 0 && view.score > this.oldBest;
    if (!isPast || this.hasPassedBest || isAssisted || setup.sprint) return;
    // Another tab may have raised it meanwhile.
    this.oldBest = this.keeping.bestScore(setup);
    this.hasPassedBest = this.oldBest > 0 && view.score > this.oldBest;
  }

  private save(round: LiveClock): void {
    const { position, game, devices } = round;
    if (!this.isPersonal || position === this.savedMoves || game.isOver) return;
    this.savedMoves = position;
    this.autosave?.save(round.replay(), devices);
  }

  private offer(round: LiveClock): boolean {
    const { offeredMoves } = this;
    [this.offeredMoves, this.wasOffered] = [round.view.moves, true];
    const counts = !round.isAssisted && !round.setup.versus;
    return counts && this.keeping.offer(round.replay(), round.view.score, offeredMoves);
  }
}
