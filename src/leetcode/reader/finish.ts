import { SnakelineError } from "../../engine/error.js";
import { formatCount } from "../../formats/phrases.js";
import type { PastedCase } from "../case.js";
import { scoresOf } from "../play.js";
import { checkScore } from "./claims.js";
import type { Answer, Call, Draft, Setup } from "./draft.js";
import { hasMoves, isWhole, PARAMETERS, repeats } from "./draft.js";
import { isNumber, numberOf, spell } from "./shapes.js";
import { cutOff, fail } from "./source.js";

const EXAMPLE = 'state it as in width = 3, height = 2, food = [[1,2]], moves = "RDR"';

/** The drafts that are meant as cases. If none is, the nearest shows what is missing. */
export function meantCases(drafts: readonly Draft[], lastLine: number): Draft[] {
  const hasData = drafts.some((each) => !each.scope && !each.isRemark && hasMoves(each));
  const kept: Draft[] = [];
  for (const draft of drafts) {
    const { line, setup, isRemark, isPlayed, copy, calls } = draft;
    const before = kept.at(-1);
    // Code that is handed its board plays the cases that the paste lists elsewhere.
    const isDriver = draft.scope && calls.length === 0 && hasData;
    const isCutOff = !isRemark && line >= lastLine && !repeats(setup, before?.setup);
    if (
      (!isWhole(draft) && (isDriver || isRemark)) ||
      (!isPlayed && (copy || !(hasMoves(draft) || isCutOff)))
    ) {
      if (before?.answers.length === 0) before.answers = draft.answers;
    } else if (!before || !explains(draft, before)) kept.push(draft);
  }
  shareAnswers(kept);
  return kept.length > 0 ? kept : [drafts.findLast(isWhole) ?? drafts[0] ?? []].flat();
}

/** Among calls that run, one in a comment does not count, unless the code has lost its line ends. */
function liveCalls({ calls }: Draft): Call[] {
  if (!calls.some(({ isRemark }) => isRemark)) return calls;
  const lines = new Set(calls.filter(({ isRemark }) => !isRemark).map(({ line }) => line));
  return lines.size > 0 ? calls.filter(({ line }) => lines.has(line)) : calls;
}

const movesOf = (draft: Draft): PastedCase["moves"] =>
  (draft.scope && draft.calls.length > 0 ? undefined : draft.listed) ??
  liveCalls(draft).map(({ direction }) => direction);

/** Code that repeats the case before it is that case's explanation, and adds what it states. */
function explains(code: Draft, listed: Draft): boolean {
  if (listed.form !== "lists" || code.form === "lists" || code.fault) return false;
  if (!isWhole(code) || !repeats(code.setup, listed.setup) || listed.calls.length > 0) return false;
  const isSame = String(movesOf(code)) === String(listed.listed);
  const fault = `these moves are not those of the case on line ${listed.line}, which they explain`;
  if (!isSame) return code.isExplanation ? fail(code.line, fault) : false;
  Object.assign(listed, { calls: code.calls, answers: [...listed.answers, ...code.answers] });
  return true;
}

/** After several cases in a row, one answer for each under every heading is dealt out among them. */
function shareAnswers(drafts: readonly Draft[]): void {
  let row: Draft[] = [];
  for (const draft of drafts) {
    row.push(draft);
    const blocks = ["expected", "output", undefined]
      .map((each) => draft.answers.filter(({ heading }) => heading === each))
      .filter((block) => block.length > 0);
    if (blocks.length > 0 && blocks.every((block) => block.length === row.length))
      for (const [at, each] of row.entries())
        each.answers = blocks.map((block) => block[at] as Answer);
    if (blocks.length > 0 || draft.form !== "lists") row = [];
  }
}

/** Where `isLenient`, a board needs no moves, and a learner's output may be of any length. */
export function caseOf(draft: Draft, isLenient: boolean): PastedCase {
  const { line, fault, answers } = draft;
  if (fault) fail(fault.line, fault.cause);
  const missing = PARAMETERS.filter((key) => !(key in draft.setup)).join(" and no ");
  if (missing) fail(line, `this case has no ${missing}: ${EXAMPLE}`);
  if (!isLenient && !hasMoves(draft)) cutOff(line, "this case has no moves");
  const calls = liveCalls(draft);
  const played = { line, ...(draft.setup as Setup), moves: movesOf(draft) };
  if (calls[0] && String(calls.map(({ direction }) => direction)) !== String(played.moves))
    fail(calls[0].line, "these calls are not the moves that the case lists");

  // Beside a list that is headed "Expected", one with no heading is the learner's own.
  const isHeaded = answers.some(({ heading }) => heading === "expected");
  const isOwn = ({ heading }: Answer): boolean => (heading ? heading === "output" : isHeaded);
  const [own, others] = [answers.filter(isOwn), answers.filter((each) => !isOwn(each))];
  if (others.length === 0 && !isLenient) agreed(own, played.moves.length);
  const stated = agreed(others, played.moves.length);
  const expected = scoresAt(played).map((score, at) => checkScore(score, stated[at], calls[at]));
  const output = own[0]?.scores.map((each) => (isNumber(each) ? numberOf(each) : String(each)));
  return { ...played, output, expected: expected.some((is) => is !== undefined) ? expected : [] };
}

function scoresAt(played: Omit<PastedCase, "expected">): number[] {
  try {
    return scoresOf(played);
  } catch (error) {
    if (error instanceof SnakelineError) fail(played.line, error.message);
    throw error;
  }
}

/** The one list of scores that all these answers give. */
function agreed([answer, ...others]: readonly Answer[], moveCount: number): number[] {
  if (answer === undefined) return [];
  const { line, scores } = answer;
  const stray = scores.find((each) => !isNumber(each));
  if (stray) fail(line, `a score must be a number, not ${spell(stray)}`);
  if (scores.length !== moveCount) {
    const counts = `${formatCount(scores.length, "score")} for ${formatCount(moveCount, "move")}`;
    fail(line, `the answer has ${counts}`);
  }
  const rival = others.find((other) => String(other.scores) !== String(scores));
  const advice = 'head only the right one "Expected"';
  if (rival) fail(rival.line, `this answer differs from the one on line ${line}: ${advice}`);
  return scores.map(numberOf);
}
