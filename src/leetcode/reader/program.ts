import { noteAt } from "./claims.js";
import { type Draft, type Drafts, NEVER_RUN, PARAMETERS, refuse } from "./draft.js";
import type { Prose } from "./prose.js";
import * as shape from "./shapes.js";
import { cutOff, fail, type Source, type Value } from "./source.js";
import { placesWithin, type Statement } from "./statements.js";
import { readTouches, readUse, type Use } from "./uses.js";
import { argumentsIn, Variables } from "./variables.js";
import * as word from "./words.js";

const { pattern, ARGUMENTS, GAME, MOVE, MOVE_CALL } = word;
/** By its name, or by its arguments if it is kept in a variable. */
const CONSTRUCTION = pattern`(?:\b(\w+) *= *(?:new )?[\w.<]{0,60}?)?(?:(${GAME})(?:\.new|>| (\w+))? ?\((${ARGUMENTS})\)|\b(?<== *(?:new )?[\w.]{0,60})\w+\((\w+, *\w+, *\w+\s*)\))`;
const CALL = word.everywhere(pattern`${MOVE_CALL}|${CONSTRUCTION}`);
const UNCLOSED = pattern`(${MOVE}|snake_?game)\( *["'\d][^)]{0,200}$`;
const GATHERING =
  /^(\w+)(?:\.(?:append|push\w*|add)\(| = append\(\w+, *| << |\[\w+\] = )(?:\w+|[\w.]*move\(.*\))\)?$/i;
const HAS_MESSAGES = pattern`${word.PRINTS}|${word.ASSERTS}`;
const EACH_STRING = word.everywhere(word.STRING);
const KEYWORDS = PARAMETERS.map((name) => new RegExp(`^${name} *[=:]`, "i"));

/** A message such as "move(R) gives" is blanked, but a call may be put into a string. */
const withoutMessage = (text: string): string =>
  /^.(?:\w{0,5}|[UDLR ,]*).$|\{.*\(/.test(text) ? text : `"${" ".repeat(text.length - 2)}"`;

/**
 * Follows the statements that touch a game, its arguments or a move's result. Each is understood,
 * or else noted as that game's fault. Code, comments and the solution are a program each.
 */
export class Program {
  private readonly variables: Variables;

  constructor(
    private readonly source: Source,
    private readonly drafts: Drafts,
    private readonly prose: Prose,
  ) {
    this.variables = new Variables(source);
  }

  /** What has nothing to do with a game is read as prose, unless it is the solution's. */
  run(statement: Statement): void {
    const { start, line, opens, isRemark, isSolution } = statement;
    const { variables, prose, source } = this;
    const header = variables.enter(statement);
    const body = statement.text.slice(header);
    const hasMessages = opens === "test" || HAS_MESSAGES.test(body);
    const text = hasMessages ? body.replace(EACH_STRING, withoutMessage) : body;
    const [, list] = GATHERING.exec(text) ?? [];
    const target = list ? undefined : variables.assign(text, statement);
    const use: Use = { statement, source, variables, list, target, results: [] };
    let [rest, from] = ["", 0];
    for (const match of word.matchesIn(text, CALL)) {
      const { 0: call, 2: direction, index } = match;
      const at = start + header + index;
      if (!isSolution && !word.PRINTS.test(text.slice(0, 40))) prose.readTo(at);
      const isMove = direction !== undefined;
      if (!(isMove ? this.readMove(use, match, at) : this.readGame(use, match))) continue;
      rest += text.slice(from, index) + (isMove ? "¤" : "");
      from = index + call.length;
      prose.skipTo(at + call.length);
    }
    rest += text.slice(from);
    const [, unclosed] = UNCLOSED.exec(isSolution ? "" : rest) ?? [];
    if (unclosed) cutOff(line, `the call of ${unclosed} is never closed`);
    readUse(use, rest);
    if (!isRemark) readTouches(use, rest, this.drafts.last);
    const isControl = !isRemark && (opens === "loop" || opens === "branch");
    const isCode = isSolution || isControl || use.game?.scope !== undefined;
    prose[isCode ? "skipTo" : "readTo"](start + statement.text.length);
  }

  /** `game.move("R")`, with the score that is noted beside it. */
  private readMove(use: Use, [call = "", named, values = ""]: string[], start: number): boolean {
    const { source, variables, drafts } = this;
    const { scope, isRemark, isSolution } = use.statement;
    // C passes the game first.
    const [direction = "", passed] = argumentsIn(values).reverse();
    const receiver = named ?? passed ?? "";
    const known = variables.get(receiver, scope);
    // In code, `d` without quotes is a variable, but `D` and `Direction.DOWN` are directions.
    const [bare = ""] = (receiver ? /\b[A-Z]\w*$/ : /^\w+$/).exec(direction) ?? [];
    const series = variables.read(direction, scope) ?? (shape.directionOf(bare) && [bare]);
    if ((!known?.game && isSolution) || (!series && (isRemark || !known?.game))) return false;
    if (isRemark && !receiver && drafts.last?.calls.at(-1)?.isRemark === false) return false;

    const line = source.lineAt(start);
    const latest = drafts.last;
    const game = drafts.playedBy(line, receiver, known, scope);
    if (game !== latest && game.original)
      source.spend(game.calls.length + (game.setup.food?.length ?? 0));
    const note = noteAt(source.text, start, start + call.length);
    const fault = note.fault ?? this.faultOfMove(game, use.statement, series?.length);
    if (fault) refuse(game, line, `${fault}: write each move out`);
    if (/^["']*$/.test(direction)) fail(line, "this move has no direction, such as U, D, L or R");
    for (const value of series ?? []) {
      const noted = series?.length === 1 ? note.score : undefined;
      const made = { line, direction: shape.moveOf(line, value), isRemark, noted };
      use.results.push(made);
      game.calls.push(made);
    }
    this.prose.skipTo(note.end);
    use.game = game;
    return true;
  }

  /** A move must run exactly once, or once for each direction of a list. */
  private faultOfMove(game: Draft, statement: Statement, count?: number): string | undefined {
    const [place, outer] = placesWithin(statement, game.scope);
    if (!place) return count === 1 ? undefined : "this move's direction is a variable";
    if (place.role !== "loop")
      return `this move is in a ${place.role === "branch" ? "branch" : "function"} (line ${place.line})`;
    const loop = this.variables.loops.get(place) ?? {};
    const isOnce = !outer && !loop.game && count !== undefined && count === loop.turns;
    loop.game = game;
    return isOnce ? undefined : "this move is in a loop that may not go once through a list";
  }

  /** `new SnakeGame(3, 2, food)`, `SnakeGame game(3, 2, food)`, or any name with such arguments. */
  private readGame(use: Use, match: string[]): boolean {
    const [assigned, name, owner = assigned, all, plain] = match.slice(3);
    const { line, scope, isSolution } = use.statement;
    const given = argumentsIn(all ?? plain ?? "");
    const parts = given.map((part, at) => given.find((each) => KEYWORDS[at]?.test(each)) ?? part);
    const values = parts.map((part) => this.variables.readOne(part, scope));
    const [width, height, food] = values;
    const isShaped = values.length === 3 && shape.isNumber(width) && shape.isNumber(height);
    const isKnown = isShaped && shape.isList(food) && (!!name || food.every(shape.isPair));
    const hasValue = values.some(Boolean);
    const isMeant = values.length === 3 ? owner || hasValue : /game/i.test(name ?? "") && hasValue;
    if (!isKnown && (isSolution || !name || !isMeant)) return false;

    const gap = values.indexOf(undefined);
    const game = this.drafts.addConstruction(
      line,
      gap < 0 ? shape.setupOf(line, values as Value[]) : {},
    );
    const sources = parts.map((part) => this.variables.get(/\w*$/.exec(part)?.[0], scope));
    if (gap >= 0) {
      const cause = `the game's ${PARAMETERS[gap]} depends on this line, ${NEVER_RUN}: write it out`;
      game.fault = { line: sources[gap]?.line ?? line, cause };
    }
    this.source.spend(food?.length ?? 0);
    if (sources[2]) sources[2].feeds = game;
    if (owner) this.variables.set(owner, use.statement, { game });
    use.game = Object.assign(game, { scope, name: owner });
    return true;
  }
}
