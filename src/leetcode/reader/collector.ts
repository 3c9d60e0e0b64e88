import { MAX_PASTE_SIZE } from "../../formats/limits.js";
import { formatCount } from "../../formats/phrases.js";
import type { PastedCase } from "../case.js";
import type { Answer, Fact, Setup } from "./fact.js";
import { agree, finish, hasMoves, isWhole, type PartialCase } from "./partial-case.js";
import { fail } from "./tokens.js";

/** More than a paste can spell out. Only one long list, used for game after game, gets there. */
const MAX_FOODS = MAX_PASTE_SIZE / 5;

type FactOf<Kind> = Extract<Fact, { kind: Kind }>;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Whether `part` says nothing that `whole` does not. */
const repeats = (part: Partial<Setup>, whole: Partial<Setup> | undefined): boolean =>
  Object.entries(part).every(([key, value]) => isSame(value, whole?.[key as keyof Setup]));

/** In an unfinished case, a food may be a docstring's example, and gives way to the next. */
function startsAnother(values: Partial<Setup>, partial: PartialCase): boolean {
  if (isWhole(partial)) return hasMoves(partial) || !repeats(values, partial.setup);
  const { food: _, ...sides } = partial.setup;
  return !repeats(sides, { ...sides, ...values });
}

/** Decides where one case ends and the next begins. */
export class Collector {
  private readonly cases: PastedCase[] = [];
  private partial: PartialCase | undefined;
  private names: FactOf<"names"> | undefined;
  /** The last case, if it was in LeetCode's lists: code may go on to explain it. */
  private explainable: PastedCase | undefined;
  /** The latest cases in a row that are in LeetCode's lists and have no answer. */
  private unanswered: PartialCase[] = [];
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
    else if (this.partial?.form === "construction") this.partial.calls.push(fact);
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
    const { names, partial } = this;
    if (names !== undefined && names.moveCount !== moves.length) {
      fail(
        { line },
        `there are arguments for ${formatCount(moves.length, "move")}, but line ${names.line} calls "move" ${formatCount(names.moveCount, "time")}`,
      );
    }
    this.names = undefined;
    const isPreamble =
      partial?.form === "values" && !hasMoves(partial) && partial.answers.length === 0;
    if (isPreamble && (partial.setup.width === undefined || repeats(partial.setup, setup)))
      this.partial = undefined;
    this.close();
    this.isExplaining = false;
    Object.assign(this.open(line), { setup, form: "arguments", listed: moves });
  }

  /** A constructor whose arguments are unknown still ends the game before it. */
  private addConstruction({ line, setup }: FactOf<"construction">): void {
    const { partial } = this;
    if (partial !== undefined) {
      const isOtherGame =
        isWhole(partial) && hasMoves(partial) && !repeats(setup ?? {}, partial.setup);
      if (isOtherGame || partial.form !== "values" || partial.calls.length > 0) this.close();
    }
    if (setup !== undefined) Object.assign(this.open(line), { setup, form: "construction" });
  }

  private addValues({ line, setup }: FactOf<"values">): void {
    if (this.partial !== undefined && startsAnother(setup, this.partial)) this.close();
    const open = this.open(line);
    open.setup = { ...open.setup, ...setup };
  }

  private addMoves({ line, moves, isSure }: FactOf<"moves">): void {
    const { partial } = this;
    const isAwaited = partial !== undefined && isWhole(partial) && !hasMoves(partial);
    if (!isSure && !isAwaited) return;
    const isNextCall = partial?.form === "construction" && moves.length === 1;
    if (isNextCall && partial.listed !== undefined) partial.listed.push(...moves);
    else {
      if (partial?.form === "arguments" && isSame(partial.listed, moves)) return;
      if (partial?.listed !== undefined) this.close();
      this.open(line).listed = moves;
    }
  }

  private open(line: number): PartialCase {
    this.partial ??= { line, setup: {}, form: "values", listed: undefined, calls: [], answers: [] };
    return this.partial;
  }

  private close(): void {
    const { partial, cases, explainable } = this;
    this.partial = undefined;
    if (partial === undefined) return;
    const isAside = partial.form === "values" && !hasMoves(partial) && partial.answers.length === 0;
    if (isAside && repeats(partial.setup, cases.at(-1))) return;
    this.shareAnswers(partial);
    const found = finish(partial, this.needsMoves);
    this.foodCount += found.food.length;
    if (this.foodCount > MAX_FOODS)
      fail(found, `the cases have over ${formatCount(MAX_FOODS, "food")} in all`);
    const isOnSameBoard = partial.form !== "arguments" && repeats(partial.setup, explainable);
    this.explainable = partial.form === "arguments" ? found : undefined;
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
    if (partial.form === "arguments" && partial.answers.length === 0) this.unanswered.push(partial);
    else this.unanswered = [];
  }

  /** After several cases, one answer for each under every heading is dealt out among them. */
  private shareAnswers(last: PartialCase): void {
    const { cases, unanswered } = this;
    if (unanswered.length === 0 || last.answers.length === 0) return;
    const blocks = [true, false]
      .map((kind) => last.answers.filter(({ isExpected }) => isExpected === kind))
      .filter((block) => block.length > 0);
    if (blocks.some((block) => block.length !== unanswered.length + 1)) return;
    for (const [index, partial] of [...unanswered, last].entries()) {
      partial.answers = blocks.map((block) => block[index] as Answer);
      if (partial !== last)
        cases[cases.length - unanswered.length + index] = finish(partial, this.needsMoves);
    }
  }
}
