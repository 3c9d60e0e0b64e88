import type { Connection, Listener, Runner } from "../../../leetcode/judge/solution.js";
import type { Loading, RuntimeNews, RuntimeRequest } from "./messages.js";

/** The page has been told why. */
export class NotLoadedError extends Error {}

/** The worker that runs solutions of one kind. Python's is slow to start, so it is used again. */
export class Runtime {
  private worker: Worker | undefined;
  private ready: Promise<void> | undefined;
  private hear = (_: RuntimeNews): void => {};

  constructor(
    private readonly isPython: boolean,
    private readonly tell: (news: Loading) => void,
  ) {}

  prepare(): Promise<void> {
    this.ready ??= new Promise((resolve, reject) => {
      const worker = new Worker(new URL("./runtime.worker.ts", import.meta.url), {
        type: "module",
      });
      const take = (news: RuntimeNews): void => {
        if (worker !== this.worker) return;
        if (news.kind === "output" || news.kind === "crash" || news.kind === "times") {
          this.hear(news);
          return;
        }
        if (this.isPython) this.tell(news);
        if (news.kind === "ready") resolve();
        else if (news.kind !== "loading") {
          this.discard();
          reject(new NotLoadedError());
        }
      };
      worker.onmessage = ({ data }: MessageEvent<RuntimeNews>) => take(data);
      worker.onerror = (event) => {
        event.preventDefault();
        take({ kind: "failed" });
      };
      this.worker = worker;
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
    this.worker?.postMessage(request);
  }

  private discard(): void {
    this.worker?.terminate();
    [this.worker, this.ready] = [undefined, undefined];
  }

  /** The next is made ready at once, while the learner reads the verdict. */
  private restart(): void {
    this.discard();
    this.prepare().catch(() => {});
  }
}
