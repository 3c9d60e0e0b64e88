import { argumentsAt } from "./call-facts.js";
import type { Fact, Setup } from "./fact.js";
import { fail, type Token } from "./tokens.js";

/** Code that runs before each test, code that runs once for all, and a test. */
type Part = "each" | "once" | "test";

/** Each is matched against a word with its neighbours, so that prose has none of them. */
const MARKERS: readonly [Part, RegExp][] = [
  ["each", /^[^ ]* (?:beforeEach|set_?up|setup_method) \(|^@ Before(?:Each)? |^\. fixture \n/i],
  ["once", /^[^ ]* (?:before|beforeAll|setUpClass) \(|^@ Before(?:All|Class) /],
  ["test", /^(?:def|void|func?|fn) test\w* \(|^@ Test /i],
  [
    "test",
    /^[^ .]* (?:it|test|SECTION) (?:\( "|\. (?:only|concurrent))|^\n it "|^[^ ]* TEST(?:_F)? \(/,
  ],
];
const MARKING_WORD = /^(?:before|set_?up|fixture|test|it$|section)/i;
/** C# writes its markers in square brackets. */
const ATTRIBUTES = new Map<string, Part>([
  ["SetUp", "each"],
  ["TestInitialize", "each"],
  ["Test", "test"],
  ["TestMethod", "test"],
  ["Fact", "test"],
]);

/** Tells whether the tests of a paste, which may make its game only once, each get a new one. */
export class TestSuite {
  private part: Part | undefined;
  /** Where a short `beforeEach(...)` closes. Any other part lasts until the next. */
  private partEnd = 0;
  /** The latest game, and the part of the code that made it. */
  private game: { setup: Setup | undefined; madeIn: Part | undefined } | undefined;
  private hasMoves = false;
  private hasSharedMoves = false;
  /** A test has begun since the last move. */
  private isFresh = false;

  constructor(private readonly tokens: readonly Token[]) {}

  note(index: number): void {
    const { tokens } = this;
    if (index > this.partEnd) this.part = undefined;
    const part = partAt(tokens, index);
    if (part === undefined) return;
    const callback =
      tokens[index]?.text === "beforeEach" ? argumentsAt(tokens, index + 1) : undefined;
    this.part = part;
    this.partEnd = callback?.length ? index + callback.length + 1 : tokens.length;
    this.isFresh ||= part === "test";
  }

  /** The construction that must come before a fact, if that is a later test's first move. */
  before(fact: Fact): Fact | undefined {
    if (fact.kind === "construction" || fact.kind === "arguments") {
      this.game = { setup: fact.setup, madeIn: this.part };
      this.hasMoves = this.hasSharedMoves = this.isFresh = false;
    }
    if (fact.kind !== "call" || (fact.direction === undefined && !fact.receiver)) return undefined;
    const { game } = this;
    const isLaterTest = this.isFresh && this.hasMoves;
    this.hasSharedMoves ||= this.part === "each";
    this.hasMoves = true;
    this.isFresh = false;
    if (!isLaterTest || game?.madeIn === "once") return undefined;
    if (game?.madeIn !== "each" || this.hasSharedMoves) {
      fail(
        fact,
        "this test may or may not go on with the moves before it: make the game in each test",
      );
    }
    return { kind: "construction", line: fact.line, setup: game.setup };
  }
}

function partAt(tokens: readonly Token[], index: number): Part | undefined {
  const { kind, text, items, isRemark, isQuoted } = tokens[index] as Token;
  if (isRemark || isQuoted) return undefined;
  if (kind === "list") return items.length === 1 ? ATTRIBUTES.get(items[0]?.text ?? "") : undefined;
  if (!MARKING_WORD.test(text)) return undefined;
  const around = [-1, 0, 1, 2].map((step) => {
    const token = tokens[index + step];
    return token === undefined || token.kind === "break" ? "\n" : token.isQuoted ? '"' : token.text;
  });
  const phrase = around.join(" ");
  return MARKERS.find(([, marker]) => marker.test(phrase))?.[0];
}
