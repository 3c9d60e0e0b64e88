import type { Cell, Food, FoodKind } from "../../engine/vocabulary.js";
import { type Brush, disc, label, placed, polyline, star, stroke } from "./brush.js";

export const centreOf = ({ x, y }: Cell, size: number): Cell => ({
  x: x + (size - 1) / 2,
  y: y + (size - 1) / 2,
});

export const colourOf = ({ palette }: Brush, kind: FoodKind): string =>
  palette[kind === "plain" ? "food" : kind];

/** SVG paths in a square of 24. */
export type Fruit = Readonly<Record<"flesh" | "leaf" | "shine", string>>;

export const APPLE: Fruit = {
  flesh: "M12 7.5C9 5 2.5 6 2.5 13c0 5 3.5 9 6.5 9q3-1 6 0c3 0 6.5-4 6.5-9 0-7-6.5-8-9.5-5.5z",
  leaf: "M12 6.5C11.5 3 14 1 18 1.2c0 3.5-2.5 5.5-6 5.3z",
  shine: "M7.5 9.5a1.7 2.2 20 1 0 .01 0z",
};

const paths = new Map<string, Path2D>();

function fillPath({ context }: Brush, outline: string, colour: string): void {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  context.fillStyle = colour;
  context.fill(path);
}

/** Each kind has a shape of its own, drawn in one unit round the origin. */
const SHAPES: Record<FoodKind, (brush: Brush, colour: string) => void> = {
  plain(brush, colour) {
    const { context, look, palette, fruit = APPLE } = brush;
    context.fillStyle = colour;
    if (look === "thin") return context.fillRect(-0.5, -0.5, 1, 1);
    context.scale(1 / 25, 1 / 25);
    context.translate(-12, -12);
    fillPath(brush, fruit.flesh, colour);
    fillPath(brush, fruit.leaf, palette.leaf);
    context.globalAlpha *= 0.7;
    fillPath(brush, fruit.shine, look === "blocky" ? palette.cutout : "#fff");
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
      stroke(brush, 0.08, brush.palette.cutout);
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
