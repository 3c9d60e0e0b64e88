import type { Call } from "./draft.js";
import { EXPECTED, firstMatch, GAME, LIST, MOVE, OUTPUT, pattern, RETURNS } from "./words.js";

// What a paste says of a move's score: in an assertion, or in a note beside the move.

/** How a score may stand to the stated one, as some of "<=>", and that in words. */
const RELATIONS = new Map([
  ["<>", "not"],
  ["=>", "at least"],
  ["<=", "at most"],
  [">", "more than"],
  ["<", "less than"],
]);

/** What is stated of a move: the first claim that its score breaks, or else the score itself. */
export function checkScore(
  score: number,
  listed?: number,
  call?: Call,
): number | string | undefined {
  const exact = [listed, call?.claims ? undefined : call?.noted].filter((is) => is !== undefined);
  const claims = [
    ...exact.map((each) => ({ relation: "=", score: each })),
    ...(call?.claims ?? []),
  ];
  const signOf = (stated: number): string => "<=>".charAt(Math.sign(score - stated) + 1);
  const broken = claims.find((claim) => !claim.relation.includes(signOf(claim.score)));
  if (broken === undefined) return claims.length > 0 ? score : undefined;
  return broken.relation === "="
    ? broken.score
    : `${RELATIONS.get(broken.relation)} ${broken.score}`;
}

const VALUE = /-?\w+(?:\[\w+\])?/;
const SIGN = /[=!]==?|[<>]=?/;
const START = /(?:^|[(,]|\b(?:assert|if|not)) *(?:\w*"[^"]*", *)?/;
const END = / *(?:[),:{?&]|$)/;
const FORMS = [
  pattern`${START}¤ *(?<how>${SIGN}) *(?<right>${VALUE})${END}`,
  pattern`${START}(?<left>${VALUE}) *(?<how>${SIGN}) *¤${END}`,
  pattern`(?<how>\w+)!?[( ]\s*(?:(?:t|".*?"),\s*)?(?:(?<left>${VALUE}) *,\s*¤|¤ *,\s*(?<right>${VALUE}))\s*(?:[,)]|$)`,
  pattern`(?:\w\(\s*¤\s*(?:\)\s*\.|, )|¤\.)(?<how>[\w.() ]+?)[( ]\s*(?<right>${VALUE})[\s)]*$`,
];
/** The first that an assertion's name or sign matches is what it says. */
const MEANINGS: readonly [string, RegExp][] = [
  ["=>", />=|greater\w*equal|least|_ge$|\bgte$/i],
  ["<=", /<=|less\w*equal|most$|_le$|\blte$/i],
  [">", />|greater|above|_gt$|\bgt$/i],
  ["<", /<|less|below|_lt$|\blt$/i],
  ["=", /=|eq|same|_ne$|(?:be|^is|^check|^verify|^expect)$/i],
];
const NEGATION = /!=|(?<!\w)![( ]*¤|\(!|\bnot\b|not_|_not|Not[A-Z]|False|false\b|_ne\b|_NE\b/g;

/** The `operand` that an assertion compares ¤ with, and the `relation`, if those are certain. */
export function comparisonIn(code: string, isNegated: boolean): Record<string, string> | undefined {
  const { how = "", left, right } = firstMatch(FORMS, code)?.groups ?? {};
  const [signs] = MEANINGS.find(([, meaning]) => meaning.test(how)) ?? [];
  if (!signs || /¤.*¤|\b(?:and|or)\b|&&(?! *")|\|\|/s.test(code)) return undefined;
  const isOpposite = ((code.match(NEGATION)?.length ?? 0) + Number(isNegated)) % 2 === 1;
  const allowed = [..."<=>"].filter(
    (_, at) => signs.includes("<=>".charAt(left ? 2 - at : at)) !== isOpposite,
  );
  return { operand: left ?? right ?? "", relation: allowed.join("") };
}

/** Not one of several, nor an ordinal, a count or the number of a step. */
const SCORE =
  /(?<![\w-]|\d,? )(-?\d+)(?!\w|\.\d|,? ?-?\d+(?![\d.)])| (?:steps?|cells?|moves?|times?|more)\b(?!\())/;
const MARKS = /[^\w\u0080-\uffff-]|→|-(?!\d)/;
const ANNOUNCED = pattern`^(?:[\s;)"']*[=>→:,|-]|[^#/]*[#/])${MARKS}{0,20}${SCORE}(?!\. +\w)`;
const RETURNED = pattern`(?:${RETURNS}|${OUTPUT})(?:${MARKS}|is|now|becomes){0,20}${SCORE}`;
const WANTED = pattern`${EXPECTED}(?:${MARKS}|${RETURNS}|${OUTPUT}){0,20}${SCORE}`;
/** As in a REPL. */
const ECHOED = /^[\s;)]*?[\n\v][\s>#/→]{0,9}?(?:Out\[\d+\]: |\$\d+ → )?(-?\d+) *(?:[\n\v]|$)/;
const LOST = /(?<![\w-]|\d,? ?)(-1)\b(?!,? ?-?\d)/;
const REPEATED = pattern`^[\s;,#()/]*(?:repeat(?:ed)? )?(?:\w+ times\b|(?:(?:[x×]|(?<!\/)\*) ?\d+|\d+ ?x|twice|thrice)(?! ?\w|,? ${LIST}))`;
/** A denial, all but the -1 of a game that is over, a score before the move, and a gain. */
const NO_SCORE = /(?:!|\bnot\b).*|\bover\b(?:.*?(?= -1)|.*)|(?<=score:? )\d+ *(?=→)|\+ ?\d+/gi;
const LABEL = pattern`"${EXPECTED}[^"\n]*"[ +,<]*$`;
const NOTE_END = pattern`[\n\v]|(?:\b\w+\.)?(?:${MOVE}|${GAME})\(|$`;
const LONGEST_NOTE = 300;

interface Note {
  readonly end: number;
  readonly score: number | undefined;
  readonly fault: string | undefined;
}

/** What stands beside the call from `start` to `end`, such as `// return 1`, `-> 1` or `x3`. */
export function noteAt(source: string, start: number, end: number): Note {
  const after = source.slice(end, end + LONGEST_NOTE);
  const note = after.slice(0, after.search(NOTE_END));
  const before = source.slice(Math.max(0, start - 80), start);
  const text = `${note.replace(NO_SCORE, "")} ${LABEL.exec(before)?.[0] ?? ""}`;
  const [, score] =
    firstMatch([WANTED, ANNOUNCED, RETURNED, LOST], text) ?? ECHOED.exec(after) ?? [];
  let fault: string | undefined;
  if (REPEATED.test(note) || /\d ?[x×*] ?$/.test(before)) fault = "this move is marked as repeated";
  if (/^\s*(?:\.{3}|…) *(?:\n|$)/.test(after.slice(note.length)))
    fault = 'moves are left out at the "..." after this one';
  return { end: end + note.length, score: score ? Number(score) : undefined, fault };
}
