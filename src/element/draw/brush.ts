import type { Cell } from "../../engine/vocabulary.js";
import type { Palette } from "../palette.js";
import type { Fruit } from "./food.js";

export const TURN = 2 * Math.PI;

/** "smooth" is the usual look, "blocky" the LCD's, and "thin" Applet mode's. */
export type BoardLook = "smooth" | "blocky" | "thin";

/** What is drawn down a snake's back, in cells. */
export interface Markings {
  readonly dashes: readonly number[];
  readonly width: number;
  readonly cap?: "butt";
}

/** A canvas whose unit is one cell, with each cell's centre at its own (x, y). */
export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly look: BoardLook;
  /** Device pixels to a cell. */
  readonly scale: number;
  /** The player prefers reduced motion. */
  readonly isCalm: boolean;
  readonly now: number;
  /** The board is drawn a quarter turn anticlockwise. */
  readonly isTurned?: boolean;
  /** What plain food looks like, if not an apple. */
  readonly fruit?: Fruit | undefined;
  /** Of a snake that must be told from others. */
  readonly markings?: Markings;
}

export function disc({ context }: Brush, x: number, y: number, radius: number, fill: string): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, Math.max(0, radius), 0, TURN);
  context.fill();
}

export function stroke({ context }: Brush, width: number, colour: string): void {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

export function polyline({ context }: Brush, points: readonly Cell[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** The outline of a star round the origin, with one point up. */
export function star(brush: Brush, points: number, outer: number, inner: number): void {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
  });
  polyline(brush, corners);
  brush.context.closePath();
}

/**
 * Runs `draw` with the origin at a point, the unit scaled and up as on the screen. Every setting
 * is then put back.
 */
export function placed(
  { context, isTurned }: Brush,
  at: Cell,
  size: number,
  draw: () => void,
): void {
  context.save();
  context.translate(at.x, at.y);
  if (isTurned) context.rotate(TURN / 4);
  context.scale(size, size);
  draw();
  context.restore();
}

/** Text `size` units high, with a halo that keeps it legible on anything. */
export function label(brush: Brush, text: string, at: Cell, size: number, fill: string): void {
  const { context } = brush;
  // Fonts under a pixel high are rounded, so a larger one is scaled down.
  placed(brush, at, size / 20, () => {
    context.font = "800 20px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineWidth = 5;
    context.strokeStyle = brush.palette.surface;
    context.strokeText(text, 0, 1);
    context.fillStyle = fill;
    context.fillText(text, 0, 1);
  });
}
