import type { BoardView } from "../../engine/simulation.js";
import type { Canvas } from "../screen/canvas.js";
import { BOLD, DIM, ink, paper } from "../screen/style.js";
import type { Sprites } from "./board-picture.js";
import { drawBox } from "./box.js";
import type { Layout } from "./layout.js";
import {
  BODIES,
  FLOOR_COLOUR,
  FLOORS,
  type Sprite,
  styleOf,
  textOf,
  WALL,
  WALL_COLOUR,
} from "./sprites.js";

const FLOOR = FLOORS[0] as Sprite;
const FLOOR_PAPER = paper(FLOOR_COLOUR);

export function drawBoard(canvas: Canvas, layout: Layout, game: BoardView, sprites: Sprites): void {
  if (game.edges === "wrap") drawBox(canvas, layout, "open", DIM);
  else drawBox(canvas, layout, "solid", ink(WALL_COLOUR));
  if (layout.isFine) drawFineCells(canvas, layout, game, sprites);
  else drawWideCells(canvas, layout, game, sprites);
}

function drawWideCells(canvas: Canvas, layout: Layout, game: BoardView, sprites: Sprites): void {
  const { width, height } = game;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const sprite = sprites.get(y * width + x) ?? (FLOORS[(x + y) & 1] as Sprite);
      const text = textOf(sprite, canvas.look);
      const style = styleOf(sprite, canvas.look);
      canvas.put(layout.left + 2 * x, layout.top + y, text.charAt(0), style);
      canvas.put(layout.left + 2 * x + 1, layout.top + y, text.charAt(1), style);
    }
  }
}

/** Two cells to a character, one above the other. */
function drawFineCells(canvas: Canvas, layout: Layout, game: BoardView, sprites: Sprites): void {
  const { width, height } = game;
  const { left, top, rows } = layout;
  const at = (x: number, y: number): Sprite => {
    if (y === height) return game.edges === "walls" ? WALL : FLOOR;
    const sprite = sprites.get(y * width + x) ?? FLOOR;
    return sprite.dot === FLOOR_COLOUR ? FLOOR : sprite;
  };
  const drawPair = (x: number, row: number): void =>
    drawHalves(canvas, left + x, top + row, at(x, 2 * row), at(x, 2 * row + 1));

  for (let row = 0; row < rows; row++) canvas.fill(left, top + row, width, " ", FLOOR_PAPER);
  if (height % 2 === 1) for (let x = 0; x < width; x++) drawPair(x, rows - 1);
  const labelled = new Set<Sprite>();
  for (const [place, sprite] of sprites) {
    const x = place % width;
    const row = Math.floor(place / width) >> 1;
    drawPair(x, row);
    const { label } = sprite;
    if (label === undefined || labelled.has(sprite)) continue;
    labelled.add(sprite);
    // A label goes to the right or the left, and never hides anything.
    const isBare = (column: number): boolean =>
      column >= 0 && column < width && [0, 1].every((half) => at(column, 2 * row + half) === FLOOR);
    const column = [x + game.foodSize, x - label.length].find((from) =>
      [...label].every((_, offset) => isBare(from + offset)),
    );
    if (column === undefined) continue;
    canvas.write(left + column, top + row, [[label, ink(sprite.dot) | FLOOR_PAPER | BOLD]]);
  }
}

function drawHalves(
  canvas: Canvas,
  column: number,
  row: number,
  upper: Sprite,
  lower: Sprite,
): void {
  const { hasColour, isAscii } = canvas.look;
  const isPlainer = upper === FLOOR || (lower !== FLOOR && BODIES.includes(upper));
  const [front, back] = isPlainer ? [lower, upper] : [upper, lower];
  if (hasColour && !isAscii) {
    const glyph = front === FLOOR ? " " : front.dot === back.dot ? "█" : isPlainer ? "▄" : "▀";
    canvas.put(
      column,
      row,
      glyph,
      ink(front.dot) | (glyph === "█" ? FLOOR_PAPER : paper(back.dot)),
    );
  } else {
    const glyph = front.halves[isAscii ? 1 : 0].charAt(back !== FLOOR ? 2 : Number(isPlainer));
    canvas.put(column, row, glyph, ink(front.dot) | FLOOR_PAPER);
  }
}
