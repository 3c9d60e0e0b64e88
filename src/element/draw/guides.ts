import type { Picture } from "../../play/session.js";
import { type Brush, stroke } from "./brush.js";
import { strokePart } from "./snake.js";
import { trackOf } from "./track.js";

// What is drawn on the board without being in the game.

/** It is dotted and faint, so that it is never taken for an obstacle. */
export function drawGhost(brush: Brush, { ghost, progress }: Picture): void {
  const { context, palette } = brush;
  if (ghost === undefined) return;
  for (const [seat, snake] of ghost.board.snakes.entries()) {
    const track = trackOf(ghost.board, snake, ghost.steps[seat], progress, false);
    context.save();
    context.globalAlpha = 0.3;
    strokePart(brush, track, track.head, track.head, 0.9, palette.text);
    context.setLineDash([0.001, 0.6]);
    strokePart(brush, track, track.head, track.tail, 0.5, palette.text);
    context.restore();
  }
}

export function drawRoute(brush: Brush, { route }: Picture): void {
  if (route.length === 0) return;
  const { context } = brush;
  context.beginPath();
  for (const [index, { x, y }] of route.entries()) {
    const before = route[index - 1];
    const isStep = before && Math.abs(before.x - x) + Math.abs(before.y - y) === 1;
    context[isStep ? "lineTo" : "moveTo"](x, y);
  }
  context.globalAlpha = 0.6;
  stroke(brush, Math.max(0.1, 1 / brush.scale), brush.palette.portal);
  context.globalAlpha = 1;
}
