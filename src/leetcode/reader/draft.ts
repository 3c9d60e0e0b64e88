import type { FoodList } from "../../engine/snake-game.js";
import type { Direction } from "../../engine/vocabulary.js";
import type { Value } from "./source.js";
import type { Scope } from "./statements.js";
import type { Binding } from "./variables.js";

export interface Setup {
  readonly width: number;
  readonly height: number;
  readonly food: FoodList;
}

export interface Call {
  readonly line: number;
  readonly direction: Direction;
  readonly isRemark: boolean;
  /** From assertions. They outrank the score that is `noted` beside the call. */
  claims?: { relation: string; score: number }[];
  noted?: number | undefined;
}

/** A list of scores. One headed "Output" may be a learner's wrong answer. */
export interface Answer {
  readonly line: number;
  readonly scores: readonly Value[];
  readonly heading: "expected" | "output" | undefined;
}

/** What has been read of one case. */
export interface Draft {
  readonly line: number;
  /** How the board was given: in LeetCode's list of arguments, by a constructor, or by name. */
  form: "lists" | "construction" | "values";
  setup: Partial<Setup>;
  isRemark: boolean;
  readonly calls: Call[];
  answers: Answer[];
  listed?: Direction[];
  /** Whether it stands under "Explanation", and so repeats the case before it. */
  isExplanation?: boolean;
  /** In code: where it was made, by what name it goes, and the test that has played it. */
  scope?: Scope;
  name?: string | undefined;
  test?: Scope;
  /** A game that is made before each test has a copy for the latest, whose original it is. */
  copy?: Draft;
  original?: Draft;
  /** Whether a statement has tried to move or change it. */
  isPlayed?: boolean;
  /** The first statement about it that could not be followed. */
  fault?: { readonly line: number; readonly cause: string } | undefined;
}

export const PARAMETERS = ["width", "height", "food"] as const;

export const isWhole = ({ setup }: Draft): boolean => PARAMETERS.every((key) => key in setup);

export const hasMoves = ({ listed, calls }: Draft): boolean => !!listed || calls.length > 0;

/** Whether `part` says nothing that `whole` does not. */
export const repeats = (part: Partial<Setup>, whole: Partial<Setup> | undefined): boolean =>
  PARAMETERS.every((key) => !(key in part) || String(part[key]) === String(whole?.[key]));

export const NEVER_RUN = "and code is never run";

/** The refusal waits: it is void if the code only plays cases that the paste lists elsewhere. */
export function refuse(draft: Draft, line: number, cause: string): void {
  draft.fault ??= { line, cause };
  draft.isPlayed = true;
}

/** Decides where one case ends and the next begins. */
export class Drafts {
  readonly all: Draft[] = [];
  /** Whether the statement being read is in a comment. */
  isRemark = false;
  private isExplaining = false;

  get last(): Draft | undefined {
    return this.all.at(-1);
  }

  startExplanation(): void {
    this.isExplaining = true;
  }

  add(line: number, form: Draft["form"], setup: Partial<Setup> = {}): Draft {
    const { isRemark } = this;
    const isExplanation = this.isExplaining && form !== "lists";
    const draft = { line, form, setup, isRemark, isExplanation, calls: [], answers: [] };
    this.isExplaining = false;
    this.all.push(draft);
    return draft;
  }

  /** Values that lead up to a constructor were its arguments, and what they state is its own. */
  addConstruction(line: number, setup: Partial<Setup>): Draft {
    const { last } = this;
    const isLeadUp = last?.form === "values" && last.calls.length === 0;
    const isOwn = isLeadUp && (!isWhole(last) || !last.listed || repeats(last.setup, setup));
    if (!isOwn || !("food" in setup)) return this.add(line, "construction", setup);
    return Object.assign(last, { form: "construction", setup, isRemark: this.isRemark });
  }

  /** The game that a move on `receiver` is made in, given what that name is `known` to be. */
  playedBy(line: number, receiver: string, known: Binding | undefined, scope: Scope): Draft {
    const { last, isRemark } = this;
    const latest = (last?.isRemark && !isWhole(last) && this.all.at(-2)) || last;
    const isNewBoard = last?.form === "values" && isWhole(last) && last.isRemark === isRemark;
    const named = isNewBoard ? undefined : known?.game;
    const game = named ?? latest?.original ?? latest ?? this.add(line, "values");
    if (!named && receiver && !isRemark) {
      game.name ??= receiver;
      if ((known && game.scope) || game.name !== receiver)
        refuse(game, line, `it is not clear which game ${receiver} is: make it with SnakeGame(…)`);
    }
    const test = scope.chain.find(({ role }) => role === "test");
    if (!test || !game.scope || game.scope.chain.includes(test)) return game;
    const hook = game.scope.chain.find(({ role }) => role === "each" || role === "once");
    if (hook?.role === "each" && game.test !== test) {
      const { setup, fault } = game;
      const own = { calls: game.calls.map((call) => ({ ...call })), scope: test, original: game };
      game.copy = Object.assign(this.add(line, "construction", setup), own, { fault });
    } else if (!hook && game.test && game.test !== test)
      refuse(game, line, "this test may or may not go on with the last: make the game in each");
    game.test = test;
    return game.copy ?? game;
  }

  addValues(line: number, values: Partial<Setup>): void {
    const { last } = this;
    if (last && last.form !== "values" && !hasMoves(last) && repeats(values, last.setup)) return;
    const { food: _, ...sides } = last?.setup ?? {};
    // In an unfinished case, a food may be an example in passing, and gives way to the next.
    const isMore =
      last?.form === "values" && !isWhole(last) && repeats(sides, { ...sides, ...values });
    if (isMore) last.setup = { ...last.setup, ...values };
    else if (!last || hasMoves(last) || !repeats(values, last.setup))
      this.add(line, "values", values);
  }

  /** Moves that are not `isSure` may be a solution's table of directions, or a word in prose. */
  addMoves(line: number, moves: Direction[], isSure: boolean): void {
    const { last } = this;
    const isAwaited = last !== undefined && !hasMoves(last);
    if (isAwaited && (isSure || isWhole(last))) last.listed = moves;
    else if (!isSure || String(last?.listed) === String(moves)) return;
    else this.add(line, "values").listed = moves;
  }

  /** A game that has had its assertions is done, and the answer is the next one's. */
  addAnswer(answer: Answer): void {
    const owner = this.last?.calls.at(-1)?.claims && !this.isRemark ? undefined : this.last;
    (owner ?? this.add(answer.line, "values")).answers.push(answer);
  }
}
