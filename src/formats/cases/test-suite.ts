import type { Fact, Setup } from "./fact.js";
import { fail, type Token } from "./tokens.js";

const FIXTURE = /^(?:set_?up(?:_method)?|before_?each|fixture)$/i;
const TEST = /^(?:it|test\w*)$/i;

/** Tests that share a `setUp` or a `beforeEach` each get a new game, which the paste makes once. */
export class TestSuite {
  private isInFixture = false;
  private shared: Setup | undefined;
  private hasSharedMoves = false;
  private hasMoves = false;
  /** A test has begun since the last move. */
  private isFresh = false;

  noteWord({ text, isRemark, isQuoted }: Token, next: Token | undefined): void {
    if (isRemark || isQuoted) return;
    // JUnit's @Before runs for each test, and Mocha's before() only once.
    if (FIXTURE.test(text) || (text === "Before" && next?.kind === "break"))
      this.isInFixture = true;
    else if (TEST.test(text) && (next?.text === "(" || next?.kind === "break")) {
      this.isInFixture = false;
      this.isFresh = true;
    }
  }

  /** The construction that must come before a fact, if that is a later test's first move. */
  before(fact: Fact): Fact | undefined {
    if (fact.kind === "construction" || fact.kind === "arguments") {
      if (this.isInFixture) [this.shared, this.hasSharedMoves] = [fact.setup, false];
      this.hasMoves = this.isFresh = false;
    }
    if (fact.kind !== "call" || (fact.direction === undefined && !fact.receiver)) return undefined;
    const needsGame = this.isFresh && this.hasMoves && this.shared !== undefined;
    this.hasSharedMoves ||= this.isInFixture;
    this.hasMoves = true;
    this.isFresh = false;
    if (!needsGame) return undefined;
    if (this.hasSharedMoves) {
      fail(fact, "this test shares moves made in its set-up: write each game's moves out");
    }
    return { kind: "construction", line: fact.line, setup: this.shared };
  }
}
