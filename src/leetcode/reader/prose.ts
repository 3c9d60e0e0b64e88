import { formatCount } from "../../formats/phrases.js";
import type { Answer, Drafts } from "./draft.js";
import * as shape from "./shapes.js";
import { cutOff, fail, type Source, type Value } from "./source.js";
import * as word from "./words.js";

const { pattern, LIST, NUMBER, WIDTH, EXPECTED, OUTPUT } = word;
const LINK = /[为為是"'*` ]{0,4}(?:[=:]|\b(?:is|are|of)\b)[\s*`]{0,20}/;
const SIDE = pattern`${WIDTH}|${word.HEIGHT}`;
const NAMED_SIDE = pattern`(${SIDE})(?:${LINK}|(?<![s行列]) ?(?!-))(${NUMBER})`;
const SIZE = pattern`(${NUMBER}) ?(${SIDE})[^\d\n\v]{0,12}(${NUMBER}) ?(${SIDE})`;
/** Alone, 3×2 does not say which side is which. */
const SQUARE = /\b(\d+) ?[x×] ?\1\b/;
const FOOD = pattern`${word.FOOD}(${LINK}|\s{0,9})(?:- )?(?=${LIST})`;
const NEXT_LIST = new RegExp(pattern`(?:[\s,;>→-]|and|then){0,20}(${LIST})`, "y");
const MOVES = pattern`${word.MOVES}["'* ]{0,4}[=:][\s*\x60]{0,20}`;
const RUN = /[\s,;|>→-]*["']?(up|down|left|right|[udlr]+)\b(?! *[=:])["']?/iy;
const STRAY_MOVE = /(?<!["'])[ ,;|>→-]+["']?(\w+)\b(?! *[=:])|,? *["'](?!snake)(\w+)["'](?! *:)/iy;
const BEFORE_SCORES = pattern`(?:${EXPECTED}|${OUTPUT})["'* ]{0,4}(?:[:\n\v]|=(?= *-?\d+,))[\s*\x60#/]{0,20}(?=-?\d)`;
/** Not the number of a step, nor the 412 of "412 / 539 testcases passed". */
const SCORES = /[-\d,\s#/]*\d(?![\d.]| ?\/ ?\d)(?<!\d ?\/ ?\d+)/y;
/** The last heading in a text, and what comes after it. */
const HEADING = pattern`(${EXPECTED} ?)?(?:${OUTPUT}|(${EXPECTED}))(?![\s\S]*(?:${OUTPUT}|${EXPECTED}))([\s\S]*)`;
const HEADING_AFTER = new RegExp(pattern`\s*(?:is|was) ${EXPECTED}`, "iy");
/** What shows a value to be only the start of something: `10**4`, `10,000` or `["R"] * 3`. */
const GOES_ON = /["']? *(?:\*\* ?\d|\* ?[\w(]|[+^]|\.repeat)|(?<!__\d+)(?: ?[-/] ?\d|[, ]\d{3}\b)/y;

type Read = (match: RegExpExecArray) => void;

/** Reads what needs no program to be followed: LeetCode's lists, named values and answers. */
export class Prose {
  private readonly rules: { sign: RegExp; read: Read; next?: RegExpExecArray | null }[];
  /** Where the present match starts, and where to go on. */
  private at = 0;
  private from = 0;
  private line = 1;
  /** A list of calls, whose list of arguments must come next. */
  private names: { line: number; count: number } | undefined;
  /** Scores straight after moves need no heading, and those after other scores share theirs. */
  private latest: { end: number; heading?: Answer["heading"] } | undefined;

  constructor(
    private readonly source: Source,
    private readonly drafts: Drafts,
  ) {
    const table: [RegExp, Read][] = [
      [NAMED_SIDE, ([, side, size]) => this.readSide(side, this.whole(size))],
      [SIZE, ([, a, first, b, second]) => this.readSide(first, a).readSide(second, b)],
      [SQUARE, ([, size]) => this.readSide("width", size).readSide("height", size)],
      [FOOD, ([, link = ""]) => this.readFood(link.trim() !== "")],
      [MOVES, () => this.readMoves()],
      [/(["']?)\b([UDLR]{2,})\b/, ([, quote, run = ""]) => this.addMoves([...run], quote !== "")],
      [BEFORE_SCORES, ([heading]) => this.readScores(!EXPECTED.test(heading))],
      [LIST, ([name]) => this.readList(source.valueOf(name))],
      [word.EXPLANATION, () => drafts.startExplanation()],
      [/⟦(?!["'][),])/, () => cutOff(this.line, 'a "[" is never closed')],
      [/⟧(?!["'][),])/, () => cutOff(this.line, 'a "]" closes nothing')],
    ];
    this.rules = table.map(([sign, read]) => ({ sign: word.everywhere(sign), read }));
  }

  /** Passes over all that starts before `place`. */
  skipTo(place: number): void {
    this.from = Math.max(this.from, place);
  }

  /** Reads all that starts before `end`. */
  readTo(end: number): void {
    while (Math.max(this.from, this.at) < end) {
      this.at = Number.POSITIVE_INFINITY;
      for (const rule of this.rules) {
        if (rule.next !== null && (rule.next?.index ?? -1) < this.from)
          rule.next = this.find(rule.sign);
        this.at = Math.min(this.at, rule.next?.index ?? this.at);
      }
      const { next, read } = this.rules.find((rule) => rule.next?.index === this.at) ?? {};
      if (this.at >= end || !next) break;
      [this.from, this.line] = [this.at + next[0].length, this.source.lineAt(this.at)];
      read?.(next);
    }
  }

  checkNoNames(): void {
    if (this.names) cutOff(this.names.line, "no list of arguments follows this list of calls");
  }

  private find(sign: RegExp): RegExpExecArray | null {
    sign.lastIndex = this.from;
    return sign.exec(this.source.text);
  }

  /** What has just been read must be the whole of its value. */
  private whole<Read extends Value | undefined>(value: Read): Read {
    if (!this.find(GOES_ON)) return value;
    const advice = "write the value out, with no arithmetic or separators";
    return fail(this.line, `${shape.spell(value ?? "")} is part of something longer: ${advice}`);
  }

  private readSide(name = "", size = ""): this {
    const side = WIDTH.test(name) ? "width" : "height";
    this.drafts.addValues(this.line, { [side]: shape.numberOf(size) });
    return this;
  }

  /** A list of pairs, or two or more pairs with no brackets round them all: `(1,2), (0,1)`. */
  private readFood(isLinked: boolean): void {
    const lists: Value[] = [];
    for (let name = this.find(NEXT_LIST)?.[1]; name; name = this.find(NEXT_LIST)?.[1]) {
      const list = this.source.valueOf(name);
      if (lists[0] && !(shape.isPair(lists[0]) && shape.isPair(list))) break;
      lists.push(list);
      this.from = NEXT_LIST.lastIndex;
    }
    const food = shape.unwrap(lists) ?? [];
    if (food.length === 0 ? isLinked : shape.isList(food[0]))
      this.drafts.addValues(this.line, { food: shape.foodOf(this.line, this.whole(food)) });
  }

  /** A run of letters, or letters set apart: `R D R`, `R, D, R` or `R -> D -> R`. */
  private readMoves(): void {
    let letters = "";
    for (let run = this.find(RUN)?.[1]; run; run = this.find(RUN)?.[1]) {
      letters += shape.directionOf(run) ?? run;
      this.from = RUN.lastIndex;
    }
    const [, bare, quoted] = this.find(STRAY_MOVE) ?? [];
    if (quoted || (bare && letters)) shape.moveOf(this.line, quoted ?? bare ?? "");
    if (letters) this.addMoves([...letters], true, true);
  }

  /** The four directions once each may be a solution's own table, unless they are named "moves". */
  private addMoves(values: readonly Value[], isQuoted: boolean, isNamed = false): void {
    const moves = this.whole(values).map((value) => shape.moveOf(this.line, value));
    const isAlphabet = moves.length === 4 && new Set(moves).size === 4;
    this.drafts.addMoves(this.line, moves, isNamed || (isQuoted && !isAlphabet));
    this.latest = { end: this.from };
  }

  private readList(list: Value): void {
    const { line, names, drafts } = this;
    if (!shape.isList(list) || list.length === 0) return;
    const before = this.source.text.slice(Math.max(0, this.at - 12), this.at);
    if (shape.isNothing(list[0]) || list.every(shape.isNumber)) this.addAnswer(list);
    else if (shape.isNames(list)) {
      this.checkNoNames();
      this.names = { line, count: shape.callsIn(line, list) };
    } else if (shape.isSetup(list)) {
      if (/\[\s*$/.test(before)) fail(line, "this list holds something that is no move");
      drafts.addConstruction(line, shape.setupOf(line, list));
    } else if (shape.isArguments(list)) {
      const [setup = [], ...moves] = list as Value[][];
      if (names && names.count !== moves.length) {
        const called = `line ${names.line} calls "move" ${formatCount(names.count, "time")}`;
        fail(line, `there are arguments for ${formatCount(moves.length, "move")}, but ${called}`);
      }
      const draft = drafts.add(line, "lists", shape.setupOf(line, setup));
      draft.listed = moves.map((value) => shape.moveOf(line, value));
      [this.names, this.latest] = [undefined, { end: this.from }];
    } else if (shape.isMoves(list)) this.addMoves(list, true, /moves\W+$/i.test(before));
    else for (const item of list) if (item.length > 1) this.readList(item);
  }

  private readScores(isOutput: boolean): void {
    const [scores = ""] = this.find(SCORES) ?? [];
    [this.at, this.from] = [this.from, this.from + scores.length];
    const call = this.drafts.last?.calls.at(-1);
    // One output under a call is that call's. One that is expected may be the next call's.
    if (call && isOutput && shape.isNumber(scores)) call.noted ??= Number(scores);
    else this.addAnswer(scores.match(/-?\d+/g) ?? []);
  }

  /** Words may come between a heading and its list only if that is surely a list of scores. */
  private addAnswer(list: readonly Value[]): void {
    const { latest, at, line } = this;
    const hasNull = shape.isNothing(list[0]);
    const before = this.source.text.slice(Math.max(latest?.end ?? 0, at - 60), at);
    const isNext = latest !== undefined && /^[\s,>#*/]{0,59}$/.test(before);
    const [headed, early, expected, gap = ""] = HEADING.exec(before) ?? [];
    let heading = isNext ? latest.heading : undefined;
    if (headed && (hasNull || !/\b(?!is\b|are\b|text\b)\w/.test(gap)))
      heading = (early ?? expected) ? "expected" : "output";
    if (this.find(HEADING_AFTER)) heading = "expected";
    const scores = list.slice(Number(hasNull));
    if (scores.length === 0 || !(heading || (hasNull ? shape.isNumber(scores[0]) : isNext))) return;
    this.drafts.addAnswer({ line, scores: this.whole(scores), heading });
    this.latest = { end: this.from, heading };
  }
}
