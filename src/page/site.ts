import type { Cabinet, CabinetEvent } from "../element/cabinet.js";
import type { SnakeGameElement } from "../element/index.js";
import { SnakelineError } from "../engine/error.js";
import type { Replay } from "../formats/replay.js";
import { freshSeed, setupFrom } from "../play/choices.js";
import { Keeper } from "../play/keeper.js";
import { Playback } from "../play/playback.js";
import { Round } from "../play/round.js";
import { SaveSlot } from "../play/save-slot.js";
import { Scores } from "../play/scores.js";
import { changeSettings, readSettings, type Settings } from "../play/settings.js";
import { Shelf } from "../play/shelf.js";
import { type Activity, codeOf, resumedAs, runnerFor } from "./activity.js";
import { Ghost, showGhost } from "./ghost.js";
import { localStore } from "./local-store.js";

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** The site's state, and what its controls do. The views draw it. */
export class Site {
  readonly shelf = new Shelf(localStore, Date.now, (text) => this.tell({ text }));
  readonly scores = new Scores(this.shelf);
  readonly cabinet: Cabinet;
  notices: Notice[] = [];
  settings: Settings;
  activity: Activity = { kind: "free" };
  /** Shown in place of the game while it is open. */
  lab: HTMLElement | undefined;
  /** The game that just ended, until the next one starts. */
  finished: { replay: Replay; score: number } | undefined;
  /** How much faster than the game's own speed a bot or a replay runs. */
  rate = 1;
  /** The round being played, and what keeps it safe. */
  private kept: { round: Round; keeper: Keeper } | undefined;
  private complaint: Notice | undefined;
  private ghost: Ghost | undefined;
  /** Holds the saved game that is being reopened. */
  private claimed: SaveSlot | undefined;

  constructor(
    readonly element: SnakeGameElement,
    readonly redraw: () => void,
  ) {
    this.settings = readSettings(this.shelf);
    this.cabinet = element.cabinet;
    this.cabinet.next = () => runnerFor(this.activity, this.settings);
    this.cabinet.listeners.add((event) => this.hear(event));
  }

  /** Turns to something else. With `fits`, the newest saved game that does is reopened, paused. */
  begin(activity: Activity, fits?: (saved: Replay) => boolean): void {
    this.park();
    this.activity = activity;
    this.rate = 1;
    this.element.autopilot = false;
    const slot = fits && this.newSlot();
    const saved = fits && slot?.latest(fits);
    if (saved) {
      saved.claim();
      this.claimed = slot;
      this.activity = resumedAs(activity, saved.replay);
      this.cabinet.load(new Round(saved.replay));
    } else this.cabinet.restart();
    if (this.activity.kind === "watch") this.cabinet.play();
    // After the redraw, since the board may be hidden until then.
    queueMicrotask(() => this.element.focus());
  }

  /**
   * Leaves the round in its save, to come back to. What it has scored counts already. A race or a
   * practice ends instead, since no tab leads back to one.
   */
  park(): void {
    const { kept } = this;
    this.cabinet.pause();
    this.kept = undefined;
    if (kept === undefined || kept.round.state === "over") return;
    if (kept.round.isAssisted || this.ghost) kept.keeper.close(kept.round);
    else this.scores.offer(kept.round.replay());
  }

  /** Writes the round's save again: another tab may have taken it over. */
  save(): void {
    this.kept?.keeper.save(this.kept.round);
  }

  /** Takes in imported settings. A game in progress plays on under its own rules. */
  reread(): void {
    this.settings = readSettings(this.shelf);
    if (this.cabinet.runner.state === "ready") this.cabinet.restart();
    this.showBest();
  }

  showBest(): void {
    const { cabinet } = this;
    const { runner } = cabinet;
    cabinet.best = runner instanceof Round ? (this.scores.best(runner.setup)?.score ?? 0) : 0;
    cabinet.emit("change");
  }

  /** Stores settings that leave the game as it is. */
  prefer(changes: Settings): void {
    changeSettings(this.shelf, changes);
    this.settings = { ...this.settings, ...changes };
    this.redraw();
  }

  /** Stores settings that make another game, and sets it up. Bad ones throw, and change nothing. */
  choose(changes: Settings): void {
    setupFrom({ ...this.settings, ...changes }, 0);
    this.prefer(changes);
    if (this.activity.kind !== "maze" || "maze" in changes) this.activity = { kind: "free" };
    this.cabinet.restart();
  }

  /** Pauses the replay that is being watched, at a move. */
  seek(position: number): void {
    const { cabinet } = this;
    if (!(cabinet.runner instanceof Playback)) return;
    cabinet.pause();
    cabinet.runner.seek(position);
    cabinet.scene.reset();
    cabinet.emit("change");
  }

  setAutopilot(isOn: boolean): void {
    // What the player scored alone still counts.
    if (isOn && this.kept) this.scores.offer(this.kept.round.replay());
    this.element.autopilot = isOn;
    this.setRate(1);
  }

  setRate(rate: number): void {
    this.rate = rate;
    this.applyRate();
    this.redraw();
  }

  tell(notice: Notice): void {
    this.notices = [...this.notices.filter(({ text }) => text !== notice.text), notice];
    this.redraw();
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
    this.redraw();
  }

  /** Runs something that reads a person's input, and shows its complaint if it has one. */
  async attempt(action: () => unknown): Promise<void> {
    if (this.complaint) this.dismiss(this.complaint);
    try {
      await action();
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      this.complaint = { text: `That did not work: ${error.message}.` };
      this.tell(this.complaint);
    }
  }

  private hear(event: CabinetEvent): void {
    const { cabinet, kept } = this;
    const { runner } = cabinet;
    if (event === "load") this.takeIn();
    else if (event === "change") this.applyRate();
    else if (kept) cabinet.isNewBest = kept.keeper.note(kept.round, event, performance.now());
    if ((event === "move" || event === "end") && this.ghost) showGhost(cabinet, this.ghost);
    if (event === "start" || event === "resume") this.finished = undefined;
    if (event === "end" && runner instanceof Round) {
      this.finished = { replay: runner.replay(), score: runner.game.score };
      this.showBest();
    }
    if (event !== "move" || runner instanceof Playback) this.redraw();
  }

  private takeIn(): void {
    const { cabinet, activity } = this;
    const { runner } = cabinet;
    if (this.kept && this.kept.round.state !== "over") this.kept.keeper.close(this.kept.round);
    this.kept =
      runner instanceof Round
        ? { round: runner, keeper: new Keeper(this.scores, this.claimed ?? this.newSlot()) }
        : undefined;
    this.claimed = undefined;
    this.lab = undefined;
    this.ghost = activity.kind === "race" ? new Ghost(activity.replay) : undefined;
    showGhost(cabinet, this.ghost);
    this.showBest();
  }

  private applyRate(): void {
    this.cabinet.runner.rate = this.cabinet.isSteered ? 1 : this.rate;
  }

  private newSlot(): SaveSlot {
    // A code ends in its check digits, which tell it from others.
    return new SaveSlot(this.shelf, freshSeed(Math.random), codeOf(this.activity)?.slice(-8));
  }
}
