/** How often each time was taken, in milliseconds to two figures, so that memory stays small. */
type Times = Map<number, number>;

export interface Fault {
  /** It follows the bot's name: "gave no answer in 500 ms". */
  readonly reason: string;
  readonly isTimeout: boolean;
}

/** Any fault but a time-out. */
export const faultOf = (reason: string): Fault => ({ reason, isTimeout: false });

export interface CountedFault extends Fault {
  readonly firstTurn: number;
  count: number;
}

/** How one bot answered in one game. */
export interface Answers {
  readonly times: Times;
  readonly faults: CountedFault[];
  slowestMs: number;
}

const MOST_REASONS = 10;

export const noAnswers = (): Answers => ({ times: new Map(), faults: [], slowestMs: 0 });

export function countTime(answers: Answers, ms: number): void {
  const perUnit = 10 ** (1 - Math.floor(Math.log10(Math.max(ms, 0.01))));
  const rounded = Math.round(ms * perUnit) / perUnit;
  answers.times.set(rounded, (answers.times.get(rounded) ?? 0) + 1);
  answers.slowestMs = Math.max(answers.slowestMs, ms);
}

export function countFault({ faults }: Answers, fault: Fault, turn: number): void {
  const find = (text: string): CountedFault | undefined =>
    faults.find(({ reason }) => reason === text);
  const hasRoom = faults.length < MOST_REASONS || fault.isTimeout || find(fault.reason);
  const reason = hasRoom ? fault.reason : "gave other bad answers";
  const known = find(reason);
  if (known) known.count++;
  else faults.push({ reason, isTimeout: fault.isTimeout, firstTurn: turn, count: 1 });
}
