import type { Entrant } from "../entrant.js";
import { NO_SEAT, type Progress, SPARE_MS } from "../progress.js";
import { Player } from "./player.js";
import { Server } from "./server.js";

/** A bot at a URL. What it answers to the start and the end does not matter. */
export class ServerPlayer extends Player {
  private readonly server: Server;

  constructor(
    private readonly bot: Entrant,
    private readonly request: () => string,
    private readonly progress: Progress,
  ) {
    super();
    this.server = Server.at(bot.source);
  }

  async start(): Promise<void> {
    await this.server.post("start", this.wait(), this.request());
  }

  async ask(turn: number): Promise<void> {
    const request = this.request();
    const askedAt = performance.now();
    const [answer, shout] = await this.server.move(this.wait(), request);
    this.shout = shout;
    this.settle(answer, turn, askedAt);
  }

  override async end(): Promise<void> {
    await this.server.post("end", this.wait(), this.request());
  }

  /** A request ends itself, so the watchdog is only for a module that blocks this thread meanwhile. */
  private wait(): number {
    const { timeoutMs } = this.bot;
    this.progress.waitFor(NO_SEAT, timeoutMs + SPARE_MS);
    return timeoutMs;
  }
}
