import { comparisonIn, noteAt } from "./claims.js";
import { type Call, type Draft, NEVER_RUN, refuse } from "./draft.js";
import { isList, isNothing, isNumber, numberOf } from "./shapes.js";
import type { Source } from "./source.js";
import { placesWithin, type Statement } from "./statements.js";
import type { Variables } from "./variables.js";
import { ASSERTS, DIRECTION, everywhere, matchesIn, PRINTS, pattern, STRING } from "./words.js";

// What a statement does with a game, its arguments and its results. In its text, ¤ is a result.

export interface Use {
  readonly statement: Statement;
  readonly source: Source;
  readonly variables: Variables;
  /** The variable that the statement sets, or the list that it adds to. */
  readonly target: string | undefined;
  readonly list: string | undefined;
  results: Call[];
  game?: Draft | undefined;
}

/** A string is matched whole, so that its words are not taken for names. */
const NAME = everywhere(pattern`${STRING}|(?<![.\w])[a-z]\w*\b(?! *=[^=]|\()`);
/** Several results in one list, and Go's `got := ¤; got`. */
const GATHERED =
  /\[\s*¤(?:\s*,\s*¤)*(?: for [^\]]*|,?\s*)\]|\w+ ?\.map\([\w() ]+→ *¤\)|(\w+) = ¤; \1/g;
/** A one-line function's header, and an arrow with the words after it. */
const TRIMMINGS = /^[^¤]*(?:→|^def .*?:)|(?<=¤[^→]*)→[^¤]*$|\.(?=¤)/gs;
const COMMENT = /^[ ;]*(?:#|\/\/) *(.*)/;
const ASSERTION = pattern`^if\b|${ASSERTS}[^¤]*¤|¤\.should|[=!]= *¤|¤ *[=!]=`;
const FAILS = /^(?:(?!else).){0,200}?\b(?:Error|Fatal|FAIL|[fF]ail\(|throw|raise|panic)/s;
/** Anything but a result alone, kept in one variable, or with words round it. */
const WORKS_ON =
  /^[^¤]*(?:[([?+*/%]|&&|\|\||["']:| (?:and|or) |=[^¤]*¤.*¤)|¤ *(?:[?+*/%]|&&|\|\||if\b|\.\w)/;
/** A name outside prose, with a method called on it, or changed, or called with arguments. */
const TOUCH =
  /(?<!\w (?<!(?:assert|return) )|\.)\b(\w+)(?:(?:\[\w*\]|\.\w+){0,5}(?:\.(\w+)\(|\.move\b| *[-+*/]=|\+\+)|(?:\[\w*\]|\.\w+){1,5} *=(?!=)|\((?=([^()]{1,200})))/g;
/** What may be given a game or a list, or be called on one, and leaves it as it is. */
const LOOKS =
  /print|null|none|free|^(?:get|is|has|can|to|show|display|draw|dump|render|log|puts|write|len|size|score|head|body|map|for|join|str|repr|copy|clone|move$)/i;
const QUOTED_MOVE = pattern`^["']${DIRECTION}["']`;

/** A statement may assert something of results, keep them or show them. */
export function readUse(use: Use, text: string): void {
  const { statement, variables, list, target } = use;
  const { line, scope, start, isRemark } = statement;
  const end = start + statement.text.length;
  const named = text.slice(0, 1000).replace(NAME, (name) => {
    const { results, game } = (name !== list && variables.get(name, scope)) || {};
    if (!results) return name;
    if (results[0] && !results[1]) results[0].noted ??= noteAt(use.source.text, start, end).score;
    [use.results, use.game] = [use.results[0] ? use.results.concat(results) : results, game];
    return "¤";
  });
  const { game, results } = use;
  if (!game || results.length === 0 || named === "¤") return;
  const [, comment = ""] = COMMENT.exec(use.source.text.slice(end, end + 300)) ?? [];
  // One comment may state them all, after a heading.
  const listed = comment.replace(/^[a-z]+:? /i, "");
  const noted = results[1]
    ? [variables.readOne(listed, scope) ?? listed.split(/[, ]+/)].flat()
    : [];
  if (noted.length === results.length && noted.every(isNumber))
    for (const [at, call] of results.entries()) call.noted = numberOf(noted[at] ?? "");
  const code = named
    .replace(/(\w+), (\w+) = ¤, (\S+); \1 (\S+) \2/, "¤ $4 $3")
    .replace(GATHERED, "¤")
    .replace(TRIMMINGS, "")
    .trim();
  const [isShown, isAssertion] = [PRINTS.test(code), ASSERTION.test(code)];
  let fault = !isShown && WORKS_ON.test(code) && "this works on a move's score";
  if (!isShown || isAssertion) use.source.spend(results.length - 1);
  if (isAssertion)
    fault = !readAssertion(use, game, code, comment) && "this check of a score is unclear";
  else if (list) {
    const { results: all = [], scope: home = game.scope ?? scope } =
      variables.get(list, scope) ?? {};
    for (const call of results) all.push(call);
    variables.set(list, statement, { game, results: all, scope: home });
    return;
  } else if (target) {
    // A comprehension's list outlasts its loop.
    const home = scope.chain[Number(statement.opens === "loop" && !/^for/.test(statement.text))];
    variables.set(target, statement, { game, results: [...results], scope: home ?? scope });
  }
  // Prose says all sorts of things beside a move.
  if (fault && game.scope && !isRemark)
    refuse(game, line, `${fault}, ${NEVER_RUN}: compare each score with a number`);
}

/** A condition is an assertion if it leads to a failure, and may otherwise ask if the game is over. */
function readAssertion(
  { statement, source, variables, results }: Use,
  game: Draft,
  code: string,
  comment: string,
): boolean {
  const { scope, start, text } = statement;
  const isCondition = code.startsWith("if");
  const isDenied = /^false/i.test(comment);
  const { operand = "", relation = "=" } = comparisonIn(code, isCondition || isDenied) ?? {};
  const series = variables.read(operand, scope) ?? [];
  const stated = series.flat().filter((each, at) => at > 0 || !isNothing(each));
  const scores = isNumber(series[0]) && !series[1] ? results.map(() => series[0]) : stated;
  if (scores.length !== results.length || !scores.every(isNumber)) return false;
  if (placesWithin(statement, game.scope).some(({ role }) => role === "branch")) return false;
  const isClaim = !isCondition || FAILS.test(source.text.slice(start, start + text.length + 80));
  for (const [at, call] of results.entries()) {
    call.claims ??= [];
    if (isClaim) call.claims.push({ relation, score: numberOf(scores[at] ?? "") });
  }
  Object.assign(variables.get(operand, scope) ?? {}, { feeds: game });
  if (!isClaim) variables.gameOver = scope;
  return isClaim || operand === "-1" || /[<>]/.test(code);
}

/** A game or a list may be looked at. Whatever else is done to one is not followed. */
export function readTouches(use: Use, text: string, latest: Draft | undefined): void {
  const { statement, variables } = use;
  const { line, scope, isSolution } = statement;
  for (const [, name = "", method, values] of matchesIn(text, TOUCH)) {
    const isCheck = values !== undefined && ASSERTS.test(name) && !/["']\w["']/.test(values);
    const isLook = isCheck || LOOKS.test(method ?? (values ? name : ""));
    for (const each of values?.split(/\s*,\s*&?/) ?? [name]) {
      const { game, series, results } = variables.get(each, scope) ?? {};
      use.game ??= game;
      if (isLook || (results && each === use.list)) continue;
      if (game && !(results && values)) refuse(game, line, `this may change ${each}, ${NEVER_RUN}`);
      else if (values ? isList(series?.[0]) : series) variables.change(each, statement, true);
    }
    if (!isLook && QUOTED_MOVE.test(values ?? "") && latest?.scope && !isSolution)
      refuse(latest, line, `${name}(…) looks like a move, but not like move("R"), ${NEVER_RUN}`);
  }
  // A loop may stop once the game is over, and for no other reason.
  const [, jump] = /(?:^|[:)] )(break|continue)$/.exec(text) ?? [];
  const loop = jump && scope.chain.map((each) => variables.loops.get(each)).find(Boolean);
  if (!loop || (jump === "break" && scope === variables.gameOver)) return;
  loop.turns = undefined;
  if (loop.game) refuse(loop.game, line, `this may skip moves, ${NEVER_RUN}`);
}
