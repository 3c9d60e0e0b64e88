import type { Cell, Direction } from "../../engine/vocabulary.js";
import { countFault, countTime, type Fault, noAnswers } from "./answers.js";

/** One bot in one game. Where it gives no move, its last is repeated, as the protocol says. */
export abstract class Player {
  move: Direction = "U";
  /** What was wrong with the latest answer. */
  fault: Fault | undefined;
  ms = 0;
  shout = "";
  readonly answers = noAnswers();

  abstract start(): Promise<void>;

  /** Settles `move`. A bot that is not async costs no promise. */
  abstract ask(turn: number): Promise<void> | undefined;

  async end(): Promise<void> {}

  route(): readonly Cell[] {
    return [];
  }

  protected settle(answer: Direction | Fault, turn: number, askedAt: number): void {
    this.ms = performance.now() - askedAt;
    countTime(this.answers, this.ms);
    this.fault = typeof answer === "string" ? undefined : answer;
    if (typeof answer === "string") this.move = answer;
    else countFault(this.answers, answer, turn);
  }
}
