import { SnakelineError } from "../../engine/error.js";
import { MAX_PASTE_SIZE } from "../../formats/limits.js";
import type { PastedCase } from "../case.js";
import { type Draft, Drafts, hasMoves } from "./draft.js";
import { caseOf, meantCases } from "./finish.js";
import { Program } from "./program.js";
import { Prose } from "./prose.js";
import { cutOff, fail, Source } from "./source.js";
import { statementsOf } from "./statements.js";

/**
 * Every case in a paste, each one whole and playable: text → statements → drafts → cases.
 * Nothing is evaluated. Anything else throws a `SnakelineError` that names the line.
 */
export function parseCases(paste: string, { isLenient = false } = {}): PastedCase[] {
  if (paste.length > MAX_PASTE_SIZE) {
    throw new SnakelineError(`the paste is over the limit of ${MAX_PASTE_SIZE / 1e6} MB`);
  }
  const source = new Source(paste);
  const lastLine = source.lineAt(source.text.trimEnd().length);
  const [, stump] = /(["'][udlr]+|\.(?:m|mo|mov|move))$/i.exec(source.text.slice(-1000)) ?? [];
  if (stump) cutOff(lastLine, `the text ends inside ${stump[0] === "." ? "a call" : "its moves"}`);
  let drafts = draftsIn(source, false);
  // Some people keep the problem's text in their class.
  if (!drafts.some((draft) => hasMoves(draft) || draft.isPlayed)) drafts = draftsIn(source, true);
  const cases = meantCases(drafts, lastLine).map((draft) => caseOf(draft, isLenient));
  if (cases.length > 0) return cases;
  return fail(1, 'found no case: expected something like [[3,2,[[1,2]]],["R"],["D"]]');
}

function draftsIn(source: Source, readsSolutionRemarks: boolean): Draft[] {
  const drafts = new Drafts();
  const prose = new Prose(source, drafts);
  const program = (): Program => new Program(source, drafts, prose);
  const [code, remarks, solution] = [program(), program(), program()];
  for (const statement of statementsOf(source)) {
    const { isRemark, isSolution, start, text } = statement;
    drafts.isRemark = isRemark;
    if (!isRemark) (isSolution ? solution : code).run(statement);
    else if (!isSolution || readsSolutionRemarks) remarks.run({ ...statement, isSolution: false });
    else prose.skipTo(start + text.length);
  }
  prose.checkNoNames();
  return drafts.all;
}
