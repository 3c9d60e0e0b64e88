import type { Cell, Food, FoodKind } from "../../engine/vocabulary.js";
import { type Brush, disc, label, placed, polyline, star, stroke, TURN } from "./brush.js";

export const centreOf = ({ x, y }: Cell, size: number): Cell => ({
  x: x + (size - 1) / 2,
  y: y + (size - 1) / 2,
});

export const colourOf = ({ palette }: Brush, kind: FoodKind): string =>
  palette[kind === "plain" ? "food" : kind];

/** Each kind has a shape of its own, drawn in one unit round the origin. */
const SHAPES: Record<FoodKind, (brush: Brush, colour: string) => void> = {
  plain(brush, colour) {
    const { context, look, palette } = brush;
    context.fillStyle = colour;
    if (look === "thin") return context.fillRect(-0.5, -0.5, 1, 1);
    for (const x of [-0.1, 0.1]) disc(brush, x, 0.07, 0.3, colour);
    disc(brush, -0.17, -0.03, 0.07, look === "blocky" ? palette.board : "#fff8");
    context.fillStyle = palette.body;
    context.beginPath();
    context.ellipse(0.12, -0.33, 0.16, 0.075, -0.65, 0, TURN);
    context.fill();
  },
  portal(brush, colour) {
    const { context, isCalm, now } = brush;
    context.rotate(isCalm ? 0 : now / 400);
    for (const start of [0, Math.PI]) {
      context.beginPath();
      context.arc(0, 0, 0.36, start, start + 2.4);
      stroke(brush, 0.13, colour);
    }
    disc(brush, 0, 0, 0.17, colour);
  },
  poison(brush, colour) {
    polyline(brush, [
      { x: 0, y: -0.36 },
      { x: 0.38, y: 0.32 },
      { x: -0.38, y: 0.32 },
    ]);
    brush.context.closePath();
    brush.context.fillStyle = colour;
    brush.context.fill();
    stroke(brush, 0.14, colour);
    for (const slant of [-0.1, 0.1]) {
      polyline(brush, [
        { x: -0.1, y: 0.11 - slant },
        { x: 0.1, y: 0.11 + slant },
      ]);
      stroke(brush, 0.08, brush.palette.board);
    }
  },
  bonus(brush, colour) {
    star(brush, 5, 0.44, 0.22);
    brush.context.fillStyle = colour;
    brush.context.fill();
    stroke(brush, 0.08, colour);
  },
};

/** `swell` scales it about its centre. However fine the board, a food stays large enough to see. */
export function drawFood(brush: Brush, food: Food, size: number, swell: number): void {
  const shown = Math.max(size, 5 / brush.scale) * swell;
  placed(brush, centreOf(food, size), shown, () =>
    SHAPES[food.kind](brush, colourOf(brush, food.kind)),
  );
}

/** A dotted thread between the two ends of a portal. */
export function drawThread(brush: Brush, { twin, ...food }: Food, size: number): void {
  if (twin === undefined || (twin.x - food.x || twin.y - food.y) < 0) return;
  const { context } = brush;
  context.save();
  context.globalAlpha = 0.45;
  context.setLineDash([0.001, 0.35 * size]);
  polyline(brush, [centreOf(food, size), centreOf(twin, size)]);
  stroke(brush, 0.08 * size, brush.palette.portal);
  context.restore();
}

/** The moves left to reach a bonus, above it, or below it in the top rows. */
export function drawCountdown(brush: Brush, food: Food, size: number): void {
  if (food.movesLeft === undefined) return;
  const { x, y } = centreOf(food, size);
  const height = Math.max(0.55 * size, (12 * devicePixelRatio) / brush.scale);
  const rise = (size + height) / 2;
  const at = { x, y: y + (y < rise ? rise : -rise) };
  label(brush, String(food.movesLeft), at, height, brush.palette.text);
}
