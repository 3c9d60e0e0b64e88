import type { Cell } from "../../engine/vocabulary.js";
import { type Brush, label, placed, TURN } from "./brush.js";

interface Spark extends Cell {
  readonly bornAt: number;
  readonly life: number;
  /** How far it flies, in cells. */
  readonly reach: Cell;
  /** How far it has fallen by the end. */
  readonly fall: number;
  readonly size: number;
  readonly colour: string;
  readonly text?: string;
}

/** A bot at full speed would otherwise bury the board in crumbs. */
const MOST_SPARKS = 400;

/** Short-lived flourishes. Each is a function of the time since it was born. */
export class Sparks {
  private sparks: Spark[] = [];

  get isLive(): boolean {
    return this.sparks.length > 0;
  }

  clear(): void {
    this.sparks = [];
  }

  burst(at: Cell, bornAt: number, size: number, colour: string): void {
    for (let count = 0; count < 9; count++) {
      const [angle, far] = [Math.random() * TURN, size * (0.7 + Math.random() * 0.7)];
      const reach = { x: Math.cos(angle) * far, y: Math.sin(angle) * far };
      this.add({ ...at, bornAt, life: 420, reach, fall: 0, size: size * 0.16, colour });
    }
  }

  float(text: string, at: Cell, bornAt: number, size: number, colour: string): void {
    const reach = { x: 0, y: at.y < 2 * size ? size : -size };
    this.add({
      x: at.x,
      y: at.y + reach.y * 0.8,
      bornAt,
      life: 900,
      reach,
      fall: 0,
      size: size * 0.8,
      colour,
      text,
    });
  }

  banner(text: string, at: Cell, bornAt: number, size: number, colour: string): void {
    this.add({ ...at, bornAt, life: 1300, reach: { x: 0, y: 0 }, fall: 0, size, colour, text });
  }

  /** Fireworks of paper over the whole board, for about four seconds. */
  confetti(width: number, height: number, now: number, colours: string[]): void {
    const span = Math.max(width, height);
    for (let volley = 0; volley < 9; volley++) {
      const at = {
        x: width * (0.1 + Math.random() * 0.8),
        y: height * (0.1 + Math.random() * 0.5),
      };
      for (let count = 0; count < 36; count++) {
        const [angle, far] = [Math.random() * TURN, span * 0.3 * Math.random()];
        const reach = { x: Math.cos(angle) * far, y: Math.sin(angle) * far };
        const colour = colours[count % colours.length] as string;
        const bornAt = now + volley * 260;
        this.add({ ...at, bornAt, life: 1900, reach, fall: height * 0.4, size: span / 50, colour });
      }
    }
  }

  draw(brush: Brush): void {
    const { context, now } = brush;
    this.sparks = this.sparks.filter(({ bornAt, life }) => now < bornAt + life);
    for (const { x, y, bornAt, life, reach, fall, size, colour, text } of this.sparks) {
      const age = (now - bornAt) / life;
      if (age < 0) continue;
      const flown = 1 - (1 - age) ** 3;
      const fallen = fall * age * age;
      const [across, down] = brush.isTurned ? [-fallen, 0] : [0, fallen];
      const at = { x: x + reach.x * flown + across, y: y + reach.y * flown + down };
      context.globalAlpha = Math.min(1, 3 * (1 - age));
      if (text) label(brush, text, at, size, colour);
      else {
        placed(brush, at, size, () => {
          context.rotate(reach.x * 9 + age * 7);
          context.fillStyle = colour;
          context.fillRect(-0.5, -0.35, 1, 0.7);
        });
      }
    }
    context.globalAlpha = 1;
  }

  private add(spark: Spark): void {
    if (this.sparks.length < MOST_SPARKS) this.sparks.push(spark);
  }
}
