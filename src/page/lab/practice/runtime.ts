import type { Connection, Listener, Runner } from "../../../leetcode/judge/solution.js";
import type { RuntimeNews, RuntimeRequest, WorkerWanted } from "./messages.js";

/** The page has been told why. */
export class NotLoadedError extends Error {}

/** The worker that runs solutions of one kind. Python's is slow to start, so it is used again. */
export class Runtime {
  private port: MessagePort | undefined;
  private ready: Promise<void> | undefined;
  private hear = (_: RuntimeNews): void => {};

  constructor(private readonly isPython: boolean) {}

  prepare(): Promise<void> {
    this.ready ??= new Promise((resolve, reject) => {
      const { port1: port, port2 } = new MessageChannel();
      const wanted: WorkerWanted = { kind: "worker", isPython: this.isPython, port: port2 };
      postMessage(wanted, { transfer: [port2] });
      port.onmessage = ({ data: news }: MessageEvent<RuntimeNews>) => {
        if (port !== this.port) return;
        if (news.kind === "output" || news.kind === "crash" || news.kind === "times") {
          this.hear(news);
          return;
        }
        if (this.isPython) postMessage(news);
        if (news.kind === "ready") resolve();
        else if (news.kind !== "loading") {
          this.discard();
          reject(new NotLoadedError());
        }
      };
      this.port = port;
      this.send({ kind: "prepare", isPython: this.isPython });
    });
    return this.ready;
  }

  runnerFor(file: string, source: string): Runner {
    const start = async (listener: Listener): Promise<Connection> => {
      await this.prepare();
      let hasCrashed = false;
      this.hear = (news) => {
        if (news.kind === "output") listener.stdout(news.text);
        if (news.kind !== "crash") return;
        hasCrashed = true;
        listener.end({ kind: "exception", message: news.message });
      };
      this.send({ kind: "load", file, source });
      return {
        write: (games: string) => this.send({ kind: "play", games }),
        close: (isBusy: boolean) => (isBusy || hasCrashed || !this.isPython) && this.restart(),
      };
    };
    return { startUpSeconds: 0, start };
  }

  /** How long the loaded solution and a deque take over a game, unless that is over `limitMs`. */
  time(game: string, limitMs: number): Promise<{ own: number; deque: number } | undefined> {
    return new Promise((resolve) => {
      const giveUp = (): void => {
        clearTimeout(timer);
        this.restart();
        resolve(undefined);
      };
      const timer = setTimeout(giveUp, limitMs);
      this.hear = (news) => {
        if (news.kind === "crash") giveUp();
        if (news.kind !== "times") return;
        clearTimeout(timer);
        resolve(news);
      };
      this.send({ kind: "time", game });
    });
  }

  private send(request: RuntimeRequest): void {
    this.port?.postMessage(request);
  }

  private discard(): void {
    this.port?.close();
    [this.port, this.ready] = [undefined, undefined];
  }

  /** The next is made ready at once, while the learner reads the verdict. */
  private restart(): void {
    this.discard();
    this.prepare().catch(() => {});
  }
}
