import { type Answers, type CountedFault, noAnswers } from "../players/answers.js";
import { medianOfCounts, sum } from "./statistics.js";

/** How a bot answered, in one game or in all. A time is `null` where it was never asked. */
export interface AnswerSummary {
  readonly medianMs: number | null;
  readonly slowestMs: number | null;
  readonly timeouts: number;
  readonly badAnswers: number;
}

export interface AnswerFigures extends AnswerSummary {
  readonly faults: readonly CountedFault[];
}

function summaryOf({ times, slowestMs, faults }: Answers): AnswerSummary {
  const count = (isLate: boolean): number =>
    sum(faults.map(({ isTimeout, count }) => (isTimeout === isLate ? count : 0)));
  return {
    medianMs: medianOfCounts(times),
    slowestMs: times.size > 0 ? Math.round(slowestMs * 1000) / 1000 : null,
    timeouts: count(true),
    badAnswers: count(false),
  };
}

export const figuresOf = (answers: Answers): AnswerFigures => ({
  ...summaryOf(answers),
  faults: answers.faults,
});

/** Every bot's answers over a whole contest. */
export class AnswerTimes {
  private readonly byBot = new Map<string, Answers>();

  /** `onFirstFault` hears of each bot's first, so that nobody waits out a run that is spoilt. */
  constructor(private readonly onFirstFault: (bot: string, reason: string) => void) {}

  add(bot: string, answers: Answers): void {
    const total = this.totalOf(bot);
    const [fault] = answers.faults;
    if (fault && total.faults.length === 0) this.onFirstFault(bot, fault.reason);
    for (const [ms, count] of answers.times)
      total.times.set(ms, (total.times.get(ms) ?? 0) + count);
    for (const each of answers.faults) total.faults.push(each);
    total.slowestMs = Math.max(total.slowestMs, answers.slowestMs);
  }

  summaryOf(bot: string): AnswerSummary {
    return summaryOf(this.totalOf(bot));
  }

  private totalOf(bot: string): Answers {
    const total = this.byBot.get(bot) ?? noAnswers();
    this.byBot.set(bot, total);
    return total;
  }
}
