import {
  cursorHide,
  cursorShow,
  enterAlternativeScreen,
  exitAlternativeScreen,
} from "ansi-escapes";
import { SnakelineError } from "../../engine/error.js";
import { RESET_STYLE } from "./display.js";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface TtyListener {
  /** The process is about to be stopped. */
  suspend(): void;
  /** The window has been resized or used by something else. */
  disturb(): void;
  /** The terminal has been put back for good, and the process may be about to end. */
  close(): void;
}

/** `advice` says what to do instead. */
export function requireTerminal(advice: string): void {
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb") return;
  throw new SnakelineError(`this needs a terminal, and none is attached. ${advice}`);
}

/** Takes over the terminal, and puts it back however the process ends or stops. */
export class Tty {
  private isOpen = true;

  constructor(private readonly listener: TtyListener) {
    process.on("exit", () => this.close());
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.die(signal));
    // A window that has been closed may show as failed input or output before its SIGHUP arrives.
    const hangUp = (): void => this.die("SIGHUP");
    process.stdin.on("end", hangUp).on("error", hangUp);
    process.stdout.prependListener("error", hangUp).on("resize", () => listener.disturb());
    process.on("SIGTSTP", this.suspend);
    this.enter();
  }

  write(text: string): void {
    if (text !== "" && this.isOpen) process.stdout.write(text);
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.leave();
    process.stdin.pause();
    this.listener.close();
  }

  /** Ends by the signal itself, so that a calling shell or script knows what happened. */
  die(signal: NodeJS.Signals): void {
    this.close();
    process.removeAllListeners(signal).kill(process.pid, signal);
  }

  /** What Ctrl-Z does to any job. It returns once the job is in the foreground again. */
  readonly suspend = (): void => {
    if (process.platform === "win32" || !this.isOpen) return;
    this.listener.suspend();
    this.leave();
    // The whole process group stops, or the shell would wait on for a launcher such as npx.
    process.off("SIGTSTP", this.suspend).kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    this.enter();
    this.listener.disturb();
    // A stopped job is not told of resizes; this has Node read the size again.
    process.kill(process.pid, "SIGWINCH");
  };

  private enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(enterAlternativeScreen + cursorHide);
  }

  private leave(): void {
    process.stdout.write(RESET_STYLE + exitAlternativeScreen + cursorShow);
    process.stdin.setRawMode(false);
  }
}
