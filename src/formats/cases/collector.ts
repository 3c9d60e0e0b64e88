import { formatCount } from "../count.js";
import { MAX_PASTE_SIZE } from "../limits.js";
import type { PastedCase } from "./case.js";
import { agree, type Draft, finish, hasMoves, isWhole } from "./draft.js";
import type { Answer, Fact, Setup } from "./fact.js";
import { fail } from "./tokens.js";

/** More than a paste can spell out. Only one long list, used for game after game, gets there. */
const MAX_FOODS = MAX_PASTE_SIZE / 5;

type FactOf<Kind> = Extract<Fact, { kind: Kind }>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether `part` says nothing that `whole` does not. */
const repeats = (part: Partial<Setup>, whole: Partial<Setup> | undefined): boolean =>
  Object.entries(part).every(([key, value]) => isSame(value, whole?.[key as keyof Setup]));

/** In an unfinished case, a food may be a docstring's example, and gives way to the next. */
function startsAnother(values: Partial<Setup>, draft: Draft): boolean {
  if (isWhole(draft)) return hasMoves(draft) || !repeats(values, draft.setup);
  const { food: _, ...sides } = draft.setup;
  return !repeats(sides, { ...sides, ...values });
}

/** Decides where one case ends and the next begins. */
export class Collector {
  private readonly cases: PastedCase[] = [];
  private draft: Draft | undefined;
  private names: FactOf<"names"> | undefined;
  /** The last case, if it was in LeetCode's lists: code may go on to explain it. */
  private explainable: PastedCase | undefined;
  /** The latest cases in a row that are in LeetCode's lists and have no answer. */
  private unanswered: Draft[] = [];
  private isExplaining = false;
  private foodCount = 0;

  constructor(private readonly needsMoves: boolean) {}

  add(fact: Fact): void {
    if (fact.kind !== "arguments") this.checkNoNames();
    if (fact.kind === "names") this.names = fact;
    else if (fact.kind === "arguments") this.addArguments(fact);
    else if (fact.kind === "explanation") this.isExplaining = true;
    else if (fact.kind === "construction") this.addConstruction(fact);
    else if (fact.kind === "values") this.addValues(fact);
    else if (fact.kind === "moves") this.addMoves(fact);
    else if (fact.kind === "answer") this.open(fact.line).answers.push(fact);
    else if (fact.direction !== undefined) this.open(fact.line).calls.push(fact);
    else if (this.draft?.form === "construction") this.draft.calls.push(fact);
  }

  end(): PastedCase[] {
    this.checkNoNames();
    this.close();
    if (this.cases.length === 0) {
      fail({ line: 1 }, 'found no case: expected something like [[3,2,[[1,2]]],["R"],["D"]]');
    }
    return this.cases;
  }

  private checkNoNames(): void {
    if (this.names === undefined) return;
    fail(this.names, "no list of arguments follows this list of calls: the paste looks cut off");
  }

  private addArguments({ line, setup, moves }: FactOf<"arguments">): void {
    const { names, draft } = this;
    if (names !== undefined && names.moveCount !== moves.length) {
      fail(
        { line },
        `there are arguments for ${formatCount(moves.length, "move")}, but line ${names.line} calls "move" ${formatCount(names.moveCount, "time")}`,
      );
    }
    this.names = undefined;
    const isPreamble = draft?.form === "values" && !hasMoves(draft) && draft.answers.length === 0;
    if (isPreamble && (draft.setup.width === undefined || repeats(draft.setup, setup)))
      this.draft = undefined;
    this.close();
    this.isExplaining = false;
    Object.assign(this.open(line), { setup, form: "arguments", listed: moves });
  }

  /** A constructor whose arguments are unknown still ends the game before it. */
  private addConstruction({ line, setup }: FactOf<"construction">): void {
    const { draft } = this;
    if (draft !== undefined) {
      const isOtherGame = isWhole(draft) && hasMoves(draft) && !repeats(setup ?? {}, draft.setup);
      if (isOtherGame || draft.form !== "values" || draft.calls.length > 0) this.close();
    }
    if (setup !== undefined) Object.assign(this.open(line), { setup, form: "construction" });
  }

  private addValues({ line, setup }: FactOf<"values">): void {
    if (this.draft !== undefined && startsAnother(setup, this.draft)) this.close();
    const open = this.open(line);
    open.setup = { ...open.setup, ...setup };
  }

  private addMoves({ line, moves, isSure }: FactOf<"moves">): void {
    const { draft } = this;
    const isAwaited = draft !== undefined && isWhole(draft) && !hasMoves(draft);
    if (!isSure && !isAwaited) return;
    const isNextCall = draft?.form === "construction" && moves.length === 1;
    if (isNextCall && draft.listed !== undefined) draft.listed.push(...moves);
    else {
      if (draft?.form === "arguments" && isSame(draft.listed, moves)) return;
      if (draft?.listed !== undefined) this.close();
      this.open(line).listed = moves;
    }
  }

  private open(line: number): Draft {
    this.draft ??= { line, setup: {}, form: "values", listed: undefined, calls: [], answers: [] };
    return this.draft;
  }

  private close(): void {
    const { draft, cases, explainable } = this;
    this.draft = undefined;
    if (draft === undefined) return;
    const isAside = draft.form === "values" && !hasMoves(draft) && draft.answers.length === 0;
    if (isAside && repeats(draft.setup, cases.at(-1))) return;
    this.shareAnswers(draft);
    const found = finish(draft, this.needsMoves);
    this.foodCount += found.food.length;
    if (this.foodCount > MAX_FOODS)
      fail(found, `the cases have over ${formatCount(MAX_FOODS, "food")} in all`);
    const isOnSameBoard = draft.form !== "arguments" && repeats(draft.setup, explainable);
    this.explainable = draft.form === "arguments" ? found : undefined;
    if (explainable !== undefined && isOnSameBoard) {
      const [listed, explained] = [explainable.moves.join(""), found.moves.join("")];
      if (listed === explained) {
        const expected = agree(found, explainable.expected, found.expected);
        cases[cases.length - 1] = { ...explainable, expected };
        this.unanswered = [];
        return;
      }
      if (this.isExplaining || listed.startsWith(explained)) {
        fail(
          found,
          `these moves are not those of the case on line ${explainable.line}, which they explain`,
        );
      }
    }
    cases.push(found);
    if (draft.form === "arguments" && draft.answers.length === 0) this.unanswered.push(draft);
    else this.unanswered = [];
  }

  /** After several cases, one answer for each under every heading is dealt out among them. */
  private shareAnswers(last: Draft): void {
    const { cases, unanswered } = this;
    if (unanswered.length === 0 || last.answers.length === 0) return;
    const blocks = [true, false]
      .map((kind) => last.answers.filter(({ isExpected }) => isExpected === kind))
      .filter((block) => block.length > 0);
    if (blocks.some((block) => block.length !== unanswered.length + 1)) return;
    for (const [index, draft] of [...unanswered, last].entries()) {
      draft.answers = blocks.map((block) => block[index] as Answer);
      if (draft !== last)
        cases[cases.length - unanswered.length + index] = finish(draft, this.needsMoves);
    }
  }
}
