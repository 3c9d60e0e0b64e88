import { plainText, SnakelineError } from "../../engine/error.js";
import type { Case } from "../case.js";
import { MOST_OUTPUT, Output } from "./output.js";
import { type Fault, formatRequest, type Reply } from "./protocol.js";

/** What a running program tells the judge. */
export interface Listener {
  stdout(text: string): void;
  stderr(text: string): void;
  /** It has ended, or could not be started. */
  end(ending: Fault | SnakelineError): void;
}

export interface Connection {
  write(requests: string): void;
  /** One that is not `isBusy` has nothing left to do. */
  close(isBusy: boolean): void;
}

/** Where a solution runs: in a process, or in a browser's worker. */
export interface Runner {
  /** What the first answer may take beyond the limit. */
  readonly startUpSeconds: number;
  /** What the language's library prints as it stops a program. The first group is the reason. */
  readonly crashReport?: RegExp | undefined;
  start(listener: Listener): Connection | Promise<Connection>;
}

/** The global object is one, in Node and in a worker. */
export interface Timers {
  readonly performance: { now(): number };
  setTimeout(run: () => void, milliseconds: number): unknown;
  clearTimeout(timer: never): void;
}

/** A user's program, spoken to by the line protocol. It is started again after a fault ends it. */
export class Solution {
  private connection: Connection | undefined;
  private output = new Output();
  private ending: Fault | SnakelineError | undefined;
  private wake = (): void => {};

  constructor(
    private readonly runner: Runner,
    private readonly limitSeconds: number,
    private readonly timers: Timers,
  ) {}

  now(): number {
    return this.timers.performance.now();
  }

  /**
   * A reply for each game, or up to the one that ended the program.
   * The time limit is for "each" game, or for "all" of them together.
   */
  async play(games: readonly Case[], limitFor: "each" | "all"): Promise<Reply[]> {
    const allowance = this.connection === undefined ? this.runner.startUpSeconds : 0;
    this.connection ??= await this.start();
    this.connection.write(games.map(formatRequest).join(""));
    const { output } = this;
    const { replies } = output;
    let deadline = this.now() + (this.limitSeconds + allowance) * 1000;
    while (replies.length < games.length) {
      const count = replies.length;
      const fault = this.fault() ?? (await this.news(deadline));
      if (fault !== undefined) {
        this.stop(!(fault instanceof SnakelineError));
        if (fault instanceof SnakelineError) throw fault;
        // A program that reports a crash and then ends has not failed the next game too.
        if (fault === this.ending && output.isAfterException)
          return count > 0 ? replies : this.play(games, limitFor);
        return [...replies, { scores: [], fault, printed: output.printed }];
      }
      if (limitFor === "each" && replies.length > count) {
        deadline = this.now() + this.limitSeconds * 1000;
      }
    }
    return replies.splice(0).slice(0, games.length);
  }

  stop(isBusy = false): void {
    this.connection?.close(isBusy);
    this.connection = undefined;
  }

  private start(): Connection | Promise<Connection> {
    const output = new Output(this.runner.crashReport);
    this.output = output;
    this.ending = undefined;
    const heard =
      <News>(take: (news: News) => void) =>
      (news: News): void => {
        if (output !== this.output) return;
        take(news);
        this.wake();
      };
    return this.runner.start({
      stdout: heard((text) => output.addStdout(text)),
      stderr: heard((text) => output.addPrint(text)),
      end: heard((ending) => {
        this.ending ??= ending;
      }),
    });
  }

  private fault(): Fault | SnakelineError | undefined {
    const { unusable, isRunaway } = this.output;
    if (unusable !== undefined) return new SnakelineError(plainText(unusable));
    if (!isRunaway) return this.ending;
    return {
      kind: "runaway-output",
      message: `it printed over ${MOST_OUTPUT / 1e6} MB in one game`,
    };
  }

  /** Waits until the program writes or ends. */
  private async news(deadline: number): Promise<Fault | undefined> {
    const wait = deadline - this.now();
    if (wait <= 0) {
      return { kind: "time-out", message: `no answer within the limit of ${this.limitSeconds} s` };
    }
    await new Promise<void>((resolve) => {
      const timer = this.timers.setTimeout(resolve, wait);
      this.wake = () => {
        this.timers.clearTimeout(timer as never);
        resolve();
      };
    });
    return undefined;
  }
}
