import type { BoardView, SnakeView, Step } from "../../engine/simulation.js";
import type { Cell } from "../../engine/vocabulary.js";
import type { Picture } from "../../play/session.js";
import { versusScreen } from "../browser.js";
import { type Brush, TURN } from "./brush.js";
import { drawImpact, drawObstacle, drawRainbow } from "./ending.js";
import { centreOf, colourOf, drawCountdown, drawFood, drawThread } from "./food.js";
import { drawGhost, drawRoute } from "./guides.js";
import {
  bodyWidth,
  DETAIL_SCALE,
  drawBody,
  drawHead,
  drawRestingTail,
  type Face,
  strokePart,
} from "./snake.js";
import { Sparks } from "./sparks.js";
import { angleOf, type Track, trackOf } from "./track.js";

const CRASH_MS = 450;
const PARTY_MS = 4000;
/** A meal shows for this far down the body. */
const BULGE_CELLS = 30;
const MOST_BULGES = 3;
/** The mouth begins to open this far from food. */
const GAPE_CELLS = 3;
const BLINK = { every: 3300, lasts: 130 };
/** The head covers two thirds of a turn in this time. */
const TURN_MS = 35;
const NEVER = Number.NEGATIVE_INFINITY;

/** A drawing that code loaded on demand adds to the scene. */
export type Layer = (brush: Brush, picture: Picture) => void;

/** What is remembered of one snake from frame to frame. */
interface Motion {
  angle?: number;
  /** The moves that brought its latest meals. */
  meals: number[];
  endedAt: number;
}

/** Everything that moves. It owns the animation, which it works out from elapsed time. */
export class Scene {
  /** Over the bodies, and under the heads. */
  readonly layers = new Set<Layer>();
  private readonly sparks = new Sparks();
  private motions: Motion[] = [];
  private seen: Picture["steps"] = [];
  private board: BoardView | undefined;
  private drawnAt = 0;
  private busyUntil = 0;
  private isRecordDue = false;

  /** Whether a flourish still needs frames. */
  get isLive(): boolean {
    return this.sparks.isLive || this.drawnAt < this.busyUntil;
  }

  /** Marks the passing of a best score, on the next frame. */
  celebrate(): void {
    this.isRecordDue = true;
  }

  draw(brush: Brush, picture: Picture): void {
    const { context, now, isCalm, look } = brush;
    const { board, steps, progress } = picture;
    const { foods, foodSize } = board;
    const isCurved = look === "smooth" && brush.scale >= DETAIL_SCALE;
    const versus = picture.versus && versusScreen;
    if (board !== this.board) this.begin(board);
    const snakes = board.snakes.flatMap((snake, seat) => {
      const own = versus ? versus.brushFor(brush, picture, seat) : brush;
      if (own === undefined) return [];
      const step = steps[seat];
      const motion = this.motions[seat] ?? { meals: [], endedAt: NEVER };
      this.motions[seat] = motion;
      if (step && steps !== this.seen) this.react(brush, picture, step, motion);
      const track = trackOf(board, snake, step, progress, isCurved);
      return { seat, own, snake, step, motion, track };
    });
    this.seen = steps;
    if (this.isRecordDue && !isCalm) this.showRecord(brush, board);
    this.isRecordDue = false;
    const clipped = (isClipped: boolean, draw: () => void): void => {
      context.save();
      context.beginPath();
      context.rect(-0.5, -0.5, board.width, board.height);
      if (isClipped) context.clip();
      draw();
      context.restore();
    };

    clipped(true, () => {
      versus?.drawUnder(brush, picture);
      drawGhost(brush, picture);
      drawRoute(brush, picture);
      // Under the foods, since it is not yet part of the snake.
      for (const { seat, own, snake } of board.moves === 0 ? snakes : []) {
        drawRestingTail(own, snake.head, snake.fatalMove ?? picture.turns[seat] ?? snake.direction);
      }
      for (const food of foods) drawThread(brush, food, foodSize);
      const isStill = isCalm || look !== "smooth" || picture.phase !== "playing";
      const pulse = isStill ? 1 : 1 + 0.05 * Math.sin(now / 160);
      for (const food of foods) drawFood(brush, food, foodSize, pulse);
      for (const { own, snake, step, motion, track } of snakes) {
        if (step?.eaten && progress < 1) drawFood(brush, step.eaten, foodSize, 1 - progress ** 2);
        drawTrunk(own, snake, track, motion, board.moves);
      }
      for (const layer of this.layers) layer(brush, picture);
    });

    const isBlinking = picture.isMoving && !isCalm && now % BLINK.every < BLINK.lasts;
    for (const { seat, own, snake, step, motion, track } of snakes) {
      const isDead = snake.status === "lost";
      const crash = isDead ? Math.max(0, 1 - (now - motion.endedAt) / CRASH_MS) : 0;
      // A blocked snake butts what is in its way, once for each move.
      const butt = step?.result === "blocked" ? (isCalm ? 0.5 : progress) : crash;
      const lunge = 0.25 * Math.sin(butt * Math.PI);
      const angle = this.turnHead(picture, seat, motion, now);
      const { looksAt, gape = 0 } = appetite(board, track);
      // It closes on what it has just reached.
      const bite = step?.eaten ? 1 - progress : 0;
      const face = {
        angle,
        looksAt,
        isDead,
        lunge,
        isBlinking,
        gape: isDead ? 0 : Math.max(gape, bite),
      };
      drawObstacle(brush, snake);
      clipped(board.edges === "wrap", () => drawHead(own, track, face));
      if (snake.fatalMove) drawImpact(brush, snake.head, snake.fatalMove, now - motion.endedAt);
    }
    for (const food of foods) drawCountdown(brush, food, foodSize);
    versus?.drawOver(brush, picture);
    this.sparks.draw(brush);
    this.drawnAt = now;
  }

  /** Another game, another round, or another position in a replay. */
  private begin(board: BoardView): void {
    this.board = board;
    this.sparks.clear();
    this.motions = [];
    this.busyUntil = 0;
  }

  private react(brush: Brush, { board, speed, phase }: Picture, step: Step, motion: Motion): void {
    const { now, palette } = brush;
    const { eaten, points, result, risenWall } = step;
    if (phase === "over") this.busyUntil = now + 1000 / speed;
    if (brush.isCalm) return;
    if (risenWall) this.sparks.burst(risenWall, now, 1.2, palette.wall);
    if (eaten) {
      // The flourish waits for the gliding head to arrive.
      const arrival = now + Math.min(150, 600 / speed);
      const meals = [...motion.meals, board.moves].slice(-MOST_BULGES);
      motion.meals = step.isReversed || points < 0 ? [] : meals;
      const at = centreOf(eaten, board.foodSize);
      const size = Math.max(board.foodSize, 12 / brush.scale);
      for (const place of eaten.twin ? [at, eaten.twin] : [at]) {
        this.sparks.burst(place, arrival, size, colourOf(brush, eaten.kind));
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

  /** Away from the head, and over in a second, since the game goes on. */
  private showRecord(
    { now, palette, isTurned }: Brush,
    { width, height, snakes }: BoardView,
  ): void {
    const size = Math.min(width, height) / 8;
    const { x, y } = (snakes[0] as SnakeView).head;
    const away = (at: number, side: number): number => side * (at < side / 2 ? 0.8 : 0.15);
    const place = (along: number): Cell =>
      isTurned
        ? { x: away(x, width), y: (height - 1) / 2 + along * size }
        : { x: (width - 1) / 2 + along * size, y: away(y, height) };
    for (const along of [-2.6, 0, 2.6])
      this.sparks.burst(place(along), now, 1.4 * size, palette.bonus);
    this.sparks.banner("New best!", place(0), now, size, palette.text);
  }

  /** The head leans into a queued turn at once, so that a key shows on the very next frame. */
  private turnHead(picture: Picture, seat: number, motion: Motion, now: number): number {
    const { fatalMove, direction } = picture.board.snakes[seat] as SnakeView;
    const [step, isPlaying] = [picture.steps[seat], picture.phase === "playing"];
    const shortest = (angle: number): number => angle - TURN * Math.round(angle / TURN);
    const isPressingOn = step?.result === "blocked" || (step?.isReversed && picture.progress < 1);
    const opening = picture.board.moves === 0 ? picture.turns[seat] : undefined;
    const facing = angleOf(fatalMove ?? opening ?? (isPressingOn ? step.direction : direction));
    const turn = isPlaying && picture.turns[seat];
    const target = facing + (turn ? 0.55 * shortest(angleOf(turn) - facing) : 0);
    const eased = isPlaying ? Math.exp(-(now - this.drawnAt) / TURN_MS) : 0;
    motion.angle = target + shortest((motion.angle ?? target) - target) * eased;
    return motion.angle;
  }
}

/** The food that a snake looks at, and how far its mouth opens for it. */
function appetite({ foods, foodSize }: BoardView, track: Track): Pick<Face, "looksAt" | "gape"> {
  const head = track.strands[0]?.[0] ?? { x: 0, y: 0 };
  let [looksAt, least]: [Cell | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const food of foods) {
    const at = centreOf(food, foodSize);
    const distance = Math.hypot(at.x - head.x, at.y - head.y);
    if (food.kind !== "poison" && distance < least) [looksAt, least] = [at, distance];
  }
  return { looksAt, gape: Math.max(0, Math.min(1, (GAPE_CELLS - least) / 1.5)) };
}

/** The body, with the meals on their way down and a winner's colours. */
function drawTrunk(
  brush: Brush,
  snake: SnakeView,
  track: Track,
  motion: Motion,
  moves: number,
): void {
  for (const meal of motion.meals) {
    const at = moves - meal;
    const left = 1 - at / Math.min(BULGE_CELLS, track.tail - 0.5);
    if (at <= track.head || left <= 0 || left > 1) continue;
    const width = bodyWidth(brush) * (1 + 0.45 * Math.min(1, 2.5 * left));
    strokePart(brush, track, at, at, width, brush.palette.body);
  }
  drawBody(brush, track);
  if (snake.status === "won" && !brush.markings)
    drawRainbow(brush, track, Math.min(brush.now - motion.endedAt, PARTY_MS) / 800);
}
