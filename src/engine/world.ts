import type { Board } from "./board.js";
import type { Body } from "./body.js";
import type { FoodItem, FoodSupply } from "./food/supply.js";
import { NOWHERE, type Stride } from "./spot.js";
import type { Chance } from "./stream.js";
import type { AllTwists } from "./twists/twist.js";
import type { MoveResult, Status } from "./vocabulary.js";

const PLAYING = 0;
const WON = 2;

/** A game in progress, and the one implementation of a move. Its callers have checked the input. */
export class World<Supply extends FoodSupply = FoodSupply> {
  readonly board: Board;
  readonly body: Body;
  readonly food: Supply;
  readonly growth: number;
  /** All of the game's twists as one. A plain game has none, and pays nothing for them. */
  twist: AllTwists<Supply> | undefined = undefined;
  /** `PLAYING`, `WON`, or the fatal stride, which equals neither. */
  ending: number = PLAYING;
  score = 0;
  moves = 0;
  pendingGrowth = 0;

  constructor(board: Board, body: Body, food: Supply, growth: number) {
    this.board = board;
    this.body = body;
    this.food = food;
    this.growth = growth;
  }

  get hasEnded(): boolean {
    return this.ending !== PLAYING;
  }

  get status(): Status {
    if (this.ending === PLAYING) return "playing";
    return this.ending === WON ? "won" : "lost";
  }

  /** Most moves only slide the snake along. That path is short enough for V8 to inline whole. */
  move(stride: Stride): MoveResult {
    const { body } = this;
    const next = (body.head + stride) | 0;
    if (
      (this.ending | this.pendingGrowth) !== 0 ||
      !this.board.isOpen(next) ||
      this.food.covers(next) ||
      !body.slide(next, stride)
    ) {
      return this.enter(stride);
    }
    return this.finishMove("moved");
  }

  /** Whether the snake would survive a move, and not be blocked. */
  canMove(stride: Stride): boolean {
    const spot = this.board.beside(this.body.head, stride);
    return (
      this.board.isOpen(spot) && !this.body.blocks(spot, this.pendingAfter(this.food.at(spot)) > 0)
    );
  }

  /** For a goal that the board's own rules do not know. */
  win(): void {
    this.ending = WON;
  }

  restock(): void {
    if (!this.food.restock(this)) this.ending = WON;
    else if (this.twist !== undefined) this.twist.afterRestock(this);
  }

  clone(chance: Chance): World<Supply> {
    const board = this.board.clone();
    const copy = new World(
      board,
      this.body.clone(board),
      this.food.clone(chance) as Supply,
      this.growth,
    );
    copy.twist = this.twist?.clone(chance);
    copy.ending = this.ending;
    copy.score = this.score;
    copy.moves = this.moves;
    copy.pendingGrowth = this.pendingGrowth;
    return copy;
  }

  /**
   * A move that meets something, or that grows the snake. It is one method on purpose: past 460
   * bytes of bytecode V8 never inlines it, so a run of meals cannot crowd the short path out.
   */
  private enter(stride: Stride): MoveResult {
    const { ending, board, body, food, twist } = this;
    if (ending !== PLAYING) return ending === WON ? "won" : "lost";
    const next = (body.head + stride) | 0;
    const spot = board.beside(body.head, stride);
    const isOpen = board.isOpen(spot);
    const item = isOpen ? food.at(spot) : undefined;
    const pending = this.pendingAfter(item);
    if (!isOpen || body.blocks(spot, pending > 0)) {
      if (twist?.forgivesCrash(this)) return this.finishMove("blocked");
      this.ending = stride;
      return "lost";
    }

    const landing = item === undefined || item.exit === NOWHERE ? spot : item.exit;
    if (landing !== next) {
      body.leap(board, landing, stride);
      if (pending === 0) body.shrink(board, 1);
    } else if (pending > 0) body.grow(board, landing, stride);
    else body.slide(landing, stride);
    this.pendingGrowth = Math.max(0, pending - 1);
    if (item === undefined) return this.finishMove("moved");

    this.moves++;
    this.score = Math.max(0, this.score + item.points);
    food.remove(item);
    if (twist !== undefined) twist.afterEating(this, item);
    this.restock();
    if (this.ending === WON) return "won";
    if (twist !== undefined) twist.afterMove(this);
    return "ate";
  }

  private finishMove(result: MoveResult): MoveResult {
    this.moves++;
    if (this.twist !== undefined) this.twist.afterMove(this);
    return result;
  }

  private pendingAfter(item: FoodItem | undefined): number {
    const feeds = item !== undefined && item.points > 0;
    return feeds ? this.pendingGrowth + this.growth : this.pendingGrowth;
  }
}
