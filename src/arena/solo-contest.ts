import { checkAutopilotSize } from "../bots/autopilot/index.js";
import { checkProtocolRules } from "../formats/battlesnake/write-request.js";
import type { GameSetup } from "../formats/replay.js";
import type { Contest } from "./contest.js";
import type { Entrant } from "./entrant.js";
import { type AnswerFigures, type AnswerTimes, figuresOf } from "./report/answer-times.js";
import type { Saver } from "./saver.js";

/** How one bot did alone on a board. Only a server's answers have figures. */
export interface GameResult extends Partial<AnswerFigures> {
  readonly bot: string;
  readonly seed: number;
  readonly won: boolean;
  /** Why it was lost. */
  readonly reason?: string;
  /** A fatal move included. */
  readonly moves: number;
  readonly score: number;
  readonly length: number;
  readonly ms: number;
}

/** What both kinds of contest are run on. The seeds count up from the setup's. */
export interface Terms {
  readonly bots: readonly Entrant[];
  readonly setup: GameSetup;
  readonly games: number;
  readonly times: AnswerTimes;
  readonly saver: Saver | undefined;
}

/** Every bot plays every seed. */
export function soloContest({ bots, setup, games, times, saver }: Terms): Contest<GameResult> {
  if (bots.some(({ source }) => source === "autopilot")) checkAutopilotSize(setup.rules);
  if (bots.some(({ kind }) => kind === "server")) checkProtocolRules(setup.rules);
  return {
    bots,
    isMatch: false,
    total: games * bots.length,
    async play(index, process) {
      const bot = bots[index % bots.length] as Entrant;
      const seed = setup.rules.seed + Math.floor(index / bots.length);
      const told = bot.kind === "server" && {
        bots: { names: [bot.label], timeoutMs: bot.timeoutMs },
      };
      const game = { ...setup, rules: { ...setup.rules, seed }, ...told };
      const task = { name: "game", bot, setup: game, keepsMoves: saver !== undefined } as const;
      const { stop, result, progress, ms: untilStop } = await process.run(task);
      const { crash, fault = stop, answers, ms = untilStop } = result ?? {};
      const { moves, score, length, letters } = progress;
      const reason = crash && fault ? `${crash} after it ${fault}` : (crash ?? fault);
      if (answers) times.add(bot.name, answers);
      if (reason || saver?.keepsAll) saver?.save(bot, game, letters, fault && reason);
      const ending = { won: !reason, ...(reason && { reason }) };
      return {
        bot: bot.name,
        seed,
        ...ending,
        moves,
        score,
        length,
        ms,
        ...(answers && figuresOf(answers)),
      };
    },
  };
}
