import { type Call, type Draft, NEVER_RUN, refuse } from "./draft.js";
import { isList } from "./shapes.js";
import type { Source, Value } from "./source.js";
import { placesWithin, type Scope, type Statement } from "./statements.js";
import { ARGUMENT, everywhere, firstMatch, LIST, matchesIn, NUMBER, pattern } from "./words.js";

/** One value, or in a loop one for each turn. */
export type Series = readonly Value[];

/** What a name stands for. With no series or game, it is something that only running would tell. */
export interface Binding {
  readonly line: number;
  readonly scope: Scope;
  readonly series?: Series | undefined;
  readonly results?: Call[];
  /** The game itself, or the one that gave the results. */
  readonly game?: Draft;
  /** The game whose food or stated scores this value is. */
  feeds?: Draft;
}

/** What goes round a value and leaves it as it is. */
const WRAPPING =
  /^&|\b(?:std|Direction)\.|^\w+ *[=:] *(?!=)|\.(?:to_?\w+|into|clone|copy|split|chars|iter)(?:\(\)|$)| as const$/g;
const CONVERSION = /^(?:new )?(?:String\.from|String|string|move|list|deepcopy)\((.*)\)$/s;
/** Prose goes on after a value: "3 and", "[[1,1]] means". */
const LITERAL = pattern`^(${NUMBER}|${LIST})(?:[\s*\x60.]*$|\.?\s+(?!if |for )[^\s\d*+^?/%<[(.-])|^("[^"]*"|'[^']*')$`;
/** Not a keyword argument. C++ needs no sign before a list. */
const ASSIGNMENT = everywhere(
  pattern`(?:^((?:\w+, *)+\w+)|(?<!\.)\b(\w+))(?: *=(?![=>])| +(?=${LIST}\s*$))(?<!\([^()]{0,99})(?=(${ARGUMENT}(?:,${ARGUMENT}){0,3}))`,
);
const EACH_ARGUMENT = everywhere(ARGUMENT);

/** Each goes once through lists, in order. A loop with an `index` counts the turns in it. */
const LOOPS = [
  /^for ?\(?(?:\w+ )?(?<index>\w+) ?= ?0; ?\k<index> ?< ?(?:len\()?(?<lists>\w+)(?:\.length|\.size\(\)|\)); ?(?:\k<index>\+\+|\+\+\k<index>)\)?/,
  /\bfor (?<index>\w+) in range\(len\((?<lists>\w+)\)\)(?::| *[\])])/,
  /\bfor (?<index>\w+)(?:, ?(?<names>\w+))? (?:in enumerate\(|= range )(?<lists>[\w"]+) ?(?:\):| ?\{)/,
  /\bfor (?<names>[\w, ]+) in zip\((?<lists>[\w, ]+)\):/,
  /^for(?:each)? ?\((?:[\w&]+ )*(?<names>\w+) ?(?:in|of|:) (?<lists>[\w". ]+(?:\(\))?)\)/,
  /\bfor (?<names>[\w, ]+) in (?<lists>[\w"'., ]+(?:\(\))?) ?[:{\])]/,
  /(?<![.\w])(?<lists>\w+) ?\.(?:for_?[eE]ach|map|each)(?:\(\(?| \{ \|| do \|)(?<names>\w+)(?:, (?<index>\w+))?/,
];

export const argumentsIn = (text: string): string[] =>
  (text.match(EACH_ARGUMENT) ?? []).map((each) => each.trim()).filter(Boolean);

/** The items of a list, or the moves of "RDR" and "R D R". */
const itemsOf = (value: Value | undefined): Series | undefined =>
  isList(value)
    ? value
    : value?.match(/ /.test(value) ? /\w+/g : /[^"']/g)?.map((each) => `"${each}"`);

/** The values that a paste spells out, by name. Nothing is worked out. */
export class Variables {
  /** How often each loop runs, where that is known, and the game that it moves. */
  readonly loops = new WeakMap<Scope, { turns?: number | undefined; game?: Draft }>();
  /** That of the latest condition that asks whether the game is over. */
  gameOver: Scope | undefined;
  private readonly bindings = new Map<string, Binding>();

  constructor(private readonly source: Source) {}

  set(name: string, { line, scope }: Statement, meaning: Partial<Binding> = {}): void {
    this.bindings.set(name, { line, scope, ...meaning });
  }

  /** Outside the loop, branch or function that set it, a value is not known. */
  get(name: string | undefined, scope: Scope): Binding | undefined {
    const binding = this.bindings.get(name ?? "");
    const owner = binding?.scope.chain.find(({ role }) => role !== "block");
    if (!binding || !owner || /each|once/.test(owner.role) || scope.chain.includes(owner))
      return binding;
    // After a loop, a result is its last.
    const last = binding.results && owner.role === "loop" && { results: binding.results.slice(-1) };
    return { ...binding, series: undefined, ...last };
  }

  /** A value that is written out, a variable, or an item of one. */
  read(expression: string, scope: Scope): Series | undefined {
    const bare = expression.trim().replace(WRAPPING, "").replace(CONVERSION, "$1").trim();
    const [, literal, quoted] = LITERAL.exec(bare) ?? [];
    if (literal ?? quoted) return [this.source.valueOf(literal ?? quoted ?? "")];
    const [, name, index] = /^(\w+)(?:\[(-?\w+)\])?$/.exec(bare) ?? [];
    const series = this.get(name, scope)?.series;
    if (index === undefined) return series;
    const lists = series?.map(itemsOf) ?? [];
    this.source.spend(lists.length + (typeof series?.[0] === "string" ? series[0].length : 0));
    const items = this.read(index, scope)?.flatMap((at) =>
      lists.map((list) => list?.at(Number(at))),
    );
    this.source.spend(items?.length ?? 0);
    return items?.length && items.every(Boolean) ? (items as Series) : undefined;
  }

  readOne(expression: string, scope: Scope): Value | undefined {
    const series = this.read(expression, scope);
    return series?.length === 1 ? series[0] : undefined;
  }

  /** Binds the names that a statement sets, and returns the last of them. */
  assign(text: string, statement: Statement): string | undefined {
    let names: string[] = [];
    for (const [, several, one = "", rest = ""] of matchesIn(text, ASSIGNMENT)) {
      names = argumentsIn(several ?? one);
      const values = argumentsIn(rest).map((value) => this.read(value, statement.scope));
      for (const [place, name] of names.entries()) {
        this.change(name, statement, false);
        if (values.length >= names.length) this.set(name, statement, { series: values[place] });
      }
    }
    return names[0];
  }

  /** Forgets a value. A game that has used it may see the change, in a list or on a loop's next turn. */
  change(name: string, statement: Statement, isInPlace: boolean): void {
    const { line, scope } = statement;
    const old = this.get(name, scope);
    const isInLoop = placesWithin(statement, old?.scope).some(({ role }) => role === "loop");
    if (old?.feeds && (isInLoop || (isInPlace && isList(old.series?.[0]))))
      refuse(old.feeds, line, `this may change ${name}, ${NEVER_RUN}`);
    this.set(name, statement);
  }

  /** Binds a function's parameters or a loop's variables, and returns where the body starts. */
  enter(statement: Statement): number {
    const { text, scope, opens } = statement;
    const parameters =
      opens === "function" || opens === "test" ? /\(([^()"']*)\)/.exec(text)?.[1] : "";
    for (const name of parameters?.match(/\w+/g) ?? [])
      if (this.bindings.get(name)?.series) this.set(name, statement);
    if (opens !== "loop") return 0;
    const found = firstMatch(LOOPS, text.slice(0, 500));
    const { index, names = "", lists = "" } = found?.groups ?? {};
    const columns = argumentsIn(lists).map((list) => itemsOf(this.readOne(list, scope)));
    const [first] = columns;
    this.source.spend(columns.flat().length);
    this.loops.set(scope, { turns: first?.length });
    if (index) this.set(index, statement, { series: first?.map((_, turn) => String(turn)) });
    for (const [place, name] of argumentsIn(names).entries()) {
      // Pairs such as ("R", 1) are taken apart.
      const isPairs = columns.length === 1 && names.includes(",");
      const series = isPairs ? first?.map((pair) => pair[place] ?? "") : columns[place];
      this.set(name, statement, { series });
    }
    return found?.index === 0 && text.startsWith("for") ? found[0].length : 0;
  }
}
