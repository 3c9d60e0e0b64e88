import { plainText } from "../../engine/error.js";
import { PLAIN, type Style, withoutColour } from "./style.js";

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** What the terminal may be sent. */
export interface Look {
  readonly hasColour: boolean;
  readonly isAscii: boolean;
}

export type Span = readonly [text: string, style?: Style];
export type TextLine = readonly Span[];

const PRINTABLE_ASCII = /^[ -~]*$/;
const NO_WIDTH = /[\p{M}\p{Cf}]/gu;
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}\p{EPres}]/u;

/** One entry for each column that a text takes: a wide letter is followed by an empty one. */
function columnsOf(text: string): ArrayLike<string> {
  if (PRINTABLE_ASCII.test(text)) return text;
  const letters = [...plainText(text).normalize().replace(NO_WIDTH, "")];
  return letters.flatMap((letter) => (DOUBLE_WIDTH.test(letter) ? [letter, ""] : letter));
}

export const widthOf = (line: TextLine): number =>
  line.reduce((width, [text]) => width + columnsOf(text).length, 0);

/** One frame, as a grid of characters. Whatever falls outside it is dropped. */
export class Canvas implements WindowSize {
  readonly columns: number;
  readonly rows: number;
  readonly glyphs: string[];
  readonly styles: Int32Array;

  constructor(
    { columns, rows }: WindowSize,
    readonly look: Look,
  ) {
    this.columns = columns;
    this.rows = rows;
    this.glyphs = new Array<string>(columns * rows).fill(" ");
    this.styles = new Int32Array(columns * rows);
  }

  clear(): void {
    this.glyphs.fill(" ");
    this.styles.fill(PLAIN);
  }

  put(column: number, row: number, glyph: string, style: Style): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const index = row * this.columns + column;
    this.glyphs[index] = this.look.isAscii && (glyph > "~" || glyph === "") ? "?" : glyph;
    this.styles[index] = this.look.hasColour ? style : withoutColour(style);
  }

  /** The same glyph, `count` times along a row. */
  fill(column: number, row: number, count: number, glyph: string, style: Style): void {
    const [from, to] = [Math.max(0, column), Math.min(this.columns, column + count)];
    if (row < 0 || row >= this.rows || from >= to) return;
    const start = row * this.columns;
    this.put(from, row, glyph, style);
    this.glyphs.fill(this.glyphs[start + from] as string, start + from, start + to);
    this.styles.fill(this.styles[start + from] as Style, start + from, start + to);
  }

  write(column: number, row: number, line: TextLine): void {
    let next = column;
    for (const [text, style = PLAIN] of line) {
      const glyphs = columnsOf(text);
      for (let at = 0; at < glyphs.length; at++) this.put(next++, row, glyphs[at] as string, style);
    }
  }

  /** A line that is too long keeps its beginning. */
  centre(row: number, line: TextLine): void {
    this.write(Math.max(0, (this.columns - widthOf(line)) >> 1), row, line);
  }
}
