import { TWISTS } from "../../engine/twists/index.js";
import type { TwistName } from "../../engine/vocabulary.js";
import { capitalised } from "../../formats/phrases.js";
import { type Canvas, type Look, type TextLine, widthOf } from "../screen/canvas.js";
import { DIM, PLAIN } from "../screen/style.js";
import type { Layout } from "./layout.js";
import {
  bonusSprite,
  POISON,
  portalSprite,
  type Sprite,
  styleOf,
  textOf,
  WALL,
} from "./sprites.js";
import { inRow } from "./text.js";

const ICONS: Readonly<Record<TwistName, Sprite | undefined>> = {
  reverse: undefined,
  walls: WALL,
  portal: portalSprite(0),
  poison: POISON,
  bonus: bonusSprite(9),
  zen: undefined,
};

function entry(twist: TwistName, text: string, look: Look): TextLine {
  const icon = ICONS[twist];
  return [icon ? [textOf(icon, look), styleOf(icon, look)] : ["  ", PLAIN], [` ${text}`, DIM]];
}

/** What each twist looks like and does: a line each if there is room, or else just their names. */
export function drawLegend(canvas: Canvas, layout: Layout, twists: readonly TwistName[]): void {
  if (layout.legendRows === 0) return;
  const top = layout.top + layout.rows + 1;
  const lines = twists.map((twist) => entry(twist, TWISTS[twist].hint, canvas.look));
  const left = (canvas.columns - Math.max(...lines.map(widthOf))) >> 1;
  if (layout.legendRows === twists.length && left >= 0) {
    for (const [index, line] of lines.entries()) canvas.write(left, top + index, line);
  } else {
    const names = twists.map((twist) => entry(twist, capitalised(twist), canvas.look));
    canvas.centre(top, inRow(names, canvas.columns));
  }
}
