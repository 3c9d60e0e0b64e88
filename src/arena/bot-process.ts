import { type ChildProcess, fork } from "node:child_process";
import { SnakelineError } from "../engine/error.js";
import { builtPath } from "../system/built-path.js";
import { HAS_GROUPS, killFamily } from "../system/kill.js";
import type { Entrant } from "./entrant.js";
import { NO_SEAT, type Snapshot } from "./progress.js";
import type { Result, Task, TaskName } from "./tasks/index.js";

export type Report<Name extends TaskName = TaskName> = { readonly progress: Snapshot } & (
  | { readonly stop?: undefined; readonly result: Result<Name> }
  /** Why the task did not finish, such as "hung: no answer in 5 s". */
  | { readonly stop: string; readonly result?: undefined }
);

/**
 * Runs bots in a process group of its own, since a thread that waits on a program cannot be ended.
 * The group is replaced after a hang, and ends with this process however that ends.
 */
export class BotProcess {
  /** Tasks that have not finished. */
  pending = 0;
  private child: ChildProcess | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  /** What bots print goes to `onOutput`, or else to standard error. */
  constructor(private readonly onOutput?: (text: string) => void) {}

  /** Tasks run one at a time, in order. After `close`, none ever settles. */
  run<Name extends TaskName>(task: Task<Name>): Promise<Report<Name>> {
    this.pending++;
    const report = this.queue.then(() => this.perform(task as Task));
    this.queue = report.then(() => this.pending--);
    return report as Promise<Report<Name>>;
  }

  /** Refuses a bot that will not load, or whose server is not there. */
  async check(bot: Entrant, isMatch: boolean): Promise<void> {
    const { stop, result = stop } = await this.run({ name: "check", bot, isMatch });
    const verb = bot.kind === "server" ? "reach" : "load";
    if (result) throw new SnakelineError(`cannot ${verb} the bot ${bot.name}: ${result}`);
  }

  close(): void {
    this.isClosed = true;
    this.kill();
  }

  private perform(task: Task): Promise<Report> {
    return new Promise((resolve) => {
      if (this.isClosed) return;
      const child = this.child ?? this.start();
      const finish = (report: Report): void => {
        child.off("message", finish).off("exit", vanish);
        if (report.stop) this.kill();
        if (!this.isClosed) resolve(report);
      };
      const vanish = (code: number | null, signal: string | null): void =>
        finish({
          stop: `crashed: its process ended with ${signal ?? `code ${code}`}`,
          progress: { seat: NO_SEAT, moves: 0, score: 0, length: 1, letters: "" },
        });
      // A message that cannot be sent shows as an exit.
      child
        .on("message", finish)
        .on("exit", vanish)
        .send(task, () => {});
    });
  }

  private start(): ChildProcess {
    const { onOutput } = this;
    const output = onOutput ? "pipe" : 2;
    const child = fork(builtPath("arena-process.js"), {
      detached: HAS_GROUPS,
      serialization: "advanced",
      stdio: ["ignore", output, output, "ipc"],
    });
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding("utf8").on("data", (text: string) => onOutput?.(text));
    this.child = child.on("exit", () => this.child === child && this.kill());
    return child;
  }

  private kill(): void {
    const { child } = this;
    this.child = undefined;
    if (child?.pid === undefined) return;
    killFamily(child.pid);
    // A program that has left the group could hold these open.
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  }
}
