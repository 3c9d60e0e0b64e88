import { SnakelineError, unlessRefused } from "../engine/error.js";
import { dayAt } from "../formats/day.js";
import type { GameSetup, Replay } from "../formats/replay.js";
import { type Activity, activityWith, type OwnActivity } from "./activity.js";
import { readSave, type SavedGame } from "./autosave.js";
import { Controller, type ControllerEvent, type State } from "./controller.js";
import { dailySetup } from "./daily.js";
import { randomSeed, type StorageHost } from "./host.js";
import { JobRunner } from "./jobs.js";
import type { LiveBot } from "./live-clock.js";
import { type OptionTexts, readOptions } from "./options.js";
import { changeOwnOptions, settingsFor, sprintOptions, versusOptions } from "./own-options.js";
import { Playback } from "./playback.js";
import { Records } from "./records.js";
import { type Bookmark, type Opening, type OtherGames, SavedGames } from "./saved-games.js";
import type { Session } from "./session.js";
import { changeSettings, readSettings, type Settings } from "./settings.js";
import { DEFAULT_OPTIONS, gives, type Options, setupOf } from "./setup.js";
import { VersionedStore } from "./store.js";

/** Stored while imported options wait for the next free game. */
const IMPORTED = "imported";
/** Far enough back to get out of most traps. */
const REWIND_SECONDS = 3;

export interface Notice {
  readonly text: string;
  /** It goes when the game that it speaks of is no longer the obvious one to bring back. */
  readonly offersUndo?: true;
  readonly action?: { readonly label: string; run(): void };
}

export interface StoringState extends State {
  /** They describe the board, if its activity has options; otherwise, the next free game. */
  readonly options: Options;
  readonly today: string;
  readonly notices: readonly Notice[];
  readonly bookmark: Bookmark;
}

/** The controller with all that outlasts a visit: options, settings, records and saved games. */
export class StoringController extends Controller {
  readonly store: VersionedStore;
  readonly records: Records;
  private readonly saves: SavedGames;
  /** The options of the next free game. */
  private own = DEFAULT_OPTIONS;
  private notices: Notice[] = [];
  private shownAt = 0;
  /** The UTC date, as of the last event but a move. */
  private today = "";
  private otherGames: OtherGames | undefined;

  constructor(host: StorageHost) {
    const store = new VersionedStore(host.store, host.now, (text) => this.tell({ text }));
    const [records, saves] = [new Records(store), new SavedGames(host, store)];
    super(host, {
      bestScore: (setup) => records.bestScore(setup),
      bestGame: (setup) => records.best(setup)?.replay,
      offer: (...game) => records.offer(...game),
      daily: (day) => dailySetup(day ?? dayAt(host.now())),
      autosave: (...game) => saves.autosave(...game),
    });
    [this.store, this.records, this.saves] = [store, records, saves];
    this.show(this.storedGame());
    const background = new JobRunner(host, () => {});
    host.later(() => background.run("", records.rankAll()).then(() => this.emit("change")));
  }

  override get state(): StoringState {
    const { activity, autosave } = this.session;
    return Object.assign(super.state, {
      options: "options" in activity ? activity.options : this.own,
      today: this.today,
      notices: this.notices,
      bookmark: { id: autosave?.id, time: this.shownAt },
    });
  }

  /** A free game with the player's own options. */
  get home(): OwnActivity {
    return { kind: "free", options: this.own };
  }

  /** Nothing has been chosen, scored or saved here. */
  get isFirstVisit(): boolean {
    return this.settings.mode === undefined && this.records.isEmpty && this.saves.isEmpty;
  }

  /** A sprint with the player's own options, and by default their last goal. */
  sprint(goal?: number): OwnActivity {
    return activityWith(sprintOptions(this.settings, goal));
  }

  /** A match with the player's own options. */
  get versus(): OwnActivity {
    return activityWith(versusOptions(this.settings));
  }

  /** The kind of game that some options give on this screen, if they give one. */
  setupFor(options: Options): GameSetup | undefined {
    return unlessRefused(() => setupOf(options, 0, this.host.fitSize));
  }

  get others(): OtherGames {
    this.otherGames ??= this.saves.others(this.session.activity, this.session.autosave?.id);
    return this.otherGames;
  }

  /** A game that another tab has played on, or yesterday's daily, is replaced instead. */
  override play(): void {
    if (!this.sync()) super.play();
  }

  override restart(): void {
    const { activity, clock } = this.session;
    const hasImport = clock.phase !== "ready" && this.store.keys(IMPORTED).length > 0;
    if (activity.kind === "free" && hasImport) this.useStoredOptions();
    else super.restart();
  }

  override setBot(bot: LiveBot | undefined): void {
    this.sync();
    super.setBot(bot);
  }

  /** It opens with its saved game, if no bot is to play. The last game's bookmark leads to its end. */
  override open(
    activity: Activity,
    opening: Opening & { bot?: LiveBot | undefined } = {},
  ): Promise<boolean> {
    this.pause();
    const ended = this.finished?.session;
    if (ended && opening.bookmark && opening.bookmark.id === ended.autosave?.id) {
      this.show(ended);
      return Promise.resolve(true);
    }
    const saved = opening.bot ? undefined : this.saves.find(activity, opening);
    return saved ? this.resume(saved, activity) : super.open(activity, opening);
  }

  /** Opens a replay, and plays it. */
  async watch(replay: Replay): Promise<void> {
    if (await this.open({ kind: "watch", replay })) this.play();
  }

  /** From a race or a practice to its replay, and from the last game's replay to that game. */
  back(): Promise<boolean> | undefined {
    const { session, finished } = this;
    const { activity } = session;
    if (!("replay" in activity)) return undefined;
    if (activity.kind !== "watch") return this.open({ kind: "watch", replay: activity.replay });
    if (activity.replay === finished?.replay) this.show(finished.session);
    return undefined;
  }

  /** Goes on from the replay that is being watched, as practice. */
  takeOver(): Promise<boolean> | undefined {
    const { clock } = this.session;
    if (!(clock instanceof Playback) || clock.setup.versus) return undefined;
    return this.load({ kind: "practice", replay: clock.recording.replay, at: clock.handOver });
  }

  /** Plays on from shortly before the crash that is on the board, as practice. */
  rewind(): Promise<boolean> | undefined {
    const { round } = this.session;
    if (round?.view.status !== "lost" || round.setup.versus) return undefined;
    const perSecond = round.isStepping ? 1 : round.setup.speed;
    const at = Math.max(0, round.view.moves - Math.ceil(REWIND_SECONDS * perSecond));
    return this.load({ kind: "practice", replay: round.replay(), at }).then((isOpen) => {
      if (isOpen && at > 0) this.play();
      return isOpen;
    });
  }

  /** Brings back one of `others`, and its options with it. */
  async reopen({ id }: SavedGame): Promise<boolean> {
    const saved = readSave(this.store, id);
    if (saved === undefined) throw new SnakelineError("that game has ended in another tab");
    this.pause();
    const isOpen = await this.resume(saved, this.session.activity);
    const { activity } = this.session;
    if (isOpen && "options" in activity && activity.kind !== "maze") this.adopt(activity.options);
    return isOpen;
  }

  /** Changes some of the options on show. At a maze's link, they are that game's alone. */
  choose(changes: OptionTexts): void {
    const keepsBoard = changes.maze === undefined && changes.size === undefined;
    const options = changeOwnOptions(this.state.options, changes, this.settings);
    this.setUp(options, this.session.activity.kind === "maze" && keepsBoard ? "maze" : undefined);
  }

  /** Leaves the foods of the best sprint for others. */
  changeCourse(): void {
    this.choose({ seed: `${randomSeed(this.host)}` });
  }

  /** Sets up a game with these options, unless that is what is being played. It can be undone. */
  setUp(options: Options, kind = activityWith(options).kind): void {
    const next = this.fresh({ kind, options });
    const { activity, clock, bot } = this.session;
    const isSame = (): boolean =>
      options === this.state.options || gives(options, clock.setup, this.host.fitSize);
    if (activity.kind !== kind) {
      next.setBot(bot);
      this.jobs.cancel();
      this.pause();
      this.show(next);
    } else if (clock.phase !== "paused" && clock.phase !== "playing") this.replace(next);
    else if (!isSame() && this.replace(next)) {
      this.tell({ text: "That ended your game.", offersUndo: true });
    }
    if (kind !== "maze") this.adopt(options);
  }

  /** Makes options the player's own, for the next game of their kind. */
  adopt(options: Options): void {
    if (activityWith(options).kind === "free") this.own = options;
    this.prefer(settingsFor(options, this.settings));
  }

  /** Stores settings, keeping those that other tabs have stored. */
  override prefer(changes: Settings): void {
    changeSettings(this.store, (old) => ({ ...old, ...changes }));
    this.settings = readSettings(this.store);
    this.emit("change");
  }

  /** Takes in an import. Its options apply at once, or after a game that is under way. */
  takeImport(): void {
    const { activity, clock } = this.session;
    if (activity.kind === "free" && clock.phase === "ready") this.useStoredOptions();
    else {
      const next = this.storedGame().activity;
      if ("options" in next) this.own = next.options;
      this.store.write(IMPORTED, {});
    }
  }

  /** Takes in what other tabs and the date have changed. True if that replaces the game. */
  sync(): boolean {
    this.store.retry();
    this.settings = readSettings(this.store);
    const { activity, autosave, clock, recording } = this.session;
    const isIdle = !this.jobs.progress && clock.phase !== "playing";
    const news = (isIdle && autosave?.check()) || "nothing";
    const saved = autosave && news === "moved" ? readSave(this.store, autosave.id) : undefined;
    const isOldDaily =
      activity.kind === "daily" && (activity.day ?? dayAt(this.host.now())) !== clock.setup.day;
    const isReady = isIdle && clock.phase === "ready";
    const hasOldRival = (): boolean =>
      activity.kind === "sprint" &&
      this.records.best(clock.setup)?.replay.moves !== recording?.replay.moves;
    const isReplaced = news !== "nothing" || (isReady && (isOldDaily || hasOldRival()));
    if (saved)
      this.load(activity, saved, (next) => next.autosave?.check()).catch(() => this.restart());
    else if (isReplaced) this.show(this.fresh(activity));
    if (news === "ended") this.tell({ text: "That game has ended in another tab or window." });
    this.emit("change");
    return isReplaced;
  }

  /** Call when the screen is about to go. True if a game is stored to come back to. */
  close(): boolean {
    this.pause();
    this.store.retry();
    const { autosave } = this.session;
    return autosave?.check() === "nothing" && autosave.isUsed && this.store.isAllStored;
  }

  tell(notice: Notice): void {
    this.notices = [...this.notices.filter(({ text }) => text !== notice.text), notice];
    this.emit("notice");
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
    this.emit("notice");
  }

  protected override show(session: Session): void {
    const { activity, clock } = session;
    if (clock.phase !== "ready" || activity.kind !== this.session.activity.kind)
      this.dropUndoNotice();
    if (activity.kind === "free") this.own = activity.options;
    this.shownAt = this.host.now();
    super.show(session);
  }

  protected override emit(event: ControllerEvent): void {
    const { activity } = this.session;
    // From its first run, the sprint no longer follows the free game's size and speed.
    if (event === "start" && activity.kind === "sprint" && !this.settings.sprintOptions)
      this.adopt(activity.options);
    if (event === "end") this.dropUndoNotice();
    if (event !== "move" && event !== "seek") {
      this.otherGames = undefined;
      this.today = dayAt(this.host.now());
    }
    super.emit(event);
  }

  private useStoredOptions(): void {
    this.replace(this.storedGame());
    this.store.remove(IMPORTED);
  }

  /** A new game with the stored options, or with the defaults if those give none. */
  private storedGame(): Session {
    this.settings = readSettings(this.store);
    try {
      return this.fresh({ kind: "free", options: readOptions(this.settings) });
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      this.tell({
        text: `The stored options give no game, since ${error.message}. These are the defaults.`,
      });
      return this.fresh({ kind: "free", options: DEFAULT_OPTIONS });
    }
  }

  private resume(saved: SavedGame, from: Activity): Promise<boolean> {
    return this.load(this.saves.activityOf(saved, from), saved, (next) => next.autosave?.claim());
  }

  private dropUndoNotice(): void {
    this.notices = this.notices.filter(({ offersUndo }) => !offersUndo);
  }
}
