import type { Board } from "../board.js";
import type { Body } from "../body.js";
import { eachSpot } from "../lines.js";
import { NOWHERE, type Spot, type Stride } from "../spot.js";
import type { Contents } from "./contents.js";
import { FULL_HEALTH, type MatchLoss } from "./vocabulary.js";

export const NOBODY = -1;

/** One snake of a match. One that loses stays as it was before its fatal move. */
export class Snake {
  readonly seat: number;
  readonly body: Body;
  /** Segments on the tail's cell besides the tail. Each holds the tail still for a turn. */
  stacked: number;
  health = FULL_HEALTH;
  score = 0;

  // The turn that is being made, or else its last.
  stride: Stride = 0;
  target: Spot = NOWHERE;
  /** What is on the target, where another head that aims there counts as a snake. */
  meets = 0;
  nextHealth = 0;

  cause: MatchLoss["cause"] | undefined = undefined;
  by = NOBODY;
  lostOn = 0;

  constructor(seat: number, body: Body, stacked: number) {
    this.seat = seat;
    this.body = body;
    this.stacked = stacked;
  }

  get length(): number {
    return this.body.length + this.stacked;
  }

  /** Whether its body will cover a cell once its tail has moved. */
  blocks(spot: Spot): boolean {
    return this.body.blocks(spot, this.stacked > 0);
  }

  /** One step to a cell that its body does not block. */
  advance(board: Board, spot: Spot, stride: Stride): void {
    const { body } = this;
    const grows = this.stacked > 0;
    if (spot !== body.head + stride) {
      body.leap(board, spot, stride);
      if (!grows) body.shrink(board, 1);
    } else if (grows) body.grow(board, spot, stride);
    else body.slide(spot, stride);
    if (grows) this.stacked--;
  }

  /** Puts it on the board, or takes it off. */
  toggleCells(contents: Contents): void {
    const { body } = this;
    if (body.length === 1) contents.toggle(body.head);
    else eachSpot(body.lines, body.tail, (spot) => contents.toggle(spot));
  }

  clone(board: Board): Snake {
    const copy = new Snake(this.seat, this.body.clone(board), this.stacked);
    copy.health = this.health;
    copy.score = this.score;
    copy.stride = this.stride;
    copy.target = this.target;
    copy.cause = this.cause;
    copy.by = this.by;
    copy.lostOn = this.lostOn;
    return copy;
  }
}
