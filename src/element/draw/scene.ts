import type { Cell } from "../../engine/vocabulary.js";
import { Round } from "../../play/round.js";
import type { Runner, Step } from "../../play/runner.js";
import { type Brush, TURN } from "./brush.js";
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
import { angleOf, trackOf } from "./track.js";

const CRASH_MS = 450;
const PARTY_MS = 4000;
const GULP_MS = 600;
/** The head covers two thirds of a turn in this time. */
const TURN_MS = 35;

/** A drawing that code loaded on demand adds to the scene. */
export type Layer = (brush: Brush, runner: Runner) => void;

/** Everything that moves. It owns the animation, which it works out from elapsed time. */
export class Scene {
  /** `ghost` and `route` lie under everything; `xray` is over the body and under the head. */
  readonly layers: Partial<Record<"ghost" | "route" | "xray", Layer>> = {};
  private readonly sparks = new Sparks();
  private angle: number | undefined;
  private drawnAt = 0;
  private seen: Step | undefined;
  private ateAt = Number.NEGATIVE_INFINITY;
  private endedAt = Number.NEGATIVE_INFINITY;
  private busyUntil = 0;

  /** Whether a flourish still needs frames. */
  get isLive(): boolean {
    return this.sparks.isLive || this.drawnAt < this.busyUntil;
  }

  reset(): void {
    this.sparks.clear();
    this.angle = undefined;
    this.ateAt = this.endedAt = Number.NEGATIVE_INFINITY;
    this.busyUntil = 0;
  }

  /** Dust where a wall has risen. */
  raise(brush: Brush, wall: Cell): void {
    if (!brush.isCalm) this.sparks.burst(wall, brush.now, 1.2, brush.palette.wall);
  }

  draw(brush: Brush, runner: Runner): void {
    const { context, palette, now, isCalm } = brush;
    const { game, step } = runner;
    const { foods, foodSize, status } = game;
    if (step && step !== this.seen) this.react(brush, runner, step);
    this.seen = step;
    const progress = runner.progress(now);
    const sinceEnd = now - this.endedAt;
    const crash = status === "lost" ? Math.max(0, 1 - sinceEnd / CRASH_MS) : 0;
    const fatalMove = runner.fatalMove;

    const clipToBoard = (): void => {
      context.beginPath();
      context.rect(-0.5, -0.5, game.width, game.height);
      context.clip();
    };
    context.save();
    clipToBoard();
    this.layers.ghost?.(brush, runner);
    this.layers.route?.(brush, runner);
    // Under the foods, since it is not yet part of the snake.
    if (game.moves === 0) drawRestingTail(brush, game.head);
    for (const food of foods) drawThread(brush, food, foodSize);
    const pulse =
      isCalm || brush.look !== "smooth" || runner.state !== "playing"
        ? 1
        : 1 + 0.05 * Math.sin(now / 160);
    for (const food of foods) drawFood(brush, food, foodSize, pulse);
    if (step?.eaten && progress < 1) drawFood(brush, step.eaten, foodSize, 1 - progress ** 2);

    const track = trackOf(
      game,
      step,
      progress,
      brush.look === "smooth" && brush.scale >= DETAIL_SCALE,
    );
    drawBody(brush, track);
    const gulp = (now - this.ateAt) / GULP_MS;
    if (gulp > 0 && gulp < 1) {
      const at = track.head + gulp * 7;
      if (at < track.tail - 1)
        strokePart(brush, track, at, at, bodyWidth(brush) * (1.35 - 0.35 * gulp), palette.body);
    }
    if (status === "won") drawRainbow(brush, track, Math.min(sinceEnd, PARTY_MS) / 800);
    this.layers.xray?.(brush, runner);
    context.restore();

    if (fatalMove) drawObstacle(brush, game, fatalMove);
    context.save();
    if (game.edges === "wrap") clipToBoard();
    // A blocked snake butts what is in its way, once for each move.
    const butt = step?.result === "blocked" ? (isCalm ? 0.5 : progress) : crash;
    const lunge = 0.25 * Math.sin(butt * Math.PI);
    const looksAt = foods.find(({ kind }) => kind !== "poison");
    drawHead(brush, track, {
      angle: this.turnHead(runner, now, progress),
      looksAt,
      isDead: status === "lost",
      lunge,
    });
    context.restore();
    if (fatalMove) drawImpact(brush, game, fatalMove, sinceEnd);
    for (const food of foods) drawCountdown(brush, food, foodSize);
    this.sparks.draw(brush);
    this.drawnAt = now;
  }

  private react(
    brush: Brush,
    { game, speed, state }: Runner,
    { eaten, points, result }: Step,
  ): void {
    const { now, palette } = brush;
    if (state === "over") this.busyUntil = now + 1000 / speed;
    if (brush.isCalm) return;
    if (eaten) {
      // The flourish waits for the gliding head to arrive.
      this.ateAt = now + Math.min(150, 600 / speed);
      const at = centreOf(eaten, game.foodSize);
      const size = Math.max(game.foodSize, 12 / brush.scale);
      for (const place of eaten.twin ? [at, eaten.twin] : [at]) {
        this.sparks.burst(place, this.ateAt, size, colourOf(brush, eaten.kind));
      }
      const text = points > 0 ? `+${points}` : `${points}`;
      if (points > 1 || points < 0) this.sparks.float(text, at, now, size, palette.text);
    }
    if (result !== "lost" && result !== "won") return;
    this.endedAt = now;
    this.busyUntil = now + (result === "won" ? PARTY_MS : CRASH_MS);
    if (result === "won") {
      const colours = [palette.food, palette.bonus, palette.portal, palette.poison, palette.text];
      this.sparks.confetti(game.width, game.height, now, colours);
    }
  }

  /** The head leans into a queued turn at once, so that a key shows on the very next frame. */
  private turnHead(runner: Runner, now: number, progress: number): number {
    const { game, step, state } = runner;
    const shortest = (angle: number): number => angle - TURN * Math.round(angle / TURN);
    const isPressingOn = step?.result === "blocked" || (step?.isReversed && progress < 1);
    const facing = angleOf(runner.fatalMove ?? (isPressingOn ? step.direction : game.direction));
    const turn = runner instanceof Round && state === "playing" ? runner.nextTurn : undefined;
    const target = facing + (turn ? 0.55 * shortest(angleOf(turn) - facing) : 0);
    const eased = state === "playing" ? Math.exp(-(now - this.drawnAt) / TURN_MS) : 0;
    this.angle = target + shortest((this.angle ?? target) - target) * eased;
    return this.angle;
  }
}
