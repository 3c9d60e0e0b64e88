import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { SnakelineError } from "../engine/error.js";
import { builtPath } from "../system/built-path.js";
import { HAS_GROUPS, killFamily } from "../system/kill.js";
import type { Entrant } from "./entrant.js";
import { NO_SEAT, type Snapshot } from "./progress.js";
import type { Result, Task, TaskName } from "./tasks/index.js";

export type Report<Name extends TaskName = TaskName> = {
  readonly ms: number;
  readonly progress: Snapshot;
} & (
  | { readonly stop?: undefined; readonly result: Result<Name> }
  /** Why the task did not finish, such as "hung: no answer in 5 s". */
  | { readonly stop: string; readonly result?: undefined }
);

/**
 * Runs bots in a process group of its own, since a thread that waits on a program cannot be ended.
 * The group is replaced after a hang, and ends with this process however that ends.
 */
export class BotProcess {
  private child: ChildProcess | undefined;
  /** The child has them all, so that it need not wait for us between two. */
  private readonly unfinished: { task: Task; resolve(report: Report): void }[] = [];
  private isClosed = false;

  /** What bots print goes to `onOutput`, or else to standard error. */
  constructor(private readonly onOutput?: (text: string) => void) {}

  /** How many tasks have not finished. */
  get pending(): number {
    return this.unfinished.length;
  }

  /** Tasks run one at a time, in order. After `close`, none ever settles. */
  run<Name extends TaskName>(task: Task<Name>): Promise<Report<Name>> {
    return new Promise<Report>((resolve) => {
      if (this.isClosed) return;
      this.unfinished.push({ task: task as Task, resolve });
      this.send(task as Task);
    }) as Promise<Report<Name>>;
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

  /** A message that cannot be sent shows as an exit. */
  private send(task: Task): void {
    (this.child ?? this.start()).send(task, () => {});
  }

  private finish(report: Report): void {
    this.unfinished.shift()?.resolve(report);
    if (!report.stop) return;
    this.kill();
    for (const { task } of this.unfinished) this.send(task);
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
    const hear = (report: Report): unknown => this.child === child && this.finish(report);
    // Its exit can be seen before its last message is.
    Promise.all([once(child, "exit"), once(child, "disconnect")]).then(([[code, signal]]) =>
      hear({
        stop: `crashed: its process ended with ${signal ?? `code ${code}`}`,
        ms: 0,
        progress: { seat: NO_SEAT, moves: 0, score: 0, length: 1, letters: "" },
      }),
    );
    this.child = child.on("message", hear);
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
