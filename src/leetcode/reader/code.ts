import { argumentsAt } from "./call-facts.js";
import type { MoveCall } from "./fact.js";
import { goesOn, valueAfter } from "./named-facts.js";
import { fail, type Token } from "./tokens.js";
import { directionOf, means } from "./words.js";

const IN_A_LOOP = "this move is in a loop, and code is never run: write each move out";

const UNCLEAR_LOOP =
  "this loop may not make each listed move once and in order, and code is never run: write each move out";
const ITERATORS = /^(?:for_?each|map|from)$/i;
const LONGEST_CALLBACK = 200;
const REORDERS = /^(?:reversed?|toReversed|sort(?:ed)?|slice|filter|shuffle|repeat)$/;

/** Follows just enough of a program to look up its variables, and to refuse what it cannot follow. */
export class Code {
  readonly variables = new Map<string, Token>();
  private isInLoop = false;
  /** The closing bracket of the latest `forEach(...)` or its kin. */
  private callbackEnd = -1;
  private lastCall: MoveCall | undefined;
  /** A move whose direction is a variable. It is followed only through one plain loop. */
  private loopedCall: MoveCall | undefined;
  private loops = 0;
  private isLoopUnclear = false;

  constructor(private readonly tokens: readonly Token[]) {}

  get hasLoopedCall(): boolean {
    return this.loopedCall !== undefined;
  }

  noteNewGame(): void {
    this.loopedCall = undefined;
    this.loops = 0;
    this.isLoopUnclear = false;
    this.isInLoop = false;
    this.callbackEnd = -1;
    this.lastCall = undefined;
  }

  noteCall(call: MoveCall, end: number): void {
    if (call.direction === undefined) {
      if (call.isRemark || !call.receiver) return;
      const isSecond = this.hasLoopedCall;
      this.loopedCall = call;
      this.checkLoop(isSecond);
      return;
    }
    if (this.isInLoop || end <= this.callbackEnd) fail(call, IN_A_LOOP);
    this.lastCall = call;
  }

  noteWord(word: Token, index: number): void {
    const next = this.tokens[index + 1];
    if (!word.isRemark && !word.isQuoted) this.noteIteration(word, index);
    if (next?.text === ".") this.noteMethod(word, index);
    else if (/^(?:for|while|repeat)$/.test(word.text)) this.noteLoop(word, index);
    else if (next?.kind !== "word") this.noteAssignment(word, index);
  }

  private noteIteration({ text }: Token, index: number): void {
    const next = this.tokens[index + 1]?.text;
    const second = this.tokens[index + 2]?.text;
    if (this.tokens[index - 1]?.text === ".") {
      if (text === "times") this.isInLoop = true;
      else if (next === "(" && ITERATORS.test(text)) {
        const inside = argumentsAt(this.tokens, index + 1, LONGEST_CALLBACK);
        this.callbackEnd = index + 2 + (inside?.length ?? LONGEST_CALLBACK);
      }
    }
    if (next === "(" && REORDERS.test(text)) this.checkLoop(true);
    else if (text === "in" || text === "of") this.checkLoop(second === "[");
    else if (
      next === "("
        ? /^(?:for|while|map|forEach)$/.test(text)
        : text === "for" && /^(?:in|,)$/.test(second ?? "")
    ) {
      this.checkLoop(++this.loops > 1);
    }
  }

  private checkLoop(isUnclear: boolean): void {
    this.isLoopUnclear ||= isUnclear;
    if (this.isLoopUnclear && this.loopedCall) fail(this.loopedCall, UNCLEAR_LOOP);
  }

  private noteMethod(owner: Token, index: number): void {
    const [method, ...rest] = this.tokens.slice(index + 2, index + 5);
    if (/^(?:append|push|add|insert|extend|pop|reverse|sort)/.test(method?.text ?? "")) {
      this.variables.delete(owner.text);
    }
    if (owner.text !== this.lastCall?.receiver || owner.isRemark) return;
    const isCall = means(method, "move") && rest[0]?.text === "(";
    if (!isCall && rest.some((token) => token.isQuoted && directionOf(token))) {
      fail(owner, 'this looks like a move, but not like move("R")');
    }
  }

  private noteLoop(word: Token, index: number): void {
    const [next, ...rest] = this.tokens.slice(index + 1, index + 4).map(({ text }) => text);
    if (next !== "(" && rest[0] !== "in" && rest.join("") !== ":=") return;
    const isBesideCall = this.lastCall?.line === word.line;
    if (word.isRemark && (isBesideCall || this.lastCall?.isRemark === false)) return;
    // A comprehension puts its loop after the call.
    if (isBesideCall && this.tokens[index - 1]?.text === ")") fail(word, IN_A_LOOP);
    this.isInLoop = !isBesideCall;
  }

  /** `food = [...]`, or `food{...}` in C++. */
  private noteAssignment(name: Token, index: number): void {
    const { tokens } = this;
    const at = valueAfter(tokens, index);
    const value = tokens[at];
    if (at === index + 1 && value?.text !== "{") return;
    const isValue = (value?.kind === "number" || value?.kind === "list") && !goesOn(tokens, at);
    if (isValue) this.variables.set(name.text, value);
    else if (tokens[index + 1]?.text === "=") this.variables.delete(name.text);
  }
}
