import { plainText, quote, SnakelineError } from "../engine/error.js";
import type { Case } from "../formats/cases/case.js";
import { type Child, type Program, startChild } from "./child.js";
import { MOST_OUTPUT, Output } from "./output.js";
import { type Fault, formatRequest, type Reply, SCORES } from "./protocol.js";

/** A first answer also waits for a virtual machine, or a compiler, to start. */
const START_UP_SECONDS = 5;

/** A user's program, spoken to by the line protocol. It is started again after a fault ends it. */
export class Solution {
  private child: Child | undefined;
  private output = new Output();
  /** How the program ended, or failed to start. */
  private ending: Fault | SnakelineError | undefined;
  private wake = (): void => {};

  constructor(
    private readonly program: Program,
    private readonly limitSeconds: number,
  ) {}

  /**
   * A reply for each game, or up to the one that ended the program.
   * The time limit is for "each" game, or for "all" of them together.
   */
  async play(games: readonly Case[], limitFor: "each" | "all"): Promise<Reply[]> {
    const allowance = this.child === undefined ? START_UP_SECONDS : 0;
    this.child ??= this.start();
    this.child.process.stdin.write(games.map(formatRequest).join(""));
    const { replies } = this.output;
    let deadline = performance.now() + (this.limitSeconds + allowance) * 1000;
    while (replies.length < games.length) {
      const count = replies.length;
      const fault = this.fault() ?? (await this.news(deadline));
      if (fault !== undefined) {
        this.stop();
        if (fault instanceof SnakelineError) throw fault;
        return [...replies, { scores: [], fault, printed: this.output.printed }];
      }
      if (limitFor === "each" && replies.length > count) {
        deadline = performance.now() + this.limitSeconds * 1000;
      }
    }
    return replies.splice(0).slice(0, games.length);
  }

  stop(): void {
    this.child?.process.removeAllListeners("close");
    this.child?.stop();
    this.child = undefined;
  }

  private start(): Child {
    const child = startChild(this.program);
    const output = new Output();
    this.output = output;
    this.ending = undefined;
    const { stdout, stderr } = child.process;
    stdout.setEncoding("utf8").on("data", (text: string) => output.addStdout(text));
    stderr.setEncoding("utf8").on("data", (text: string) => output.addPrint(text));
    for (const stream of [stdout, stderr]) stream.on("data", () => this.wake());
    child.process.on("close", (code, signal) => {
      const how = signal ?? `exit code ${code}`;
      this.end({
        kind: "exception",
        message: `the program ended with ${how} before it printed a ${SCORES} line`,
      });
    });
    child.process.on("error", ({ code }: NodeJS.ErrnoException) => {
      const { command, advice = "" } = this.program;
      const reason = { ENOENT: `not found${advice}`, EACCES: "not an executable file" }[code ?? ""];
      this.end(new SnakelineError(`cannot start ${quote(command)}: ${reason ?? code}`));
    });
    return child;
  }

  private end(ending: Fault | SnakelineError): void {
    this.ending ??= ending;
    this.wake();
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
    const wait = deadline - performance.now();
    if (wait <= 0) {
      return { kind: "time-out", message: `no answer within the limit of ${this.limitSeconds} s` };
    }
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, wait);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    return undefined;
  }
}
