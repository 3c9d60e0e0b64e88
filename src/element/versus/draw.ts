import { FULL_HEALTH, type MatchLoss } from "../../engine/match/vocabulary.js";
import type { Cell } from "../../engine/vocabulary.js";
import type { Picture } from "../../play/session.js";
import type { Player, Standing } from "../../play/versus/standing.js";
import { type Brush, label, placed, polyline, stroke, TURN } from "../draw/brush.js";
import { bodyWidth, strokePart } from "../draw/snake.js";
import { trackOf } from "../draw/track.js";
import { isPresent, seatBrush } from "./looks.js";

// What a match adds to the board. Times are in moves, so that a replay shows the same at any point.

const FADE_MOVES = 6;
const CAUSE_MOVES = 14;
const NAME_MOVES = 6;

const CAUSES: Readonly<Record<MatchLoss["cause"], string>> = {
  edge: "Edge",
  wall: "Wall",
  body: "Crash",
  head: "Head-on",
  hunger: "Starved",
  hazard: "Storm",
};

const storms = new WeakMap<readonly Cell[], { cells: Path2D; hatching: Path2D }>();

/** The storm, its next ring, and the snakes that are fading away. */
export function drawUnder(brush: Brush, picture: Picture): void {
  const { context, palette, isCalm } = brush;
  const { match, warning, players } = picture.versus as Standing;
  context.save();
  drawStorm(brush, match.hazards);
  if (warning) {
    const movesLeft = warning.turn - match.turn + 1 - picture.progress;
    // It swells as the ring gets nearer, and beats twice a second.
    context.globalAlpha = isCalm ? 0.7 : 0.6 + 0.3 * Math.cos((movesLeft * TURN) / 4);
    const side = Math.max(0.3, 0.8 - movesLeft / 32);
    context.beginPath();
    for (const { x, y } of warning.cells) context.rect(x - side / 2, y - side / 2, side, side);
    stroke(brush, 0.07, palette.poison);
  }
  for (const [seat, { snake }] of players.entries()) {
    const age = match.turn - (snake.loss?.turn ?? 0);
    if (isPresent(picture, seat) || age > FADE_MOVES) continue;
    const track = trackOf(picture.board, snake, undefined, 1, false);
    context.globalAlpha = 0.4 * (1 - age / (FADE_MOVES + 1));
    strokePart(
      brush,
      track,
      track.head,
      track.tail,
      bodyWidth(brush),
      seatBrush(brush, seat).palette.body,
    );
  }
  context.restore();
}

function drawStorm({ context, palette }: Brush, hazards: readonly Cell[]): void {
  if (hazards.length === 0) return;
  const paths = storms.get(hazards) ?? { cells: new Path2D(), hatching: new Path2D() };
  for (const { x, y } of storms.has(hazards) ? [] : hazards) {
    paths.cells.rect(x - 0.5, y - 0.5, 1, 1);
    paths.hatching.moveTo(x - 0.5, y + 0.5);
    paths.hatching.lineTo(x + 0.5, y - 0.5);
  }
  storms.set(hazards, paths);
  context.save();
  Object.assign(context, { fillStyle: palette.poison, strokeStyle: palette.poison });
  Object.assign(context, { globalAlpha: 0.28, lineWidth: 0.1, lineCap: "butt" });
  context.fill(paths.cells);
  context.stroke(paths.hatching);
  context.restore();
}

/** Who is where, who is longest, who is hurt, and how each death came about. */
export function drawOver(brush: Brush, picture: Picture): void {
  const { match, players } = picture.versus as Standing;
  const size = Math.max(0.6, (12 * devicePixelRatio) / brush.scale);
  const isWaiting =
    picture.countIn > 0 ||
    picture.phase === "ready" ||
    (picture.phase === "paused" && players.some(({ keys }) => keys));
  for (const [seat, player] of players.entries()) {
    const { snake, tag, person } = player;
    const own = seatBrush(brush, seat);
    const head = glidingHead(picture, player, seat);
    const write = (text: string, height: number, colour: string): Cell => {
      const at = besideHead(brush, picture, head, height, text.length * 0.3 * height);
      label(brush, text, at, height, colour);
      return at;
    };
    if (snake.loss) {
      if (match.turn - snake.loss.turn < CAUSE_MOVES)
        write(CAUSES[snake.loss.cause], size, brush.palette.text);
      continue;
    }
    if (isWaiting && person !== undefined) drawHalo(own, head);
    if (isWaiting || match.turn < (person === undefined ? 1 : NAME_MOVES))
      write(tag, size * 1.2, own.palette.body);
    else if (match.rules !== "constrictor") {
      const at = write(`${snake.length}`, size * (player.isLongest ? 1 : 0.85), own.palette.body);
      if (player.isLongest) drawCrown(brush, at, size, `${snake.length}`.length);
    }
    if (player.isHurt) drawHealth(brush, head, snake.health / FULL_HEALTH);
  }
}

function glidingHead({ steps, progress }: Picture, { snake }: Player, seat: number): Cell {
  const [{ head }, step] = [snake, steps[seat]];
  if (step === undefined || step.crossedEdge) return head;
  const { x, y } = step.fromHead;
  return { x: x + (head.x - x) * progress, y: y + (head.y - y) * progress };
}

/** Above the head as the screen shows it, or below it at the top, and within the sides. */
function besideHead(
  { isTurned }: Brush,
  { board }: Picture,
  head: Cell,
  height: number,
  halfWidth: number,
): Cell {
  const rise = 0.55 + height / 2;
  const within = (at: number, side: number): number =>
    Math.max(halfWidth - 0.5, Math.min(at, side - 0.5 - halfWidth));
  if (isTurned)
    return {
      x: head.x + (head.x + rise > board.width - 1 ? -rise : rise),
      y: within(head.y, board.height),
    };
  return { x: within(head.x, board.width), y: head.y + (head.y < rise ? rise : -rise) };
}

function drawHalo(brush: Brush, { x, y }: Cell): void {
  const { context, isCalm, now, palette } = brush;
  context.beginPath();
  context.arc(x, y, 1.7 + (isCalm ? 0 : 0.15 * Math.sin(now / 120)), 0, TURN);
  stroke(brush, 0.14, palette.body);
}

/** To the left of a number. */
function drawCrown(brush: Brush, at: Cell, size: number, digits: number): void {
  const { context, palette } = brush;
  placed(brush, at, size, () => {
    context.translate(-0.45 - 0.3 * digits, 0);
    const points = [
      [-4, 3],
      [-4, -3],
      [-2, 0],
      [0, -4],
      [2, 0],
      [4, -3],
      [4, 3],
    ] as const;
    polyline(
      brush,
      points.map(([x, y]) => ({ x: x / 10, y: y / 10 })),
    );
    context.closePath();
    stroke(brush, 0.16, palette.surface);
    context.fillStyle = palette.bonus;
    context.fill();
  });
}

function drawHealth(brush: Brush, head: Cell, share: number): void {
  const { context, palette } = brush;
  placed(brush, head, 1, () => {
    context.fillStyle = palette.surface;
    context.fillRect(-0.55, 0.5, 1.1, 0.26);
    context.fillStyle = palette.food;
    context.fillRect(-0.5, 0.55, share, 0.16);
  });
}
