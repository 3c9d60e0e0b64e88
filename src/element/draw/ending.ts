import { OFFSETS } from "../../engine/directions.js";
import type { SnakeView } from "../../engine/simulation.js";
import type { Cell, Direction, Line } from "../../engine/vocabulary.js";
import { type Brush, placed, polyline, star, stroke } from "./brush.js";
import { bodyWidth, strokePart } from "./snake.js";
import type { Track } from "./track.js";

const RAINBOW_BANDS = 48;

/** Picks out what the snake hit with stripes: a line of its body, a wall, or a piece of the edge. */
export function drawObstacle(brush: Brush, snake: SnakeView): void {
  const { loss, fatalMove } = snake;
  if (loss === undefined || fatalMove === undefined) return;
  const { context, palette } = brush;
  const { x, y } = loss.cell;
  const { x: dx, y: dy } = OFFSETS[fatalMove];
  const { x0, y0, x1, y1 } =
    "line" in loss ? (snake.lines()[loss.line] as Line) : { x0: x, y0: y, x1: x, y1: y };
  const span = Math.max(1.5, 14 / brush.scale);
  const edge = [span, -span].map((side) => ({
    x: x - dx / 2 + dy * side,
    y: y - dy / 2 + dx * side,
  }));
  const width = loss.cause === "edge" ? 0.2 * span : Math.max(bodyWidth(brush), 0.7);
  const line = [
    { x: x0, y: y0 },
    { x: x1 + 0.001, y: y1 },
  ];
  polyline(brush, loss.cause === "edge" ? edge : line);
  stroke(brush, width, palette.food);
  context.save();
  context.lineCap = "butt";
  context.setLineDash([0.14, 0.3]);
  stroke(brush, width, palette.surface);
  context.restore();
}

/** A star where the head met it. */
export function drawImpact(brush: Brush, head: Cell, direction: Direction, age: number): void {
  const { x, y } = OFFSETS[direction];
  const at = { x: head.x + x * 0.55, y: head.y + y * 0.55 };
  const size = Math.max(1, 20 / brush.scale) * (1 + Math.max(0, 1 - age / 200));
  placed(brush, at, size, () => {
    star(brush, 8, 0.4, 0.18);
    stroke(brush, 0.1, brush.palette.text);
    brush.context.fillStyle = brush.look === "blocky" ? brush.palette.cutout : brush.palette.bonus;
    brush.context.fill();
  });
}

/** A winner's colours, which flow from head to tail as `phase` grows. */
export function drawRainbow(brush: Brush, track: Track, phase: number): void {
  const band = (track.tail - track.head) / RAINBOW_BANDS;
  const { look, palette } = brush;
  for (let index = RAINBOW_BANDS - 1; index >= 0; index--) {
    const turns = (2 * index) / RAINBOW_BANDS - phase;
    const shade = Math.floor(turns * 12) % 2 ? palette.body : palette.tile;
    const colour = look === "blocky" ? shade : `hsl(${turns * 360} 85% 58%)`;
    const from = track.head + index * band;
    strokePart(brush, track, from, from + band, bodyWidth(brush) * 0.62, colour);
  }
}
