import type { BoardView } from "../../engine/simulation.js";
import type { Cell } from "../../engine/vocabulary.js";
import { type Brush, stroke } from "./brush.js";
import { DETAIL_SCALE } from "./snake.js";

/** What does not move: the tiles and the edge. `rim` is the room round the board, in cells. */
export function drawGround(brush: Brush, { width, height, edges }: BoardView, rim: number): void {
  const { context, palette, look, scale } = brush;
  const outline = (inset: number, radius: number): void => {
    context.beginPath();
    context.roundRect(inset - 0.5, inset - 0.5, width - 2 * inset, height - 2 * inset, radius);
  };
  // A deadly edge is a solid wall; one that wraps is a dashed line, open all round.
  if (edges === "walls") {
    outline(-rim, rim * 1.4);
    // Not under the board, whose colour may be transparent.
    context.rect(-0.5, -0.5, width, height);
    context.fillStyle = palette.wall;
    context.fill("evenodd");
  } else {
    outline(-rim / 2, rim / 2);
    context.setLineDash([rim * 0.7, rim * 1.3]);
    stroke(brush, rim / 3, palette.wall);
    context.setLineDash([]);
  }
  context.fillStyle = palette.board;
  context.fillRect(-0.5, -0.5, width, height);
  if (look === "thin" || scale < DETAIL_SCALE) return;
  context.fillStyle = palette.tile;
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) context.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
}

export function drawWalls(
  { context, palette, scale, isTurned }: Brush,
  walls: readonly Cell[],
): void {
  for (const { x, y } of walls) {
    context.fillStyle = palette.wall;
    if (scale < DETAIL_SCALE) {
      context.fillRect(x - 0.5, y - 0.5, 1, 1);
      continue;
    }
    context.beginPath();
    context.roundRect(x - 0.48, y - 0.48, 0.96, 0.96, 0.14);
    context.fill();
    context.fillStyle = "#ffffff26";
    if (isTurned) context.fillRect(x + 0.22, y - 0.32, 0.12, 0.64);
    else context.fillRect(x - 0.32, y - 0.34, 0.64, 0.12);
  }
}
