import type { Bot } from "../engine/game-view.js";
import { setupFrom } from "../play/choices.js";
import { Playback } from "../play/playback.js";
import { Round } from "../play/round.js";
import type { RunEvent, Runner } from "../play/runner.js";
import { Scene } from "./draw/scene.js";
import type { Command } from "./input/listen.js";

/** Steering keys pressed this soon after a crash were meant for the snake, not to scroll. */
const LATE_KEY_MS = 1000;

/** The board behind a message about a bad attribute. */
const standIn = (): Runner => new Round(setupFrom({}, 0));

export type CabinetEvent = RunEvent | "load" | "change";

/** What is being played in an element, and what each command does to it. It touches no DOM. */
export class Cabinet {
  runner: Runner = standIn();
  readonly scene = new Scene();
  readonly listeners = new Set<(event: CabinetEvent) => void>();
  best = 0;
  isNewBest = false;
  /** Shown beside the best score. */
  remark = "";
  /** Why nothing can be played. */
  fault: string | undefined;
  private bot: Bot | undefined;
  private endedAt = 0;
  private isInView = true;
  private isPausedOutOfSight = false;

  /** `next` makes the game for each restart. */
  constructor(public next: () => Runner) {}

  /** A person is at the controls. */
  get isSteered(): boolean {
    return this.runner instanceof Round && !this.runner.hasPilot;
  }

  load(runner: Runner, fault?: string): void {
    this.runner.listener = undefined;
    this.runner = runner;
    this.fault = fault;
    this.isNewBest = this.isPausedOutOfSight = false;
    this.scene.reset();
    runner.listener = (event) => this.hear(event);
    this.emit("load");
    this.setBot(this.bot);
  }

  restart(): void {
    let [runner, fault]: [Runner?, string?] = [];
    try {
      runner = this.next();
    } catch (error) {
      fault = (error as Error).message;
    }
    this.load(runner ?? standIn(), fault);
  }

  /** A bot starts at once. A person who takes the snake back finds it paused. */
  setBot(bot: Bot | undefined): void {
    const { runner } = this;
    if (!bot && this.fault?.startsWith("autopilot")) this.fault = undefined;
    this.bot = bot;
    if (!(runner instanceof Round) || (!bot && !runner.hasPilot)) return;
    try {
      runner.setBot(bot);
    } catch (error) {
      this.botFailed(error as Error);
    }
    if (bot) this.play();
    else this.pause();
    this.emit("change");
  }

  botFailed(error: Error): void {
    this.fault = `autopilot: ${error.message}`;
    this.emit("change");
  }

  /** Starts or resumes. */
  play(): void {
    if (this.fault) return;
    this.runner.start(performance.now());
    this.runner.resume(performance.now());
  }

  pause(): void {
    this.isPausedOutOfSight = false;
    this.runner.pause(performance.now());
  }

  /** Out of sight, everything pauses; a bot or a replay goes on when it is seen again. */
  setInView(isInView: boolean): void {
    this.isInView = isInView;
    if (isInView && this.isPausedOutOfSight && !this.isSteered) this.play();
    if (isInView) this.isPausedOutOfSight = false;
    else if (this.runner.state === "playing") {
      this.pause();
      this.isPausedOutOfSight = true;
    }
  }

  /** Says whether the command has a use just now. A repeat is claimed, and does nothing. */
  obey(command: Exclude<Command, "mute">, isRepeat: boolean): boolean {
    const { runner } = this;
    const { state } = runner;
    if (this.fault) return false;
    if (command === "restart" || (command === "confirm" && state === "over")) {
      if (!isRepeat) this.restart();
      if (!isRepeat && runner instanceof Playback) this.play();
      return true;
    }
    if (command === "confirm" || command === "pause") {
      if (command === "pause" && (state === "ready" || state === "over")) return false;
      if (!isRepeat) this[state === "playing" ? "pause" : "play"]();
      return true;
    }
    if (!(runner instanceof Round) || runner.hasPilot || state === "paused") return false;
    if (state === "over") return performance.now() - this.endedAt < LATE_KEY_MS;
    if (!isRepeat) runner.steer(command, performance.now());
    return true;
  }

  /** Tells the listeners. The site sends "change" after it has altered something here. */
  emit(event: CabinetEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  private hear(event: RunEvent): void {
    const { runner } = this;
    if (event === "end") {
      this.endedAt = performance.now();
      this.isNewBest =
        runner instanceof Round && !runner.isAssisted && runner.game.score > this.best;
      if (this.isNewBest) this.best = runner.game.score;
    }
    this.emit(event);
    if (!this.isInView) this.setInView(false);
  }
}
