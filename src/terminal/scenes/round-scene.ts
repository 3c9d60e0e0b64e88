import { describeEnding } from "../../formats/phrases.js";
import type { Round } from "../../play/round.js";
import { GameScreen } from "../draw/game-screen.js";
import { layOut } from "../draw/layout.js";
import { BAD, GOOD, type Hint, NOTABLE, QUIT } from "../draw/text.js";
import type { Records } from "../records.js";
import type { Canvas, Span, TextLine, WindowSize } from "../screen/canvas.js";
import { directionOfKey } from "../screen/keyboard.js";
import { BOLD, DIM } from "../screen/style.js";
import type { Scene } from "../stage.js";
import { changePace, describePace, PACE_HINT } from "./pace.js";

const MENU: Hint = ["M", "menu"];

/** Where a round's keys can lead. */
export interface RoundHost {
  readonly records: Records;
  window(): WindowSize;
  newRound(): void;
  openMenu(): void;
  watch(round: Round): void;
}

/** A game that a person or the autopilot plays. */
export class RoundScene implements Scene {
  private readonly screen: GameScreen;
  private readonly bestBefore: number;
  /** A saved game that the player has not yet taken up. */
  private isOffer: boolean;
  private endingLines: Span[] = [];

  constructor(
    readonly round: Round,
    private readonly host: RoundHost,
    isSaved = false,
  ) {
    this.screen = new GameScreen(round);
    this.bestBefore = host.records.scores.best(round.setup)?.score ?? 0;
    this.isOffer = isSaved;
    round.listener = (event) => {
      const isBest = host.records.note(round, event);
      if (event === "end") this.endingLines = this.describeResult(isBest);
    };
  }

  press(key: string, now: number): void {
    const { round, host } = this;
    const isGo = key === "space" || key === "enter";
    const isPause = key === "space" || key === "p" || key === "escape";
    const direction = round.hasPilot ? undefined : directionOfKey(key);
    if (round.hasPilot) changePace(round, key, now);

    if (key === "m") {
      round.pause(now);
      host.openMenu();
    } else if (round.state === "playing") {
      if (isPause) round.pause(now);
      else if (direction) round.steer(direction, now);
    } else if (key === "n" || key === "r" || (isGo && round.state === "over")) host.newRound();
    else if (key === "v" && round.state === "over") host.watch(round);
    else if ((isGo || key === "p" || direction) && this.isInView()) {
      this.isOffer = false;
      round.resume(now);
      if (direction) round.steer(direction, now);
      round.start(now);
    }
  }

  tick(now: number, hasTime: () => boolean): number | undefined {
    const { round } = this;
    if (round.hasPilot && this.isInView()) round.start(now);
    round.tick(now, hasTime);
    return round.state === "playing" ? round.wakeAt(now) : undefined;
  }

  interrupt(now: number): void {
    // A round that has not begun is dealt again, to fit the window as it now is.
    if (this.round.state === "ready") this.host.newRound();
    else this.round.pause(now);
  }

  draw(canvas: Canvas, now: number): void {
    const { round } = this;
    const notices = round.state === "playing" ? [] : this.host.records.notices;
    this.screen.draw(canvas, {
      turn: round.nextTurn,
      route: round.route(),
      status: this.status(),
      hints: this.hints(),
      panel: [...this.panel(now), ...notices.map((notice): Span => [notice, NOTABLE])],
    });
  }

  private isInView(): boolean {
    return layOut(this.host.window(), this.round.game) !== undefined;
  }

  private status(): TextLine {
    const { round, bestBefore } = this;
    if (round.hasPilot) return [[`Autopilot ${describePace(round)}`, NOTABLE]];
    if (round.isAssisted) return [["Practice", NOTABLE]];
    const { score } = round.game;
    return [
      ["Best ", DIM],
      [String(Math.max(score, bestBefore)), score > bestBefore ? NOTABLE : BOLD],
    ];
  }

  private hints(): Hint[] {
    const { state, hasPilot } = this.round;
    if (state === "ready") return [["Arrows/WASD", "start"], MENU, QUIT];
    if (state === "paused") return [["Space", "resume"], ["N", "new game"], MENU, QUIT];
    if (state === "over") return [["Space", "again"], ["V", "view replay"], MENU, QUIT];
    return [["Space", "pause"], hasPilot ? PACE_HINT : MENU, QUIT];
  }

  private panel(now: number): Span[] {
    const { round } = this;
    if (round.state === "over") return this.endingLines;
    if (this.isOffer) return [["Saved game", NOTABLE], ["Resume where you left off?"]];
    if (round.state === "paused") return [["Paused", NOTABLE]];
    const beat = round.countIn(now);
    return beat > 0 ? [[String(beat), NOTABLE]] : [];
  }

  private describeResult(isBest: boolean): Span[] {
    const { game, setup } = this.round;
    const streak = setup.day ? this.host.records.scores.streak() : 0;
    const lines: Span[] = [
      game.status === "won" ? ["You win!", GOOD] : ["Game over", BAD],
      [describeEnding(game)],
      isBest ? [`New best: ${game.score}`, NOTABLE] : [`Score ${game.score}`, BOLD],
    ];
    if (streak > 1) lines.push([`${streak} days in a row`, GOOD]);
    return [...lines, ["Quit for the replay code", DIM]];
  }
}
