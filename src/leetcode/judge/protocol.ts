import type { Direction } from "../../engine/vocabulary.js";
import type { Case } from "../case.js";

/** What a solution did with one game. */
export interface Reply {
  /** What each move returned: a number, or the spelling of whatever else it was. */
  readonly scores: readonly (number | string)[];
  /** Why it got no further. */
  readonly fault?: Fault;
  /** The end of what it printed besides. */
  readonly printed: string;
}

export interface Fault {
  readonly kind: "exception" | "time-out" | "runaway-output";
  readonly message: string;
}

/** Marks an answer, which may follow a debug print that lacks its newline. */
export const SCORES = "@scores";
/** Marks the reason why there is no solution to judge, such as a missing class. */
export const UNUSABLE = "@unusable";

/** Words apart by spaces, so that no language needs a JSON library to read it. */
export function formatRequest({ width, height, food, moves }: Case): string {
  return `${[width, height, food.length, ...food.flat(), moves.join("")].join(" ")}\n`;
}

export function parseRequest(line: string): Case {
  const words = line.split(" ");
  const [width = 0, height = 0, count = 0, ...cells] = words.slice(0, -1).map(Number);
  const food = Array.from({ length: count }, (_, index) => cells.slice(2 * index, 2 * index + 2));
  return { width, height, food, moves: [...(words.at(-1) ?? "")] as Direction[] };
}

/** Reads what follows `SCORES`: the scores, then " ! " and a message if the solution threw. */
export function parseAnswer(answer: string, printed: string): Reply {
  const [list = "", ...message] = answer.split(" ! ");
  const scores = (list.match(/\S+/g) ?? []).map((word) =>
    /^-?\d+$/.test(word) ? Number(word) : word,
  );
  if (message.length === 0) return { scores, printed };
  return { scores, printed, fault: { kind: "exception", message: message.join(" ! ").trim() } };
}
