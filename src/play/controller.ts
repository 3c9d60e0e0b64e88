import type { Step } from "../engine/simulation.js";
import type { Direction } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";
import { type Activity, isVersus } from "./activity.js";
import type { SavedGame } from "./autosave.js";
import type { ClockEvent } from "./clock.js";
import type { Host } from "./host.js";
import { andThen, finish, type Job, JobRunner, type Progress } from "./jobs.js";
import type { Device, LiveBot } from "./live-clock.js";
import { Playback } from "./playback.js";
import type { Round } from "./round.js";
import { type GameState, type Keeping, type Picture, Session } from "./session.js";
import type { Settings } from "./settings.js";
import { DEFAULT_OPTIONS } from "./setup.js";

/**
 * "load" brings another game, and "seek" another position in the same one. "record" follows the
 * move that passes the best score.
 */
export type ControllerEvent = ClockEvent | "load" | "seek" | "record" | "change" | "notice";

/** Keys pressed this soon after a game's end were meant for the snake. */
export const LATE_KEY_MS = 800;

interface Finished {
  readonly replay: Replay;
  readonly score: number;
}

export interface State extends GameState {
  readonly settings: Settings;
  readonly best: number;
  /** The round that ended last, until another starts. */
  readonly finished: Finished | undefined;
  /** Of a long job, during which the board waits. */
  readonly progress: Progress | undefined;
}

/**
 * The middle layer, behind every screen: commands go in, and a state and events come out.
 * A command that throws or rejects with a `SnakelineError` has changed nothing. One that returns
 * a promise is done at once unless it is a long job, and gives false if that was left.
 */
export class Controller {
  readonly jobs: JobRunner;
  protected session: Session;
  protected settings: Settings = {};
  private readonly listeners = new Set<(event: ControllerEvent) => void>();
  private best = 0;
  private openVersus: typeof Session.open | undefined;
  protected finished: (Finished & { session: Session; at: number }) | undefined;

  constructor(
    protected readonly host: Host,
    private readonly keeping: Keeping,
  ) {
    this.jobs = new JobRunner(host, () => {
      if (this.jobs.progress) this.pause();
      this.emit("change");
    });
    this.session = finish(Session.open(host, keeping, { kind: "free", options: DEFAULT_OPTIONS }));
    this.session.clock.listener = (event) => this.hear(event);
  }

  get state(): State {
    const { settings, best, finished } = this;
    // Screens read this on every frame, and spreading a large object is several times slower.
    return Object.assign(this.session.state, {
      settings,
      best,
      finished,
      progress: this.jobs.progress,
    });
  }

  /** The latest moves that are to be heard and felt. */
  get steps(): readonly Step[] {
    return this.session.steps;
  }

  get hasJustEnded(): boolean {
    const { finished } = this;
    return finished?.session === this.session && this.host.clock() - finished.at < LATE_KEY_MS;
  }

  picture(now: number): Picture {
    return this.session.picture(now);
  }

  /** Returns a function that stops the listening. */
  listen(listener: (event: ControllerEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Makes the moves that are due, and says when there is next something to draw. */
  tick(now: number, hasTime?: () => boolean): number | undefined {
    this.session.clock.tick(now, hasTime);
    const { clock } = this.session;
    return clock.phase === "playing" ? clock.wakeAt(now) : undefined;
  }

  /** A person's turn, which starts a game that is ready once everyone in it has made one. */
  steer(turn: Direction, device?: Device): void {
    const { round } = this.session;
    if (round?.phase !== "ready" && round?.phase !== "playing") return;
    if (round.steer(turn, device) && round.phase === "ready") this.play();
  }

  /** As `steer`, for a button that is no turn. */
  join(device: Device): void {
    if (this.session.round?.join?.(device) !== false) this.play();
  }

  /** Starts or resumes. A race that no turn has started is counted in. */
  play(): void {
    const { clock, round, activity } = this.session;
    if (this.jobs.progress) return;
    if (activity.kind === "race" && round?.phase === "ready" && (round as Round).turns.length === 0)
      round.play(this.host.clock(), true);
    else clock.play(this.host.clock());
  }

  pause(): void {
    this.session.clock.pause(this.host.clock());
  }

  /** Gives the game up for a new one of the same activity. */
  restart(): void {
    this.replace(this.fresh(this.session.activity));
  }

  /** Turns to something else, which a bot may play. The game that was on the board is not ended. */
  open(activity: Activity, { bot }: { bot?: LiveBot | undefined } = {}): Promise<boolean> {
    this.pause();
    return this.load(activity, undefined, (next) => next.setBot(bot));
  }

  seek(position: number, then?: "plays on"): void {
    const { clock } = this.session;
    if (!(clock instanceof Playback)) return;
    if (!then) this.pause();
    clock.seek(position);
    this.emit("seek");
  }

  setRate(rate: number): void {
    if (this.state.player === "person") return;
    this.session.clock.setRate(rate, this.host.clock());
    this.emit("change");
  }

  /** A bot starts at once, and plays later games too. A person finds the snake paused. */
  setBot(bot: LiveBot | undefined): void {
    if (bot === this.session.bot || !this.session.round) return;
    if (bot && this.session.clock.phase === "over")
      this.replace(this.fresh(this.session.activity), bot);
    else this.session.setBot(bot);
    this[bot ? "play" : "pause"]();
    this.emit("change");
  }

  prefer(changes: Settings): void {
    this.settings = { ...this.settings, ...changes };
    this.emit("change");
  }

  protected fresh(activity: Activity): Session {
    return finish(this.opening(activity));
  }

  /** `prepare` sees the session before it is shown, and may refuse it. */
  protected load(
    activity: Activity,
    saved?: SavedGame,
    prepare?: (next: Session) => void,
  ): Promise<boolean> {
    if (isVersus(activity) && !this.openVersus) {
      const loading = this.host.loadVersus().then((open) => (this.openVersus = open));
      return this.jobs.after("Opening", loading, () => this.load(activity, saved, prepare));
    }
    const use = (next: Session): void => {
      prepare?.(next);
      this.show(next);
    };
    return this.jobs.run("Opening", andThen(this.opening(activity, saved), use));
  }

  /** True if a game under way was given up for it. */
  protected replace(next: Session, bot = this.session.bot): boolean {
    next.setBot(bot);
    if (next.state.player !== "person") next.clock.rate = this.session.clock.rate;
    this.jobs.cancel();
    const hasEnded = this.session.giveUp();
    this.show(next);
    return hasEnded;
  }

  protected show(session: Session): void {
    this.session.clock.listener = undefined;
    this.session = session;
    session.clock.listener = (event) => this.hear(event);
    this.emit("load");
    if (session.bot) session.clock.play(this.host.clock());
  }

  protected emit(event: ControllerEvent): void {
    const { round } = this.session;
    if (event !== "move" && event !== "notice")
      this.best = round ? this.keeping.bestScore(round.setup) : 0;
    for (const listener of this.listeners) listener(event);
  }

  private opening(activity: Activity, saved?: SavedGame): Job<Session> {
    const open = (isVersus(activity) && this.openVersus) || Session.open;
    return open(this.host, this.keeping, activity, this.session.recording, saved);
  }

  private hear(event: ClockEvent): void {
    const { session } = this;
    const { round } = session;
    const at = this.host.clock();
    const { hasPassedBest } = session;
    session.note(event, at);
    if (round && event === "end")
      this.finished = { replay: round.replay(), score: round.view.score, session, at };
    else if (round && event !== "pause") this.finished = undefined;
    this.emit(event);
    if (session.hasPassedBest !== hasPassedBest) this.emit("record");
  }
}
