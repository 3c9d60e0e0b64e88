import { describeEnding } from "../../formats/phrases.js";
import type { Replay } from "../../formats/replay.js";
import { Playback, practiceFrom } from "../../play/playback.js";
import { GameScreen } from "../draw/game-screen.js";
import { layOut } from "../draw/layout.js";
import { type Hint, NOTABLE, QUIT } from "../draw/text.js";
import type { Canvas, Span, WindowSize } from "../screen/canvas.js";
import { directionOfKey } from "../screen/keyboard.js";
import { DIM } from "../screen/style.js";
import type { Scene } from "../stage.js";
import { changePace, describePace, PACE_HINT } from "./pace.js";

export interface ReplayHost {
  window(): WindowSize;
  takeOver(setup: Replay): void;
  /** Returns to the game that the replay was opened from, if there is one. */
  readonly back: (() => void) | undefined;
}

/** A replay being watched. */
export class ReplayScene implements Scene {
  private readonly playback: Playback;
  private readonly screen: GameScreen;

  constructor(
    replay: Replay,
    private readonly host: ReplayHost,
  ) {
    this.playback = new Playback(replay);
    this.screen = new GameScreen(this.playback);
  }

  press(key: string, now: number): void {
    const { playback, host } = this;
    if (key === "escape" || key === "v") host.back?.();
    if (!this.isInView()) return;
    const direction = directionOfKey(key);
    changePace(playback, key, now);
    if (key === "space" || key === "enter" || key === "p") this.togglePause(now);
    else if (direction === "L" || direction === "R") {
      playback.pause(now);
      playback.seek(playback.position + (direction === "R" ? 1 : -1));
    } else if (/^\d$/.test(key)) playback.seek((playback.length * Number(key)) / 10);
    else if (key === "home" || key === "end") playback.seek(key === "end" ? playback.length : 0);
    else if (key === "t" && playback.game.status !== "won") host.takeOver(practiceFrom(playback));
  }

  tick(now: number, hasTime: () => boolean): number | undefined {
    const { playback } = this;
    if (this.isInView()) playback.start(now);
    playback.tick(now, hasTime);
    return playback.state === "playing" ? playback.dueAt : undefined;
  }

  interrupt(now: number): void {
    this.playback.pause(now);
  }

  draw(canvas: Canvas): void {
    const { playback } = this;
    const { state, position, length, game, setup } = playback;
    const hints: Hint[] = [
      ["Space", state === "playing" ? "pause" : "play"],
      this.host.back ? ["V", "back"] : QUIT,
      ["Left/Right", "step"],
      PACE_HINT,
      ["0-9", "jump"],
      ["T", "take over"],
    ];
    const ending: Span[] = [["End of replay", NOTABLE], [describeEnding(game)]];
    if (setup.assisted) ending.push(["Assisted game", DIM]);
    this.screen.draw(canvas, {
      status: [
        [state === "paused" ? "Paused " : `${describePace(playback)} `, NOTABLE],
        [`${String(position).padStart(String(length).length)}/${length}`],
      ],
      hints,
      panel: state === "over" ? ending : [],
    });
  }

  private togglePause(now: number): void {
    const { playback } = this;
    if (playback.state === "over") playback.seek(0);
    if (playback.state === "playing") playback.pause(now);
    else playback.resume(now);
  }

  private isInView(): boolean {
    return layOut(this.host.window(), this.playback.game) !== undefined;
  }
}
