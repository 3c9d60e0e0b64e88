import { OFFSETS } from "../../engine/directions.js";
import type { Cell, Direction } from "../../engine/vocabulary.js";
import { type Brush, disc, type Markings, placed, polyline, stroke, TURN } from "./brush.js";
import { slice, type Track } from "./track.js";

const WIDTHS = { smooth: 0.7, blocky: 0.76, thin: 0.5 };
const TAPER_CELLS = 3;
const TAPER_STEPS = 12;
/** Below this many pixels a cell, curves and markings would not show. */
export const DETAIL_SCALE = 10;
export const DOTS: Markings = { dashes: [0.001, 0.799], width: 0.22 };

export interface Face {
  readonly angle: number;
  readonly looksAt: Cell | undefined;
  readonly isDead: boolean;
  /** How far the head is pushed ahead, into what it hit. */
  readonly lunge: number;
  /** How far the mouth is open, from 0 to 1. */
  readonly gape?: number;
  readonly isBlinking?: boolean;
}

/** Strokes the part of the snake between two distances from its head. `afterEach` may reuse each path. */
export function strokePart(
  brush: Brush,
  track: Track,
  from: number,
  to: number,
  width: number,
  colour: string,
  afterEach?: (along: number) => void,
): void {
  for (const strand of track.strands) {
    const part = slice(strand, from, to);
    const [first] = part;
    if (first === undefined) continue;
    // A lone point is drawn only as a line of some length.
    polyline(
      brush,
      from < to && part.length > 1 ? part : [first, { x: first.x + 0.001, y: first.y }],
    );
    stroke(brush, width, colour);
    afterEach?.(first.along);
  }
}

export const bodyWidth = ({ look, scale }: Brush): number => Math.max(WIDTHS[look], 1 / scale);

export function drawBody(brush: Brush, track: Track): void {
  const { context, look, palette, markings = DOTS } = brush;
  const colour = palette.body;
  const { head, tail } = track;
  const width = bodyWidth(brush);
  for (const { x, y } of track.portals) {
    disc(brush, x, y, 0.56, palette.portal);
    disc(brush, x, y, 0.44, palette.cutout);
  }
  const hasDetail = look !== "thin" && brush.scale >= DETAIL_SCALE;
  // The taper has no markings, so it is short where those matter.
  const mostTaper = brush.markings ? 0.8 : TAPER_CELLS;
  const taper = hasDetail && look === "smooth" ? Math.min(mostTaper, (tail - head) * 0.8) : 0;
  if (taper > 0) {
    const tip = {
      ...track,
      strands: track.strands.map((nodes) => slice(nodes, tail - taper, tail)),
    };
    for (let piece = 1; piece <= TAPER_STEPS; piece++) {
      const share = piece / TAPER_STEPS;
      const end = tail - taper * (1 - share);
      strokePart(
        brush,
        tip,
        end - taper / TAPER_STEPS,
        end,
        width * (1 - 0.52 * share ** 1.6),
        colour,
      );
    }
  }
  strokePart(brush, track, head, tail - taper, width, colour, (along) => {
    if (!hasDetail) return;
    // Markings down the back: the same path again, in dashes that keep their distance from the head.
    context.save();
    context.lineCap = markings.cap ?? context.lineCap;
    context.setLineDash(markings.dashes);
    context.lineDashOffset = along - head - 0.1;
    stroke(brush, markings.width, palette.mark);
    context.restore();
  });
}

/** A snake that has yet to set off is one cell: a head, with a wave of a tail behind it. */
export function drawRestingTail(brush: Brush, head: Cell, facing: Direction): void {
  if (brush.look !== "smooth") return;
  const { x, y } = OFFSETS[facing];
  for (let along = 0; along < 1; along += 0.02) {
    const [back, aside] = [1.5 * along, 0.3 * along * Math.sin(9 * along)];
    const radius = 0.35 - 0.28 * along;
    disc(
      brush,
      head.x - x * back + y * aside,
      head.y - y * back + x * aside,
      radius,
      brush.palette.body,
    );
  }
}

export function drawHead(brush: Brush, track: Track, face: Face): void {
  const { context, palette, look } = brush;
  // On a seam the head is on two strands at once.
  for (const [at] of track.strands.slice(0, 2)) {
    if (at === undefined || at.along > track.head + 1e-6) continue;
    placed(brush, at, Math.max(1, 3 / brush.scale), () => {
      context.rotate(face.angle - (brush.isTurned ? TURN / 4 : 0));
      context.translate(face.lunge, 0);
      context.fillStyle = palette.body;
      if (look === "thin") {
        polyline(brush, [
          { x: 0.9, y: 0 },
          { x: -0.5, y: 0.7 },
          { x: -0.5, y: -0.7 },
        ]);
        context.fill();
        return;
      }
      const { x, y } = face.looksAt ?? at;
      const gaze = face.looksAt ? Math.atan2(y - at.y, x - at.x) - face.angle : 0;
      const gape = face.gape ?? 0;
      if (gape > 0) drawMouth(brush, gape);
      else if (look === "smooth") drawTongue(brush, face.isDead);
      context.translate(-0.16 * gape, 0);
      if (look === "blocky") {
        context.fillStyle = palette.body;
        context.beginPath();
        context.roundRect(-0.46, -0.46, 0.92, 0.92, 0.16);
        context.fill();
      } else oval(brush, 0.02, 0.5 - 0.1 * gape, 0.44, palette.body);
      for (const side of [-0.22, 0.22]) drawEye(brush, side, gaze, face);
    });
  }
}

/** Centred on the head's own axis. */
function oval({ context }: Brush, x: number, long: number, wide: number, fill: string): void {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(x, 0, long, wide, 0, 0, TURN);
  context.fill();
}

/** The lower jaw, which juts out from under the head. */
function drawMouth(brush: Brush, gape: number): void {
  const { look, palette } = brush;
  const [long, wide] = [0.26 + 0.2 * gape, 0.32 + 0.16 * gape];
  oval(brush, 0.24, long, wide, palette.body);
  oval(brush, 0.24, long - 0.09, wide - 0.09, look === "blocky" ? palette.cutout : "#4a1220");
  if (look === "smooth") oval(brush, 0.28, 0.2 * gape, 0.13, "#ff7d8c");
}

function drawTongue(brush: Brush, isOut: boolean): void {
  const reach = isOut ? 0.72 : 0.6;
  for (const y of [-0.07, 0.07]) {
    polyline(brush, [
      { x: 0.4, y: 0 },
      { x: reach - 0.1, y: 0 },
      { x: reach, y },
    ]);
    stroke(brush, 0.055, brush.palette.food);
  }
}

function drawEye(brush: Brush, y: number, gaze: number, { isDead, isBlinking }: Face): void {
  const [white, pupil] =
    brush.look === "blocky" ? [brush.palette.cutout, brush.palette.body] : ["#fff", "#10181f"];
  const line = (across: number, down: number, colour: string): void => {
    polyline(brush, [
      { x: 0.1 - across, y: y - down },
      { x: 0.1 + across, y: y + down },
    ]);
    stroke(brush, 0.055, colour);
  };
  if (isBlinking) {
    line(0, 0.12, brush.palette.mark);
    return;
  }
  disc(brush, 0.1, y, 0.17, white);
  if (isDead) for (const slant of [-0.08, 0.08]) line(0.08, slant, pupil);
  else disc(brush, 0.1 + Math.cos(gaze) * 0.06, y + Math.sin(gaze) * 0.06, 0.1, pupil);
}
