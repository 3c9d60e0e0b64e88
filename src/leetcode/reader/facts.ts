import { type Reading, readConstruction, readMoveCall } from "./call-facts.js";
import { endOfRemark } from "./claims.js";
import { Code } from "./code.js";
import type { Fact } from "./fact.js";
import { isSetup, listFacts } from "./list-facts.js";
import { checkPlain, readMoves, readNamedValue, readSize, valueAfter } from "./named-facts.js";
import { TestSuite } from "./test-suite.js";
import { fail, type Token } from "./tokens.js";
import { directionsOf, means } from "./words.js";

/** Walks a paste's tokens once, and passes over everything that says nothing about a game. */
export class FactReader {
  private readonly code: Code;
  private readonly suite: TestSuite;
  /** The heading that the next list of scores stands under. */
  private heading: "expected" | "output" | undefined;
  /** Up to here, words are a remark on a move and no heading. */
  private remarkEnd = 0;
  /** Where the last list of moves ended. Scores right after it need no heading. */
  private movesEnd = Number.NEGATIVE_INFINITY;

  constructor(private readonly tokens: readonly Token[]) {
    this.code = new Code(tokens);
    this.suite = new TestSuite(tokens);
  }

  eachFact(take: (fact: Fact) => void): void {
    for (let index = 0; index < this.tokens.length; ) {
      const reading = this.read(index);
      index = reading?.next ?? index + 1;
      if (reading === undefined || reading.facts.length === 0) continue;
      // LeetCode puts the answers to several cases under one heading, a line each.
      const hasMoreAnswers =
        reading.facts[0]?.kind === "answer" && this.tokens[index + 1]?.kind === "list";
      if (!hasMoreAnswers) this.heading = undefined;
      for (const fact of reading.facts) {
        const implied = this.suite.before(fact);
        for (const each of implied ? [implied, fact] : [fact]) {
          this.note(each, index);
          take(each);
        }
      }
    }
  }

  private note(fact: Fact, end: number): void {
    if (fact.kind === "arguments" || fact.kind === "moves") this.movesEnd = end;
    else if (fact.kind === "construction" || fact.kind === "values") this.code.noteNewGame();
    else if (fact.kind === "call") {
      this.code.noteCall(fact, end);
      this.remarkEnd = endOfRemark(this.tokens, end);
    }
  }

  private read(index: number): Reading | undefined {
    const { tokens } = this;
    const token = tokens[index] as Token;
    if (token.kind === "list" || token.kind === "word") this.suite.note(index);
    if (token.kind === "list") return this.readList(token, index);
    if (token.kind === "number") return readSize(tokens, index);
    if (token.kind === "mark") return void this.checkMark(token, index);
    if (token.kind !== "word") return undefined;
    this.code.noteWord(token, index);
    return (
      readMoveCall(tokens, index) ??
      readConstruction(tokens, index, this.code.variables) ??
      readNamedValue(tokens, index) ??
      this.readHeading(token, index) ??
      this.readLetters(token, index)
    );
  }

  private readList(list: Token, index: number): Reading {
    const { items, line } = list;
    // In "[0,1] is expected, but I got [0,0]" the heading comes after its list.
    const isNamedAfter =
      /^(?:is|was)$/.test(this.tokens[index + 1]?.text ?? "") &&
      means(this.tokens[index + 2], "expected");
    const isExpected = isNamedAfter || this.heading === "expected";
    const isHeaded =
      isNamedAfter ||
      this.isCompared(index) ||
      (this.heading ? index >= this.remarkEnd : index <= this.movesEnd + 2);
    const isScores = isHeaded && items.length > 0 && items.every(({ kind }) => kind === "number");
    // A solution that forgets to return anything has no number in its output.
    const isOutput = this.heading === "output" && isHeaded && means(items[0], "nothing");
    const facts: Fact[] =
      isScores || isOutput
        ? [{ kind: "answer", line, scores: items.slice(Number(isOutput)), isExpected }]
        : listFacts(list, isExpected);
    if (facts.length > 0) checkPlain(this.tokens, index);
    return { facts, next: index + (isNamedAfter && facts.length > 0 ? 3 : 1) };
  }

  /** The list in `[g.move(d) for d in moves] == [0, 1]`, or in `.toEqual([0, 1])`. */
  private isCompared(index: number): boolean {
    if (!this.code.hasLoopedCall) return false;
    const [word, sign] = [this.tokens[index - 2], this.tokens[index - 1]?.text];
    return sign === "=" ? word?.text === "=" : sign === "(" && means(word, "returns");
  }

  private readHeading(word: Token, index: number): Reading | undefined {
    const { tokens } = this;
    const { line } = word;
    if (means(word, "explanation"))
      return { facts: [{ kind: "explanation", line }], next: index + 1 };
    if (means(word, "expected")) this.heading = "expected";
    else if (means(word, "output"))
      this.heading = tokens[index - 1]?.kind === "word" ? (this.heading ?? "output") : "output";
    else return undefined;
    const start = valueAfter(tokens, index);
    const link = tokens[index + 1]?.text ?? "";
    const isTuple = link === "=" && tokens[start + 1]?.text === ",";
    if (index < this.remarkEnd || !(isTuple || /^[:\n\v]$/.test(link))) return undefined;
    let end = start;
    // Not the number of a step, nor the 412 of "412 / 539 testcases passed".
    const isScore = (at: number): boolean =>
      tokens[at]?.kind === "number" && !/^[./]$/.test(tokens[at + 1]?.text ?? "");
    while (isScore(end) || /^[,\n\v]$/.test(tokens[end]?.text ?? "")) end++;
    const scores = tokens.slice(start, end).filter(({ kind }) => kind === "number");
    const isExpected = this.heading === "expected";
    return {
      facts: scores.length > 0 ? [{ kind: "answer", line, scores, isExpected }] : [],
      next: end,
    };
  }

  /** A bare RDRULU, as in `for move in "RDRULU"`. */
  private readLetters(word: Token, index: number): Reading | undefined {
    const isLooped = word.isQuoted && /^(?:in|of)$/.test(this.tokens[index - 1]?.text ?? "");
    if (isLooped && directionsOf(word)) return readMoves(this.tokens, index);
    const moves = /^[UDLR]{2,}$/.test(word.text) ? directionsOf(word) : undefined;
    if (moves === undefined || index < this.remarkEnd) return undefined;
    const isSure = word.isQuoted && (moves.length !== 4 || new Set(moves).size !== 4);
    checkPlain(this.tokens, index);
    return { facts: [{ kind: "moves", line: word.line, moves, isSure }], next: index + 1 };
  }

  /** The marks that show a case to be broken. */
  private checkMark(mark: Token, index: number): void {
    const { tokens } = this;
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    if (mark.text === "[" && isSetup(next)) {
      fail(mark, "this list of arguments holds something that is no move");
    }
    const isAlone = before?.kind === "break" && (next?.kind ?? "break") === "break";
    if (mark.text === "…" && isAlone && this.remarkEnd > 0 && index <= this.remarkEnd + 2) {
      fail(mark, 'moves are left out at "...": paste the whole case');
    }
    const isLast =
      mark.text === "." && index + 3 >= tokens.length && tokens[index + 2]?.kind !== "mark";
    if (isLast && next?.kind === "word" && "move".startsWith(next.text)) {
      fail(mark, "the text ends inside a call: the paste looks cut off");
    }
  }
}
