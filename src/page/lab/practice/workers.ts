import type { JudgeNews, JudgeRequest, WorkerWanted } from "./messages.js";

/** The judge's worker, and those that run solutions. Firefox may never start one from another. */
export class Workers {
  private readonly running = new Map<"judge" | "python" | "scripts", Worker>();

  /** After `onLost`, the next request starts afresh. */
  constructor(
    private readonly hear: (news: JudgeNews) => void,
    private readonly onLost: () => void,
  ) {}

  send(request: JudgeRequest): void {
    if (!this.running.has("judge"))
      this.adopt(
        "judge",
        new Worker(new URL("./judge.worker.ts", import.meta.url), { type: "module" }),
      );
    this.running.get("judge")?.postMessage(request);
  }

  private adopt(role: "judge" | "python" | "scripts", worker: Worker): void {
    this.running.get(role)?.terminate();
    this.running.set(role, worker);
    if (role === "judge") worker.onmessage = ({ data }) => this.take(data);
    worker.onerror = () => {
      for (const each of this.running.values()) each.terminate();
      this.running.clear();
      this.onLost();
    };
  }

  private take(news: JudgeNews | WorkerWanted): void {
    if (news.kind === "worker") {
      const worker = new Worker(new URL("./runtime.worker.ts", import.meta.url), {
        type: "module",
      });
      this.adopt(news.isPython ? "python" : "scripts", worker);
      worker.postMessage(news.port, [news.port]);
    } else this.hear(news);
  }
}
