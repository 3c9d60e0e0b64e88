import type { Pilot } from "../../engine/bot.js";
import { DIRECTIONS } from "../../engine/directions.js";
import { quote } from "../../engine/error.js";
import type { GameView } from "../../engine/game.js";
import { MatchView } from "../../engine/match/match.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";
import type { Entrant } from "../entrant.js";
import { type Progress, SPARE_MS } from "../progress.js";
import { type Fault, faultOf } from "./answers.js";
import { loadBot } from "./load-bot.js";
import { Player } from "./player.js";
import { describeThrown } from "./thrown.js";

const LONGEST_ROUTE = 10_000;

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === "function";

export const notAMove = (answer: unknown): string =>
  `returned ${quote(answer)}, not "U", "D", "L" or "R"`;
export const notAPilot = (answer: unknown): string => `returned ${quote(answer)}, not a function`;
export const threw = (error: unknown): string => `threw ${describeThrown(error)}`;

const moveIn = (answer: unknown): Direction | Fault =>
  DIRECTIONS.includes(answer as Direction) ? (answer as Direction) : faultOf(notAMove(answer));

/** A bot that runs in this thread. One that takes too long is the watchdog's to end. */
export class ModulePlayer extends Player {
  private next: Pilot<unknown> | Fault = faultOf("was not set up");
  private hint = "";

  constructor(
    private readonly bot: Entrant,
    private readonly view: GameView | MatchView,
    private readonly seat: number,
    private readonly progress: Progress,
  ) {
    super();
  }

  async start(): Promise<void> {
    const { bot, view, seat } = this;
    const isMatch = view instanceof MatchView;
    try {
      this.wait(SPARE_MS);
      const setUp = await loadBot(bot, isMatch);
      if (isMatch && setUp.length === 1) this.hint = "; in a match, a bot takes (match, seat)";
      this.wait();
      const next = await setUp(view as never, seat);
      this.next = typeof next === "function" ? (next as Pilot<unknown>) : faultOf(notAPilot(next));
    } catch (error) {
      this.next = this.faultFrom(error);
    }
  }

  ask(turn: number): Promise<void> | undefined {
    const { next } = this;
    this.wait();
    const askedAt = performance.now();
    const settle = (answer: Direction | Fault): undefined => {
      this.settle(answer, turn, askedAt);
    };
    if (typeof next !== "function") return settle(next);
    try {
      const answer = next();
      if (!isPromise(answer)) return settle(moveIn(answer));
      return Promise.resolve(answer)
        .then(moveIn, (error) => this.faultFrom(error))
        .then(settle);
    } catch (error) {
      return settle(this.faultFrom(error));
    }
  }

  /** Only cells that are on the board. A route that throws is a fault of the latest answer. */
  override route(): readonly Cell[] {
    const { next, view } = this;
    const isOn = (at: number, side: number): boolean =>
      Number.isInteger(at) && at >= 0 && at < side;
    try {
      const cells = (typeof next === "function" && next.route?.()) || [];
      return Array.from(cells, ({ x, y }) => ({ x, y }))
        .slice(0, LONGEST_ROUTE)
        .filter(({ x, y }) => isOn(x, view.width) && isOn(y, view.height));
    } catch (error) {
      this.fault ??= faultOf(`${threw(error)} for its route`);
      return [];
    }
  }

  private faultFrom(error: unknown): Fault {
    return faultOf(threw(error) + (error instanceof TypeError ? this.hint : ""));
  }

  /** A rival's work is bounded by its effort. */
  private wait(spareMs = 0): void {
    const { kind, timeoutMs } = this.bot;
    const limitMs = kind === "rival" ? Number.POSITIVE_INFINITY : timeoutMs + spareMs;
    this.progress.waitFor(this.seat, limitMs);
  }
}
