import { type Brush, label, polyline, stroke } from "../../element/draw/brush.js";
import { drawImpact } from "../../element/draw/ending.js";
import { drawFood } from "../../element/draw/food.js";
import { bodyWidth, drawHead } from "../../element/draw/snake.js";
import { angleOf } from "../../element/draw/track.js";
import type { Palette } from "../../element/palette.js";
import type { GameView } from "../../engine/game.js";
import type { Direction, Line } from "../../engine/vocabulary.js";
import { firstAround } from "../../leetcode/picture.js";
import { drawLines } from "../xray.js";

/** Sizes in CSS pixels. */
const SMALLEST_CELL = 34;
const LARGEST_CELL = 120;
const GUTTER = 40;
const RIM = 6;

export interface CasePicture {
  readonly game: GameView;
  readonly lines: readonly Line[];
  readonly tintOf: (place: number) => string;
  readonly fatalMove: Direction | undefined;
}

/** Draws the part of a board round the head, with its rows and columns numbered. */
export function drawWindow(
  canvas: HTMLCanvasElement,
  picture: CasePicture,
  palette: Palette,
): void {
  const { game, lines, tintOf, fatalMove } = picture;
  const room = {
    x: canvas.clientWidth - GUTTER - 3 * RIM,
    y: canvas.clientHeight - GUTTER - 3 * RIM,
  };
  const fitting = Math.min(room.x / game.width, room.y / game.height);
  const cell = Math.floor(Math.max(SMALLEST_CELL, Math.min(fitting, LARGEST_CELL)));
  const columns = Math.min(game.width, Math.floor(room.x / cell));
  const rows = Math.min(game.height, Math.floor(room.y / cell));
  const left = firstAround(game.head.x, game.width, columns);
  const top = firstAround(game.head.y, game.height, rows);

  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const scale = cell * devicePixelRatio;
  const brush: Brush = { context, palette, look: "smooth", scale, isCalm: true, now: 0 };
  const inset = (GUTTER + (room.x - columns * cell) / 2) / cell + 0.5;
  context.scale(scale, scale);
  context.translate(inset - left, (GUTTER + (room.y - rows * cell) / 2) / cell + 0.5 - top);
  context.lineCap = context.lineJoin = "round";

  const number = (value: number, x: number, y: number): void =>
    label(brush, String(value), { x, y }, (value > 999 ? 10 : 13) / cell, palette.text);
  const offset = 0.5 + GUTTER / 2 / cell;
  for (let x = left; x < left + columns; x++) number(x, x, top - offset);
  for (let y = top; y < top + rows; y++) number(y, left - offset - RIM / 2 / cell, y);

  // The window is cut a little outside its cells, so the edge shows only where the board ends.
  const rim = RIM / cell;
  context.save();
  context.beginPath();
  context.rect(left - 0.5 - rim, top - 0.5 - rim, columns + 2 * rim, rows + 2 * rim);
  context.clip();
  context.fillStyle = palette.wall;
  context.fillRect(left - 2, top - 2, columns + 3, rows + 3);
  context.fillStyle = palette.board;
  context.fillRect(-0.5, -0.5, game.width, game.height);
  context.fillStyle = palette.tile;
  for (let y = Math.max(0, top - 1); y < Math.min(game.height, top + rows + 1); y++) {
    for (let x = Math.max(0, left - 1); x < Math.min(game.width, left + columns + 1); x++) {
      if ((x + y) % 2 === 0) context.fillRect(x - 0.5, y - 0.5, 1, 1);
    }
  }
  for (const { x0, y0, x1, y1 } of lines) {
    polyline(brush, [
      { x: x0, y: y0 },
      { x: x1 + 0.001, y: y1 },
    ]);
    stroke(brush, bodyWidth(brush), palette.body);
  }
  drawLines(brush, game, lines, tintOf);
  const track = { strands: [[{ ...game.head, along: 0 }]], portals: [], head: 0, tail: 0 };
  const angle = angleOf(fatalMove ?? game.direction);
  drawHead(brush, track, {
    angle,
    looksAt: game.foods[0],
    isDead: game.status === "lost",
    lunge: 0,
  });
  // Over the snake, since a food may be waiting under it.
  for (const food of game.foods) drawFood(brush, food, 1, game.isFree(food.x, food.y) ? 1 : 0.6);
  if (fatalMove) drawImpact(brush, game.head, fatalMove, Number.POSITIVE_INFINITY);
  context.restore();
}
