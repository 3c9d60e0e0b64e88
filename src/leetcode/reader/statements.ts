import { DEEPEST, fail, type Source } from "./source.js";
import { everywhere, pattern, STRING } from "./words.js";

/** "each" is code that runs before each test, and "once" before them all. */
export type Role = "solution" | "each" | "once" | "test" | "branch" | "loop" | "function" | "block";

export interface Scope {
  readonly role: Role;
  readonly line: number;
  /** That of its header, or -1 if it ends at a brace. */
  readonly indent: number;
  /** Itself, and then those round it. */
  readonly chain: readonly Scope[];
  /** Whether it is part of the solution, and not of a test or a `main` within that. */
  readonly isSolution: boolean;
}

export interface Statement {
  readonly start: number;
  readonly line: number;
  readonly text: string;
  /** A header is in the scope that it opens, and `opens` says which kind that is. */
  readonly scope: Scope;
  readonly opens: Role | undefined;
  readonly isRemark: boolean;
  readonly isSolution: boolean;
}

/** The first that a statement matches is its role. Prose matches none, or to no effect. */
const ROLES: readonly [Role, RegExp][] = [
  ["once", /\b(?:before|beforeAll|setUpClass) ?\(|^@Before(?:All|Class)\b/],
  ["each", /\b(?:beforeEach|set_?up|setup_method) ?\(|^@(?:before|setup|testinit|\S*fixture)/i],
  ["test", /^@(?:test|fact)|\b(?:def|func?|fn|function|void|int) (?:test\w*|main) ?\(/i],
  ["test", /^(?:it|test|SECTION|TEST_CASE)(?:\.\w+)?[( ]["'`]|^(?:TEST|TEST_F|BOOST_\w+_CASE)\(/],
  ["solution", /^(?:\w+ )*(?:class|struct|impl) (?!\w*(?:Test|Spec))\w*(?:Snake|Solution)/],
  ["solution", /^func Constructor|^SnakeGame\.prototype|function SnakeGame|SnakeGame = function/],
  ["block", /^if ?\(?(?:__name__|__FILE__|require\.main|import\.meta)/],
  ["branch", /^(?:if|elif|switch|when|catch)(?: ?\(| .*[:{](?: |$))|^(?:else|except)\b/],
  ["loop", /^(?:for|foreach|while|repeat)(?: ?\(| .*[:{]$)|^(?:do|loop)\s*\{/],
  ["loop", /\bfor \w+(?:, ?\w+)* in |\.(?:(?:for_?[eE]ach|map|each|times)\b|from\(\{)/],
  ["solution", /(?:^|[\w)] )[mM]ove\([^"']*[{:]$/],
  ["function", /^(?:async )?def |= (?:lambda|function|(?:async )?(?:\([^=]*|[a-z_]\w* *)→)/],
  ["function", /__\d+ *→ *\w+\.move/],
  ["function", /[)→][^)→]*\{$/],
  ["block", /\{$/],
];
/** Most statements have no role, and one test is quicker than all. */
const ANY_ROLE = new RegExp(ROLES.map(([, { source }]) => source).join("|"), "i");
const DELIMITER = everywhere(pattern`"""|'''|${STRING}|\/[/*]|\*\/|[();{}#\n\v]|$`);
/** What comments, quoted mail, diffs and bullets put at the start of a line. */
const PREFIX = /^[\s>+%•→*`/-]*/;
/** Matches at a line end that the statement goes on after. */
const JOINT = /(?<=[(=] ?|(?:^|\n) *@[^\n{]{0,80})|\n[ \t]*(?:[){]|\.[a-z])/y;
const CONDITION = /^if\b(?!.*(?::|\)) +[^=!<>&| ].*(?:move|assert|expect))/is;
const LONGEST_HEADER = 300;

function scopeIn(parent: Scope | undefined, role: Role, line: number, indent: number): Scope {
  const isSolution = role === "solution" || (parent?.isSolution === true && role !== "test");
  const chain: Scope[] = [];
  const scope = { role, line, indent, isSolution, chain };
  if (chain.push(scope, ...(parent?.chain ?? [])) > DEEPEST)
    fail(line, `over ${DEEPEST} blocks are open at once`);
  return scope;
}

const outdented = ({ chain }: Scope, indent: number): Scope =>
  chain.find((each) => each.indent < indent) as Scope;

/** The loops, branches and functions round a statement that are not round its test, or `home`. */
export function placesWithin({ scope, opens, text }: Statement, home?: Scope): Scope[] {
  // A condition runs, whether or not its branch does.
  const around = scope.chain.slice(Number(opens === "branch" && CONDITION.test(text)));
  const edge = around.findIndex((each) => each.role === "test" || home?.chain.includes(each));
  return around.slice(0, edge < 0 ? undefined : edge).filter(({ role }) => role !== "block");
}

/** Cuts a paste into statements. Code and comments each have their own blocks. */
export function* statementsOf(source: Source): Generator<Statement> {
  const top = scopeIn(undefined, "block", 1, -1);
  const open = { code: top, remark: top };
  let [from, lineStart, depth, indent] = [0, 0, 0, -1];
  let [isRemark, isInBlock, isBodyDue] = [false, false, false];
  for (const { 0: mark, index } of source.text.matchAll(DELIMITER)) {
    depth += Number(mark === "(") - Number(mark === ")");
    if (mark === "(" || mark === ")" || /^(["'])(?!\1\1)/.test(mark)) continue;
    const piece = source.text.slice(from, index + Number(mark === "{"));
    const start = from + (PREFIX.exec(piece)?.[0].length ?? 0);
    const text = piece.slice(start - from).trimEnd();
    const isLineEnd = mark === "\n" || mark === "\v";
    JOINT.lastIndex = index;
    const goesOn = isLineEnd
      ? !isRemark && text && (JOINT.test(source.text) || (depth > 0 && text.endsWith(",")))
      : mark === ";" && /^(?:if|for)\b/.test(text) && (depth > 0 || !/^\w+ ?\(/.test(text));
    if (goesOn && text && text.length < LONGEST_HEADER) continue;

    const layer = isRemark ? "remark" : "code";
    if (text) {
      const line = source.lineAt(start);
      // A header that ends its line has the next statement as its body, even if the indent is lost.
      if (indent < 0 && !isBodyDue) open[layer] = outdented(open[layer], start - lineStart);
      if (indent < 0) indent = start - lineStart;
      if (!isRemark) open.remark = top;
      const header = text.slice(0, LONGEST_HEADER).replace(/\s{2,}|\n/g, " ");
      const [opens] = (ANY_ROLE.test(header) && ROLES.find(([, sign]) => sign.test(header))) || [];
      if (opens) open[layer] = scopeIn(open[layer], opens, line, mark === "{" ? -1 : indent);
      isBodyDue = opens !== undefined && text.endsWith(":");
      const { isSolution } = isRemark ? outdented(open.code, indent) : open.code;
      yield { start, line, text, scope: open[layer], opens, isRemark, isSolution };
    }
    if (mark === "}") open[layer] = outdented(open[layer], 0).chain[1] ?? top;
    else if (/^(?:\/\*|\*\/|["'])/.test(mark))
      isInBlock = isRemark = mark === "/*" || (mark !== "*/" && !isInBlock);
    else if (mark === "#" || mark === "//") isRemark = true;
    [from, depth] = [index + mark.length, 0];
    if (isLineEnd) [lineStart, indent, isRemark] = [from, -1, isInBlock];
  }
}
