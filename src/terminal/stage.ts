import type { Canvas, Look, WindowSize } from "./screen/canvas.js";
import { Display } from "./screen/display.js";
import { listenToKeys } from "./screen/keyboard.js";
import { Tty } from "./screen/tty.js";

/** Moves that come faster than this share a frame. */
const FRAME_MS = 16;
/** The most time that a frame spends on moves, so that keys are always heard. */
const MOVES_MS = 12;

/** What fills the window: a game, a replay or the menu. Times are from `performance.now()`. */
export interface Scene {
  press(key: string, now: number): void;
  /** Makes the moves that are due, and says when the next is, if any. */
  tick?(now: number, hasTime: () => boolean): number | undefined;
  draw(canvas: Canvas, now: number): void;
  /** The player has lost sight of the scene, by a resize or Ctrl-Z. */
  interrupt?(now: number): void;
}

/** Shows one scene at a time. It draws after a key or when a move is due, and otherwise sleeps. */
export class Stage {
  private scene: Scene | undefined;
  private display: Display | undefined;
  private tty: Tty | undefined;
  private timer: NodeJS.Timeout | undefined;
  private wokeAt = 0;

  constructor(private readonly look: Look) {}

  /** A terminal that reports no size, such as a serial line, is taken to be 80×24. */
  get size(): WindowSize {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  show(scene: Scene): void {
    this.scene = scene;
  }

  /** Plays until the player quits or the process ends; either way it then calls `onClose`. */
  open(onClose: () => void): void {
    const interrupt = (): void => this.scene?.interrupt?.(performance.now());
    const tty = new Tty({
      suspend: interrupt,
      disturb: () => {
        interrupt();
        this.display = undefined;
        this.frame();
      },
      close: () => {
        clearTimeout(this.timer);
        this.scene = undefined;
        onClose();
      },
    });
    this.tty = tty;
    this.frame();
    listenToKeys(process.stdin, {
      press: (key) => this.press(key, tty),
      // The snake waits meanwhile, so that Esc stops it at once.
      escapeBegun: () => clearTimeout(this.timer),
    });
  }

  private press(key: string, tty: Tty): void {
    if (key === "q") tty.close();
    else if (key === "ctrl+c") tty.die("SIGINT");
    else if (key === "ctrl+z") tty.suspend();
    else if (key === "ctrl+l") this.display = undefined;
    else this.scene?.press(key, performance.now());
    this.frame();
  }

  private frame(): void {
    clearTimeout(this.timer);
    const { scene } = this;
    if (scene === undefined) return;
    const now = performance.now();
    const dueAt = scene.tick?.(now, () => performance.now() < now + MOVES_MS);
    this.display ??= new Display(this.size, this.look);
    this.tty?.write(this.display.frame((canvas) => scene.draw(canvas, now)));
    if (dueAt === undefined) return;
    // Timers can fire a millisecond early, which would waste a frame.
    const delay = Math.max(dueAt + 1, this.wokeAt + FRAME_MS) - performance.now();
    this.timer = setTimeout(this.wake, Math.max(1, Math.ceil(delay)));
  }

  private readonly wake = (): void => {
    this.wokeAt = performance.now();
    this.frame();
  };
}
