import { SnakelineError } from "../../engine/error.js";
import { MAX_PASTE_SIZE } from "../../formats/limits.js";
import { tidy } from "./tidy.js";

/** A number, a word or a quoted string as it is written, or a list of such. */
export type Value = string | readonly Value[];

export const DEEPEST = 200;
/** More foods than a paste can spell out. */
const MOST_REUSED = MAX_PASTE_SIZE / 5;
const OPENERS: Record<string, string> = { "]": "[", ")": "(", "}": "{" };
/** An opening bracket straight after a name is a call's or an index's. */
const BRACKET = /(?<=(?:\w|\w!|\])(?<!\b(?:and|then|in))( ?))([[(])|[[\](){}]/g;
const ITEM = /"[^"\n,]*"|'[^'\n,]*'|-?[^\s,#>*/`+-]+|[*+](?= ?\d)/g;

export function fail(line: number, cause: string): never {
  throw new SnakelineError(`line ${line}: ${cause}`);
}

export const cutOff = (line: number, fault: string): never =>
  fail(line, `${fault}: the paste looks cut off`);

/**
 * A paste's text, with each list of values lifted out and a name such as `__7` in its place. A
 * line end within a list becomes "\f", and the bracket of a cut-off list "⟦" or "⟧".
 */
export class Source {
  readonly text: string;
  private readonly lists: Value[] = [];
  private spent = 0;
  private readonly cursor = { at: 0, line: 1 };

  constructor(paste: string) {
    const text = tidy(paste).trimEnd();
    const outer: { bracket: string; before: string; follows: boolean }[] = [];
    let [inside, from] = ["", 0];
    const close = (closer: string): void => {
      const { bracket = "", before = "", follows = false } = outer.pop() ?? {};
      const isCut = !closer && (bracket === "[" || (bracket === "{" && /^\s*["'_⟦]/.test(inside)));
      const name = OPENERS[closer] === bracket && this.lift(bracket, inside, follows);
      inside = before + (name || (isCut ? "⟦" : bracket) + inside + closer);
    };
    for (const { 0: mark, 1: gap, index } of text.matchAll(BRACKET)) {
      inside += text.slice(from, index);
      from = index + 1;
      if (mark in OPENERS) {
        const isRange = outer.length > 0 && inside.length < 20 && /^\d+,/.test(inside);
        while (mark !== ")" && !isRange && outer.at(-1)?.bracket === "(") close("");
        if (isRange || outer.at(-1)?.bracket === OPENERS[mark]) close(mark);
        else inside += mark === "]" ? "⟧" : mark;
      } else {
        const follows = gap === "" || (gap === " " && mark === "(");
        if (outer.push({ bracket: mark, before: inside, follows }) > DEEPEST)
          fail(
            text.slice(0, index).split("\n").length,
            `over ${DEEPEST} brackets are open at once`,
          );
        inside = "";
      }
    }
    inside += text.slice(from);
    while (outer.length > 0) close("");
    this.text = inside;
  }

  /** Quick for a place near the one before. */
  lineAt(place: number): number {
    const { cursor, text } = this;
    const step = Math.sign(place - cursor.at);
    for (; cursor.at !== place; cursor.at += step) {
      const character = text.charAt(step > 0 ? cursor.at : cursor.at - 1);
      if (character === "\n" || character === "\f") cursor.line += step;
    }
    return cursor.line;
  }

  /** Counts items that are used again through a variable, so that work stays in step with size. */
  spend(count: number): void {
    this.spent += count;
    if (this.spent <= MOST_REUSED) return;
    fail(this.cursor.line, `over ${MOST_REUSED.toLocaleString("en")} moves and foods are reused`);
  }

  /** The list that a name stands for. Any other text is itself. */
  valueOf(text: string): Value {
    return (text.startsWith("__") && this.lists[Number(text.slice(2))]) || text;
  }

  private lift(bracket: string, inside: string, follows: boolean): string | undefined {
    const isCode = follows && (bracket === "(" || !/,|__/.test(inside));
    if (isCode || /[[\](){}:=⟦⟧]/.test(inside)) return undefined;
    const items = inside.match(ITEM) ?? [];
    if (bracket !== "[" && !items.every((item) => /^(?:-?\d|["']|__\d)/.test(item))) return;
    const place = this.lists.push(items.map((item) => this.valueOf(item))) - 1;
    return `${follows || bracket === "{" ? " " : ""}__${place}${inside.replace(/[^\n\f]+/g, "").replaceAll("\n", "\f")} `;
  }
}
