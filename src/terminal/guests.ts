import { BotProcess } from "../arena/bot-process.js";
import type { Entrant } from "../arena/entrant.js";
import type { Advice } from "../arena/tasks/advise.js";
import { plainText } from "../engine/error.js";
import type { Direction } from "../engine/vocabulary.js";
import { checkProtocolRules } from "../formats/battlesnake/write-request.js";
import { formatCount } from "../formats/phrases.js";
import type { Guest } from "../play/host.js";
import type { LiveBot, LiveClock, LivePilot } from "../play/live-clock.js";
import type { StoringController } from "../play/storing-controller.js";

const MOST_OUTPUT = 20_000;

/** The user's own bots in a game on screen. They run in other processes, so keys are always heard. */
export class Guests {
  readonly all: readonly Guest[];
  /** The first, in a game of its own. */
  readonly solo: LiveBot = (_, clock) => (this.all[0] as Guest).sit(clock, 0);
  /** By source, so that a URL with several seats is asked for one at a time. */
  private readonly processes = new Map<string, BotProcess>();
  private readonly missed = new Map<string, number>();
  private controller: StoringController | undefined;
  private output = "";
  private games = 0;

  constructor(private readonly bots: readonly Entrant[]) {
    // On the screen that the game is drawn on, what bots print has to wait.
    const keep = (text: string): void => {
      this.output = (this.output + text).slice(-MOST_OUTPUT);
    };
    for (const { source } of bots)
      this.processes.set(source, new BotProcess(process.stderr.isTTY ? keep : undefined));
    this.all = bots.map((bot) => ({
      name: bot.label,
      timeoutMs: bot.timeoutMs,
      sit: (clock, seat) => this.pilotOf(bot, clock, seat),
    }));
  }

  /** Refuses a bot that will not load, or whose server is not there. */
  async check(isMatch: boolean): Promise<void> {
    for (const bot of this.bots) await this.processes.get(bot.source)?.check(bot, isMatch);
  }

  attach(controller: StoringController): void {
    this.controller = controller;
  }

  /** Ends the bots, and prints what they could not while the game was on screen. */
  close(): void {
    for (const each of this.processes.values()) each.close();
    const lines = this.output.trimEnd().split("\n").map(plainText);
    if (this.output !== "") console.error(lines.join("\n"));
    for (const [name, count] of this.missed)
      console.error(`snakeline: ${name} missed ${formatCount(count, "move")}.`);
    this.missed.clear();
    this.output = "";
  }

  private pilotOf(bot: Entrant, clock: LiveClock, seat: number): LivePilot {
    if (bot.kind === "server") checkProtocolRules(clock.setup.rules);
    const gameId = ++this.games;
    const told = { bots: clock.setup.bots ?? { names: [bot.label], timeoutMs: bot.timeoutMs } };
    let [askedAt, answeredAt] = [-1, -1];
    let [advice, taken]: (Advice | undefined)[] = [];

    const ask = async (position: number): Promise<void> => {
      const replay = { ...clock.replay(), ...told };
      const task = { name: "advise", bot, seat, gameId, replay, position } as const;
      const { stop, result } = await (this.processes.get(bot.source) as BotProcess).run(task);
      const fault = stop ?? result?.fault?.reason;
      if (position !== askedAt || this.controller?.state.setup !== clock.setup) return;
      if (fault && !this.goesOn(bot, fault, stop !== undefined)) askedAt = -1;
      else [advice, answeredAt] = [result, position];
      // A move that was waiting for this need not wait for a frame too.
      this.controller?.tick(performance.now());
    };
    const isReady = (): boolean => {
      const { position, view } = clock;
      const isOut = view.snakes[seat]?.status !== "playing";
      // One that is out is asked once more, when the round is over, to tell it so.
      const living = view.snakes.filter(({ status }) => status === "playing");
      if (askedAt !== position && (!isOut || living.length === 0)) {
        askedAt = position;
        void ask(position);
      }
      return isOut || answeredAt === position;
    };
    const next = (): Direction => {
      taken = advice;
      return (advice as Advice).move;
    };
    const route = (): Advice["route"] =>
      (clock.view.snakes[seat]?.status === "playing" && taken?.route) || [];
    return Object.assign(next, { isReady, route });
  }

  /** A server's last move is repeated, as the protocol says. A module's fault stops the game. */
  private goesOn({ kind, label }: Entrant, fault: string, hasStopped: boolean): boolean {
    const isMissed = kind === "server" && !hasStopped;
    if (isMissed) this.missed.set(label, (this.missed.get(label) ?? 0) + 1);
    else this.controller?.pause();
    if (!isMissed || this.missed.get(label) === 1)
      this.controller?.tell({ text: `${label} ${fault}.` });
    return isMissed;
  }
}
