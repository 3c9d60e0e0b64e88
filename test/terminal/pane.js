import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { CLI, ROOT } from "../support/cli.js";
import { OFFSET } from "../support/fixed-world.cjs";

export const PATIENCE = { timeout: 30_000, interval: 25 };

/** From a free game to the menu of options. */
export const TO_OPTIONS = ["m", "Down", "Down", "Down", "Down", "Enter"];

/** An environment whose files all land in `home`, with a fixed date and seeded chance. */
export const homeEnv = (home) => ({
  PATH: process.env.PATH,
  HOME: home,
  LANG: "C.UTF-8",
  TZ: "UTC",
  NODE_OPTIONS: `--require "${join(ROOT, "test/support/fixed-world.cjs")}"`,
  FIXED_WORLD: JSON.stringify({ offset: OFFSET, seed: 1 }),
});

/** A shell in a real pseudo-terminal of its own, which lasts for the present test. */
export class Pane {
  constructor({ columns = 80, rows = 24, home, env } = {}) {
    this.folder = mkdtempSync(join(tmpdir(), "snakeline-"));
    this.env = { ...homeEnv(home ?? this.folder), NO_COLOR: "1", ...env };
    const size = ["-x", columns, "-y", rows];
    this.tmux("new-session", "-d", ...size, "env PS1='ready$ ' bash --norc +o history");
    onTestFinished(() => {
      this.tmux("kill-server");
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
    });
  }

  tmux(...args) {
    const server = ["-u", "-f", "/dev/null", "-L", basename(this.folder)];
    const env = { ...this.env, TMUX_TMPDIR: this.folder };
    return execFileSync("tmux", [...server, ...args.map(String)], { env, encoding: "utf8" });
  }

  /** Runs the game, and waits for some text. */
  async start(flags, text, nodeFlags = "") {
    const game = `${process.execPath} ${nodeFlags} ${CLI} ${flags}`;
    this.press(`clear; sh -c 'echo $$ >${this.folder}/pid; exec ${game}'`, "Enter");
    await this.sees(text);
    return this;
  }

  signal(name) {
    process.kill(Number(readFileSync(join(this.folder, "pid"), "utf8")), name);
  }

  /** Keys by tmux's names. They arrive in one write. */
  press(...keys) {
    this.tmux("send-keys", ...keys);
  }

  resize(columns, rows) {
    this.tmux("resize-window", "-x", columns, "-y", rows);
  }

  /** Lines that the terminal wrapped are joined, as they are when a person copies them. */
  screen() {
    return this.tmux("capture-pane", "-p", "-J");
  }

  sees(text) {
    return expect.poll(() => this.screen(), PATIENCE).toMatch(text);
  }

  /** Quits, and returns what is left on the normal screen. */
  async quit() {
    this.press("q");
    await this.sees("ready$");
    return this.screen();
  }

  async expectRestored() {
    const state = (format) => this.tmux("display-message", "-p", format).trim();
    await this.sees("ready$");
    expect(state("alternate #{alternate_on}, cursor #{cursor_flag}")).toBe("alternate 0, cursor 1");
    this.press("echo status $? $(stty -a | grep -oE -- '-?(icanon|echo) ')", "Enter");
    await this.sees(/status \d+ icanon echo/);
    return Number(/status (\d+)/.exec(this.screen())[1]);
  }
}
