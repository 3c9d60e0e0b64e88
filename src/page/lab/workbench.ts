import type { Direction } from "../../engine/vocabulary.js";
import {
  caseInLink,
  formatCase,
  formatScores,
  labLink,
  type PastedCase,
} from "../../leetcode/case.js";
import { firstMistake, scoresOf } from "../../leetcode/play.js";
import { CaseReader, type ListedCase } from "./reading.js";

const EXAMPLE: PastedCase = {
  line: 1,
  width: 3,
  height: 2,
  food: [
    [1, 2],
    [0, 1],
  ],
  moves: ["R", "D", "R", "U", "L", "U"],
  expected: [0, 0, 1, 1, 2, -1],
};
const MOST_UNDONE = 100;

/** A learner's output as a line of a paste, whatever it holds. */
function outputLine(output: PastedCase["output"] = []): string {
  const words = output.map((score) => (/^[\w.-]+$/.test(String(score)) ? score : "other"));
  return words.length > 0 ? `\nOutput: ${formatScores(words)}` : "";
}

/** The stated scores as lines of a paste. Where only some are expected, the rules give the rest. */
function answerLines(pasted: PastedCase): string {
  const { expected, output } = pasted;
  if (expected.length === 0) return outputLine(output);
  const scores = scoresOf(pasted).map((score, index) => {
    const stated = expected[index];
    return typeof stated === "number" ? stated : score;
  });
  return `${outputLine(output)}\nExpected: ${formatScores(scores)}`;
}

export const textOf = (pasted: PastedCase): string => formatCase(pasted) + answerLines(pasted);

export const linkTo = (site: string, pasted: PastedCase): string =>
  labLink(site, pasted) + encodeURIComponent(answerLines(pasted));

/** The value of `picked` for the offered case. */
export const OFFERED = -1;

/** All that an undo brings back. */
export interface Sheet {
  readonly text: string;
  /** Why the text cannot be read, or "" until it has been. The last readable cases stay on show. */
  readonly fault?: string | undefined;
  readonly cases: readonly ListedCase[];
  /** How many the text holds, which may be more than are listed. */
  readonly total: number;
  readonly picked: number;
  readonly position: number;
  /** A case that the page has set, such as a failing game. It is not in the text. */
  readonly offered?: { readonly name: string; readonly pasted: PastedCase } | undefined;
  /** Where the last case starts in the text, if steering made it. */
  readonly steeredAt?: number | undefined;
}

/** Which case to open. By default it is the first with a mistake. */
export interface Focus {
  readonly picked?: number | undefined;
  /** For the text that is tried first: cases from this line on come before others. */
  readonly fromLine?: number;
}

/** What is on the lab's table: a paste, the case picked from it, and a place in that case. */
export class Workbench {
  sheet: Sheet = {
    text: textOf(EXAMPLE),
    cases: [{ pasted: EXAMPLE, number: 1, isWrong: false }],
    total: 1,
    picked: 0,
    position: 0,
  };
  scores = scoresOf(EXAMPLE);
  readonly past: Sheet[] = [];
  readonly future: Sheet[] = [];
  readonly reader = new CaseReader();
  private isTyping = false;

  constructor(private readonly onChange: () => void) {}

  get current(): PastedCase {
    return this.caseAt(this.sheet.picked);
  }

  /** Shows a case of the page's own, or with none takes that away. The text stays as it is. */
  offer(offered: Sheet["offered"], position?: number): void {
    const { picked } = this.sheet;
    this.sheet = { ...this.sheet, offered };
    if (offered || picked === OFFERED) this.pick(offered ? OFFERED : 0, position);
  }

  /** Puts a text, or the case that a link in it holds, in place of all that is there. */
  open(text: string, focus: Focus = {}): void {
    this.read([text, caseInLink(text) ?? []].flat(), focus);
  }

  /** Makes a text the one step that can be undone. */
  setPrevious(text: string | undefined): void {
    this.past.length = 0;
    if (text !== undefined) this.past.push({ ...this.sheet, text, fault: "" });
  }

  /** An edit by hand. A run of them is undone together. */
  type(text: string): void {
    this.read([text], { picked: Math.max(0, this.sheet.picked) }, true);
  }

  /** `part` was pasted in at `line`. A whole case replaces the example, or a text that it would break. */
  paste(whole: string, part: string, line: number): void {
    if (caseInLink(part) !== undefined) this.open(part);
    else if (this.sheet.text === textOf(EXAMPLE)) this.read([part, whole], {}, false, whole);
    else this.read([whole, part], { fromLine: line });
  }

  /** Opens a case at what matters most: its first mistake, or else its end. */
  pick(picked: number, position?: number): void {
    const pasted = this.caseAt(picked);
    const scores = scoresOf(pasted);
    const fatal = scores.indexOf(-1);
    const index = firstMistake(pasted, scores) ?? (fatal < 0 ? scores.length - 1 : fatal);
    this.show({ ...this.sheet, picked, position: Math.min(position ?? index + 1, scores.length) });
  }

  seek(position: number): void {
    this.sheet = { ...this.sheet, position: Math.max(0, Math.min(position, this.scores.length)) };
    this.onChange();
  }

  /** Makes a move from here. One that leaves the case's path starts a case of its own, at the end. */
  steer(direction: Direction): void {
    const { current, sheet } = this;
    const { position, cases } = sheet;
    if (sheet.fault || this.reader.isBusy || this.scores[position - 1] === -1) return;
    if (current.moves[position] === direction) {
      this.seek(position + 1);
      return;
    }
    const moves = [...current.moves.slice(0, position), direction];
    const pasted = { ...current, moves, expected: [], output: undefined };
    const isOwn = sheet.steeredAt !== undefined && sheet.picked === cases.length - 1;
    const before = isOwn ? sheet.text.slice(0, sheet.steeredAt) : `${sheet.text.trimEnd()}\n\n`;
    const others = isOwn ? cases.slice(0, -1) : cases;
    const total = sheet.total + Number(!isOwn);
    this.remember(false);
    this.show({
      text: before + textOf(pasted),
      cases: [...others, { pasted, number: total, isWrong: false }],
      total,
      picked: others.length,
      position: moves.length,
      steeredAt: before.length,
      offered: sheet.offered,
    });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private caseAt(index: number): PastedCase {
    const { offered, cases } = this.sheet;
    return ((index === OFFERED ? offered : cases[index]) as { pasted: PastedCase }).pasted;
  }

  private travel(from: Sheet[], to: Sheet[]): void {
    const sheet = from.pop();
    if (sheet === undefined) return;
    this.reader.cancel();
    this.isTyping = false;
    to.push(this.sheet);
    this.show(sheet);
    // It has yet to be read.
    if (sheet.fault === "") this.read([sheet.text], {});
  }

  private remember(isTyping: boolean): void {
    if (!(isTyping && this.isTyping)) this.past.push(this.sheet);
    this.past.splice(0, this.past.length - MOST_UNDONE);
    this.future.length = 0;
    this.isTyping = isTyping;
  }

  /** Takes the first of `texts` that can be read. Until then, and failing that, `shown` stands. */
  private read(texts: string[], focus: Focus, isTyping = false, shown = texts[0] ?? ""): void {
    if (shown !== this.sheet.text) this.remember(isTyping);
    this.reader.read(texts, (reading) => {
      if ("fault" in reading) return this.show({ ...this.sheet, fault: reading.fault });
      const { choice, cases, total } = reading;
      const start = cases.findIndex(({ pasted }) => pasted.line >= (focus.fromLine ?? 0));
      const first = choice === 0 ? Math.max(0, start) : 0;
      const wrong = cases.findIndex(({ isWrong }, index) => isWrong && index >= first);
      const { offered } = this.sheet;
      this.sheet = { text: texts[choice] ?? "", cases, total, picked: 0, position: 0, offered };
      this.pick(Math.min(focus.picked ?? Math.max(first, wrong), cases.length - 1));
    });
    this.show({ ...this.sheet, text: shown, fault: this.sheet.fault ?? "", steeredAt: undefined });
  }

  private show(sheet: Sheet): void {
    this.sheet = sheet;
    this.scores = scoresOf(this.current);
    this.onChange();
  }
}
