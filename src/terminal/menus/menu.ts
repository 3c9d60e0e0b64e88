import type { StoringController } from "../../play/storing-controller.js";
import { drawBox } from "../draw/box.js";
import { GOOD, type Hint, hintLine } from "../draw/text.js";
import type { Keys } from "../keys.js";
import type { View } from "../loop.js";
import type { Canvas, Span } from "../screen/canvas.js";
import { BOLD, DIM, INVERSE, PLAIN } from "../screen/style.js";

const LABEL_COLUMNS = 12;
/** The margins and the arrows. */
const OTHER_COLUMNS = 6;
const MOST_ROWS = 14;
/** The title, the box, the help, the note and the hint. */
const OTHER_ROWS = 6;

export interface MenuContext {
  readonly controller: StoringController;
  readonly keys: Keys;
  /** With no view, it shows the board. */
  show(view?: View): void;
}

export interface Row {
  readonly label: string;
  readonly value?: string | undefined;
  readonly hint: string;
  /** Left and right. */
  step?(by: -1 | 1): void;
  enter(): unknown;
}

/** A list of rows, of which one is selected. Esc leads to its parent. */
export abstract class Menu implements View {
  protected abstract readonly title: string;
  protected readonly valueColumns: number = 12;
  protected selected = 0;

  constructor(
    protected readonly context: MenuContext,
    private readonly parent?: View,
  ) {}

  press(key: string): unknown {
    const { keys, show } = this.context;
    const rows = this.rows();
    const row = rows[this.selected];
    const direction = key === "space" ? "R" : keys.directionOf(key);
    const by = direction === "U" || direction === "L" ? -1 : 1;
    if (key === "escape") show(this.parent);
    else if (keys.opensMenu(key)) show();
    else if (key === "enter" || (key === "space" && !row?.step)) return row?.enter();
    else if (direction === "L" || direction === "R") row?.step?.(by);
    else if (direction) this.selected = (this.selected + by + rows.length) % rows.length;
    return undefined;
  }

  takesQ(): boolean {
    return this.context.keys.takesQ();
  }

  draw(canvas: Canvas): void {
    const all = this.rows();
    const room = Math.max(1, Math.min(all.length, MOST_ROWS, canvas.rows - OTHER_ROWS));
    const first = Math.max(0, this.selected - room + 1);
    const columns = Math.min(LABEL_COLUMNS + this.valueColumns + OTHER_COLUMNS, canvas.columns - 2);
    const left = Math.max(1, (canvas.columns - columns) >> 1);
    const top = Math.max(0, (canvas.rows - room - OTHER_ROWS) >> 1) + 2;
    const below = top + room + 1;

    canvas.centre(top - 2, [[this.title, GOOD]]);
    drawBox(canvas, { left, top, columns, rows: room }, "thin", DIM);
    for (const [index, row] of all.slice(first, first + room).entries()) {
      canvas.write(left, top + index, [rowSpan(row, columns, first + index === this.selected)]);
    }
    canvas.centre(below, [[all[this.selected]?.hint ?? ""]]);
    canvas.centre(below + 1, [this.note()]);
    const quit: Hint = [this.takesQ() ? "Ctrl-C" : "Q", "quit"];
    canvas.centre(below + 2, hintLine([...this.hints(), ["Esc", "back"], quit], canvas.columns));
  }

  /** Never empty. */
  protected abstract rows(): Row[];

  /** A line under the selected row's hint. */
  protected note(): Span {
    return [""];
  }

  protected hints(): Hint[] {
    return [
      ["Enter", "play"],
      ["Arrows", "choose"],
    ];
  }
}

function rowSpan({ label, value = "", step }: Row, columns: number, isSelected: boolean): Span {
  const [before, after] = isSelected && step ? "<>" : "  ";
  const room = Math.max(0, columns - LABEL_COLUMNS - OTHER_COLUMNS);
  const text = ` ${label.padEnd(LABEL_COLUMNS)}${before} ${value.slice(0, room).padEnd(room)} ${after} `;
  return [text, isSelected ? INVERSE | BOLD : value === "On" ? GOOD : PLAIN];
}
