import { cursorForward, cursorTo, eraseScreen } from "ansi-escapes";
import { Canvas, type Look, type WindowSize } from "./canvas.js";
import { nearestStyle, PLAIN, restyle, type Style } from "./style.js";

export const RESET_STYLE = "\x1b[m";
const ONE_ROW_DOWN = "\x1bD";
const UNKNOWN = -2;

/** Remembers what the terminal shows, and turns each frame into the few bytes that differ. */
export class Display {
  private shown: Canvas;
  private next: Canvas;
  private opening = RESET_STYLE + eraseScreen;
  private pen: Style = PLAIN;
  private column = UNKNOWN;
  private row = UNKNOWN;

  /** Its first frame wipes the screen, so make a new one when the screen is in doubt. */
  constructor(size: WindowSize, look: Look) {
    this.shown = new Canvas(size, look);
    this.next = new Canvas(size, look);
  }

  frame(draw: (canvas: Canvas) => void): string {
    const { shown, next } = this;
    next.clear();
    draw(next);
    const { glyphs, styles, columns } = next;
    let output = this.opening;
    for (let index = 0; index < glyphs.length; index++) {
      const glyph = glyphs[index] as string;
      if (glyph === shown.glyphs[index] && styles[index] === shown.styles[index]) continue;
      if (glyph === "") continue;
      const style = nearestStyle(glyph, styles[index] as Style, this.pen);
      output += this.moveTo(index % columns, Math.floor(index / columns));
      output += restyle(this.pen, style) + glyph;
      this.pen = style;
      this.column += glyphs[index + 1] === "" ? 2 : 1;
      // Terminals differ on where the cursor is after the last column.
      if (this.column >= columns) this.row = UNKNOWN;
    }
    this.opening = "";
    this.shown = next;
    this.next = shown;
    return output;
  }

  private moveTo(column: number, row: number): string {
    const across = column - this.column;
    const down = row - this.row;
    this.column = column;
    this.row = row;
    if (down === 0 && across >= 0) return across === 0 ? "" : cursorForward(across);
    if (down === 1 && across <= 0 && across >= -4) return ONE_ROW_DOWN + "\b".repeat(-across);
    return cursorTo(column, row);
  }
}
