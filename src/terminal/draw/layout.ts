import type { Rules } from "../../engine/vocabulary.js";
import { modeOf, type Size } from "../../play/setup.js";
import type { WindowSize } from "../screen/canvas.js";

const STANDARD_WINDOW: WindowSize = { columns: 80, rows: 24 };
/** The frame takes two of each, and the score a row. Anything else is shown if there is room. */
const MARGIN: WindowSize = { columns: 2, rows: 3 };
const LEAST_SIDE = 6;

type Shape = Pick<Rules, "width" | "height" | "edges" | "foodSize">;

/** The board's place in the window, without its frame. */
export interface Layout extends WindowSize {
  /** A cell is half a character rather than two characters; either way it is square. */
  readonly isFine: boolean;
  readonly left: number;
  readonly top: number;
  readonly hasTitle: boolean;
  /** Rows between the frame and the key hint. */
  readonly legendRows: number;
}

function windowFor({ width, height }: Shape, isFine: boolean): WindowSize {
  return {
    columns: (isFine ? width : width * 2) + MARGIN.columns,
    rows: (isFine ? Math.ceil(height / 2) : height) + MARGIN.rows,
  };
}

const holds = (outer: WindowSize, inner: WindowSize): boolean =>
  outer.columns >= inner.columns && outer.rows >= inner.rows;

/** Half blocks are for Applet mode, and for boards too large for both this window and a standard one. */
function isFineIn(window: WindowSize, shape: Shape): boolean {
  const wide = windowFor(shape, false);
  return modeOf(shape) === "applet" || !(holds(window, wide) || holds(STANDARD_WINDOW, wide));
}

export const leastWindow = (shape: Shape): WindowSize =>
  windowFor(shape, isFineIn(STANDARD_WINDOW, shape));

/** Centres a board with as many as fit of the hint, the title and the legend, in that order. */
export function layOut(window: WindowSize, shape: Shape, legendWish = 0): Layout | undefined {
  const isFine = isFineIn(window, shape);
  const needed = windowFor(shape, isFine);
  if (!holds(window, needed)) return undefined;
  const spare = window.rows - needed.rows;
  const legendRows = spare - 2 >= legendWish ? legendWish : Number(spare > 2);
  const hasTitle = spare >= 2;
  const unused = Math.max(0, spare - 2 - legendRows);
  return {
    isFine,
    columns: needed.columns - MARGIN.columns,
    rows: needed.rows - MARGIN.rows,
    left: ((window.columns - needed.columns) >> 1) + 1,
    top: (unused >> 1) + Number(hasTitle) + 2,
    hasTitle,
    legendRows,
  };
}

/** A size no larger than the board's own or than the window shows. */
export function sizeWithin(window: WindowSize, shape: Shape): Size {
  const isFine = modeOf(shape) === "applet";
  const columns = window.columns - MARGIN.columns;
  const rows = window.rows - MARGIN.rows;
  const within = (side: number, room: number): number => Math.min(side, Math.max(LEAST_SIDE, room));
  const width = within(shape.width, isFine ? columns : columns >> 1);
  return { width, height: within(shape.height, isFine ? rows * 2 : rows) };
}
