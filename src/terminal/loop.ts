import { SnakelineError } from "../engine/error.js";
import type { Canvas, Look, WindowSize } from "./screen/canvas.js";
import { Display } from "./screen/display.js";
import { listenToKeys } from "./screen/keyboard.js";
import { Tty } from "./screen/tty.js";

/** Moves that come faster than this share a frame. */
const FRAME_MS = 16;
/** The most time that a frame spends on moves, so that keys are always heard. */
const MOVES_MS = 12;

/** What fills the window: the board or a menu. Times are from `performance.now()`. */
export interface View {
  /** It may throw a refusal, or return a promise that does. */
  press(key: string): unknown;
  /** Q quits, unless the view has another use for it just now. */
  takesQ(): boolean;
  /** Makes the moves that are due, and says when the next is, if any. */
  tick?(now: number, hasTime: () => boolean): number | undefined;
  draw(canvas: Canvas, now: number): void;
  /** The player has lost sight of the view, by a resize or Ctrl-Z. */
  interrupt?(): void;
}

/** A terminal that reports no size, such as a serial line, is taken to be 80×24. */
export const windowSize = (): WindowSize => ({
  columns: process.stdout.columns || 80,
  rows: process.stdout.rows || 24,
});

/** Shows one view at a time. It draws after a key or when a move is due, and otherwise sleeps. */
export class Loop {
  private view: View | undefined;
  private display: Display | undefined;
  private tty: Tty | undefined;
  private timer: NodeJS.Timeout | undefined;
  private redraw: NodeJS.Immediate | undefined;
  private wokeAt = 0;

  constructor(
    private readonly look: Look,
    private readonly onRefusal: (error: SnakelineError) => void,
  ) {}

  show(view: View): void {
    this.view = view;
  }

  /** Plays until the player quits or the process ends; either way it then calls `onClose`. */
  open(onClose: () => void): void {
    const interrupt = (): void => this.view?.interrupt?.();
    const tty = new Tty({
      suspend: interrupt,
      disturb: () => {
        interrupt();
        this.display = undefined;
        this.frame();
      },
      close: () => {
        clearTimeout(this.timer);
        this.view = undefined;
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

  close(): void {
    this.tty?.close();
  }

  /** For a change that no key or move has made. */
  redrawSoon(): void {
    this.redraw ??= setImmediate(() => this.frame());
  }

  private async pressInView(key: string): Promise<void> {
    try {
      await this.view?.press(key);
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      this.onRefusal(error);
    }
  }

  private press(key: string, tty: Tty): void {
    if (key === "q" && !this.view?.takesQ()) tty.close();
    else if (key === "ctrl+c") tty.die("SIGINT");
    else if (key === "ctrl+z") tty.suspend();
    else if (key === "ctrl+l") this.display = undefined;
    else void this.pressInView(key);
    this.frame();
  }

  private frame(): void {
    clearTimeout(this.timer);
    clearImmediate(this.redraw);
    this.redraw = undefined;
    const { view } = this;
    if (view === undefined || this.tty === undefined) return;
    const now = performance.now();
    const dueAt = view.tick?.(now, () => performance.now() < now + MOVES_MS);
    this.display ??= new Display(windowSize(), this.look);
    this.tty.write(this.display.frame((canvas) => view.draw(canvas, now)));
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
