import type { FoodList } from "../engine/snake-game.js";
import type { Direction } from "../engine/vocabulary.js";

/** Browsers and Node both have it. Unlike decodeURIComponent, it takes an escape that is cut off. */
declare const URLSearchParams: new (query: string) => { get(name: string): string | null };

/** One game of LeetCode 353: the constructor's arguments and the moves. */
export interface Case {
  readonly width: number;
  readonly height: number;
  readonly food: FoodList;
  readonly moves: readonly Direction[];
}

export interface PastedCase extends Case {
  /** Where the case starts in the paste, from 1. */
  readonly line: number;
  /** What the paste says each move must return, if it says. Text is a bound that the score breaks. */
  readonly expected: readonly (number | string | undefined)[];
  /** What stands under "Output", which may be a learner's wrong answer. */
  readonly output?: readonly (number | string)[] | undefined;
}

/** The two lines that LeetCode's test-case box takes. */
export function formatCase({ width, height, food, moves }: Case): string {
  const names = ["SnakeGame", ...moves.map(() => "move")];
  const calls = [[width, height, food], ...moves.map((move) => [move])];
  return `${JSON.stringify(names)}\n${JSON.stringify(calls)}`;
}

/** The reverse of `formatCase`. */
export function caseIn(lines: string): Case {
  const [[width, height, food], ...moves] = JSON.parse(lines.split("\n")[1] ?? "");
  return { width, height, food, moves: moves.flat() };
}

/** Scores as LeetCode prints them: the constructor's `null` comes first. */
export function formatScores(scores: readonly (number | string)[]): string {
  return `[${["null", ...scores].join(",")}]`;
}

/** The address at which the lab opens a case. It holds the shortest form that `parseCases` reads. */
export function labLink(site: string, { width, height, food, moves }: Case): string {
  const text = `${JSON.stringify([width, height, food])} moves:${moves.join("")}`;
  return `${site}#lab=${encodeURIComponent(text)}`;
}

/** The paste that a link to the lab holds, if there is such a link in a text. */
export function caseInLink(text: string): string | undefined {
  const [, encoded] = /#lab=(\S+)/.exec(text) ?? [];
  return (
    encoded && (new URLSearchParams(`case=${encoded.replaceAll("&", "%26")}`).get("case") ?? "")
  );
}
