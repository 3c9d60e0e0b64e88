import { SnakelineError } from "../../engine/error.js";
import type { Direction } from "../../engine/vocabulary.js";
import { formatCase, formatScores, type PastedCase } from "../../leetcode/case.js";
import { firstDifference, scoresOf } from "../../leetcode/play.js";
import { parseCases } from "../../leetcode/reader/parse.js";

const EXAMPLE = `["SnakeGame","move","move","move","move","move","move"]
[[3,2,[[1,2],[0,1]]],["R"],["D"],["R"],["U"],["L"],["U"]]
Expected: [null,0,0,1,1,2,-1]`;

/** The stated scores as lines of a paste. Where only some are expected, the rules give the rest. */
export function answerLines(pasted: PastedCase): string {
  const { expected, output } = pasted;
  if (expected.every((score) => score === undefined)) return "";
  const outputLine = output ? `\nOutput: ${formatScores(output)}` : "";
  return `${outputLine}\nExpected: ${formatScores(scoresOf(pasted).map((score, index) => expected[index] ?? score))}`;
}

/** What is on the lab's table: a paste, the case picked from it, and a place in that case. */
export class Workbench {
  text = "";
  /** Why the text cannot be read. The last cases that could be read stay on show. */
  fault: string | undefined;
  cases: PastedCase[] = [];
  picked = 0;
  position = 0;
  scores: number[] = [];
  /** The index of the first move whose stated score is not ours. */
  difference: number | undefined;
  /** The same for the output of the learner's own solution. */
  mistake: number | undefined;

  constructor() {
    this.read(EXAMPLE);
    this.seek(0);
  }

  get current(): PastedCase {
    return this.cases[this.picked] as PastedCase;
  }

  read(text: string): void {
    this.text = text;
    try {
      this.cases = parseCases(text, { isLenient: true });
      this.fault = undefined;
      this.pick(Math.min(this.picked, this.cases.length - 1));
    } catch (error) {
      if (!(error instanceof SnakelineError)) throw error;
      this.fault = error.message;
    }
  }

  /** Opens a case at what matters most: its first difference, or else its end. */
  pick(index: number): void {
    this.picked = index;
    this.scores = scoresOf(this.current);
    this.difference = firstDifference(this.scores, this.current.expected);
    this.mistake = firstDifference(this.scores, this.current.output ?? []);
    const fatal = this.scores.indexOf(-1);
    this.position =
      (this.difference ?? this.mistake ?? (fatal < 0 ? this.scores.length - 1 : fatal)) + 1;
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(position, this.scores.length));
  }

  /** Makes a move from here. Unless it is the case's own next one, it replaces those that follow. */
  steer(direction: Direction): void {
    const { current, position } = this;
    if (this.fault !== undefined || this.scores[position - 1] === -1) return;
    if (current.moves[position] !== direction) {
      const moves = [...current.moves.slice(0, position), direction];
      this.cases[this.picked] = {
        ...current,
        moves,
        expected: current.expected.slice(0, position),
        output: undefined,
      };
      this.text = this.cases.map((each) => formatCase(each) + answerLines(each)).join("\n\n");
      this.pick(this.picked);
    }
    this.seek(position + 1);
  }
}
