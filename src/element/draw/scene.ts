import type { SnakeView, Step } from "../../engine/simulation.js";
import type { Picture } from "../../play/session.js";
import { type Brush, stroke, TURN } from "./brush.js";
import { drawImpact, drawObstacle, drawRainbow } from "./ending.js";
import { centreOf, colourOf, drawCountdown, drawFood, drawThread } from "./food.js";
import {
  bodyWidth,
  DETAIL_SCALE,
  drawBody,
  drawHead,
  drawRestingTail,
  strokePart,
} from "./snake.js";
import { Sparks } from "./sparks.js";
import { angleOf, type Track, trackOf } from "./track.js";

const CRASH_MS = 450;
const PARTY_MS = 4000;
const GULP_MS = 600;
/** The head covers two thirds of a turn in this time. */
const TURN_MS = 35;
const NEVER = Number.NEGATIVE_INFINITY;

/** A drawing that code loaded on demand adds to the scene. */
export type Layer = (brush: Brush, picture: Picture) => void;

/** What is remembered of one snake from frame to frame. */
interface Motion {
  angle?: number;
  ateAt: number;
  endedAt: number;
}

/** Everything that moves. It owns the animation, which it works out from elapsed time. */
export class Scene {
  /** Over the bodies, and under the heads. */
  readonly layers = new Set<Layer>();
  private readonly sparks = new Sparks();
  private motions: Motion[] = [];
  private seen: Picture["steps"] = [];
  private drawnAt = 0;
  private busyUntil = 0;

  /** Whether a flourish still needs frames. */
  get isLive(): boolean {
    return this.sparks.isLive || this.drawnAt < this.busyUntil;
  }

  reset(): void {
    this.sparks.clear();
    this.motions = [];
    this.busyUntil = 0;
  }

  draw(brush: Brush, picture: Picture): void {
    const { context, now, isCalm, look } = brush;
    const { board, steps, progress } = picture;
    const { foods, foodSize } = board;
    const isCurved = look === "smooth" && brush.scale >= DETAIL_SCALE;
    const snakes = board.snakes.map((snake, seat) => {
      const step = steps[seat];
      const motion = this.motions[seat] ?? { ateAt: NEVER, endedAt: NEVER };
      this.motions[seat] = motion;
      if (step && steps !== this.seen) this.react(brush, picture, step, motion);
      return { snake, step, motion, track: trackOf(board, snake, step, progress, isCurved) };
    });
    this.seen = steps;
    const clipped = (isClipped: boolean, draw: () => void): void => {
      context.save();
      context.beginPath();
      context.rect(-0.5, -0.5, board.width, board.height);
      if (isClipped) context.clip();
      draw();
      context.restore();
    };

    clipped(true, () => {
      drawGhost(brush, picture);
      drawRoute(brush, picture);
      // Under the foods, since it is not yet part of the snake.
      if (board.moves === 0) for (const { snake } of snakes) drawRestingTail(brush, snake.head);
      for (const food of foods) drawThread(brush, food, foodSize);
      const isStill = isCalm || look !== "smooth" || picture.phase !== "playing";
      const pulse = isStill ? 1 : 1 + 0.05 * Math.sin(now / 160);
      for (const food of foods) drawFood(brush, food, foodSize, pulse);
      for (const { snake, step, motion, track } of snakes) {
        if (step?.eaten && progress < 1) drawFood(brush, step.eaten, foodSize, 1 - progress ** 2);
        drawTrunk(brush, snake, track, motion);
      }
      for (const layer of this.layers) layer(brush, picture);
    });

    const looksAt = foods.find(({ kind }) => kind !== "poison");
    for (const [seat, { snake, step, motion, track }] of snakes.entries()) {
      const isDead = snake.status === "lost";
      const crash = isDead ? Math.max(0, 1 - (now - motion.endedAt) / CRASH_MS) : 0;
      // A blocked snake butts what is in its way, once for each move.
      const butt = step?.result === "blocked" ? (isCalm ? 0.5 : progress) : crash;
      const lunge = 0.25 * Math.sin(butt * Math.PI);
      const angle = this.turnHead(picture, seat, motion, now);
      drawObstacle(brush, snake);
      clipped(board.edges === "wrap", () =>
        drawHead(brush, track, { angle, looksAt, isDead, lunge }),
      );
      if (snake.fatalMove) drawImpact(brush, snake.head, snake.fatalMove, now - motion.endedAt);
    }
    for (const food of foods) drawCountdown(brush, food, foodSize);
    this.sparks.draw(brush);
    this.drawnAt = now;
  }

  private react(brush: Brush, { board, speed, phase }: Picture, step: Step, motion: Motion): void {
    const { now, palette } = brush;
    const { eaten, points, result, risenWall } = step;
    if (phase === "over") this.busyUntil = now + 1000 / speed;
    if (brush.isCalm) return;
    if (risenWall) this.sparks.burst(risenWall, now, 1.2, palette.wall);
    if (eaten) {
      // The flourish waits for the gliding head to arrive.
      motion.ateAt = now + Math.min(150, 600 / speed);
      const at = centreOf(eaten, board.foodSize);
      const size = Math.max(board.foodSize, 12 / brush.scale);
      for (const place of eaten.twin ? [at, eaten.twin] : [at]) {
        this.sparks.burst(place, motion.ateAt, size, colourOf(brush, eaten.kind));
      }
      const text = points > 0 ? `+${points}` : `${points}`;
      if (points > 1 || points < 0) this.sparks.float(text, at, now, size, palette.text);
    }
    if (result !== "lost" && result !== "won") return;
    motion.endedAt = now;
    this.busyUntil = now + (result === "won" ? PARTY_MS : CRASH_MS);
    const colours = [palette.food, palette.bonus, palette.portal, palette.poison, palette.text];
    if (result === "won") this.sparks.confetti(board.width, board.height, now, colours);
  }

  /** The head leans into a queued turn at once, so that a key shows on the very next frame. */
  private turnHead(picture: Picture, seat: number, motion: Motion, now: number): number {
    const { fatalMove, direction } = picture.board.snakes[seat] as SnakeView;
    const [step, isPlaying] = [picture.steps[seat], picture.phase === "playing"];
    const shortest = (angle: number): number => angle - TURN * Math.round(angle / TURN);
    const isPressingOn = step?.result === "blocked" || (step?.isReversed && picture.progress < 1);
    const facing = angleOf(fatalMove ?? (isPressingOn ? step.direction : direction));
    const turn = isPlaying && picture.turns[seat];
    const target = facing + (turn ? 0.55 * shortest(angleOf(turn) - facing) : 0);
    const eased = isPlaying ? Math.exp(-(now - this.drawnAt) / TURN_MS) : 0;
    motion.angle = target + shortest((motion.angle ?? target) - target) * eased;
    return motion.angle;
  }
}

/** The body, with a meal on its way down and a winner's colours. */
function drawTrunk(brush: Brush, { status }: SnakeView, track: Track, motion: Motion): void {
  drawBody(brush, track);
  const gulp = (brush.now - motion.ateAt) / GULP_MS;
  const at = track.head + gulp * 7;
  if (gulp > 0 && gulp < 1 && at < track.tail - 1) {
    strokePart(brush, track, at, at, bodyWidth(brush) * (1.35 - 0.35 * gulp), brush.palette.body);
  }
  if (status === "won")
    drawRainbow(brush, track, Math.min(brush.now - motion.endedAt, PARTY_MS) / 800);
}

/** It is dotted and faint, so that it is never taken for an obstacle. */
function drawGhost(brush: Brush, { ghost, progress }: Picture): void {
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

function drawRoute(brush: Brush, { route }: Picture): void {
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
