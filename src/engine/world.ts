import type { Board } from "./board.js";
import type { Body } from "./body.js";
import type { FoodSupply, Morsel } from "./food/supply.js";
import { type Heading, NOWHERE, stepOf } from "./spot.js";
import type { AllTwists } from "./twists/twist.js";
import type { MoveResult, Status } from "./vocabulary.js";

/** A game in progress, and the one implementation of a move. Its callers have checked the input. */
export class World<Supply extends FoodSupply = FoodSupply> {
  readonly board: Board;
  readonly body: Body;
  readonly food: Supply;
  readonly growth: number;
  /** All of the game's twists as one. A plain game has none, and pays nothing for them. */
  twist: AllTwists<Supply> | undefined = undefined;
  status: Status = "playing";
  score = 0;
  moves = 0;
  pendingGrowth = 0;
  fatalHeading: Heading = 0;

  constructor(board: Board, body: Body, food: Supply, growth: number) {
    this.board = board;
    this.body = body;
    this.food = food;
    this.growth = growth;
  }

  /** Most moves only slide the snake along. That path is short enough for V8 to inline whole. */
  move(heading: Heading): MoveResult {
    if (this.status !== "playing") return this.status;
    const { body } = this;
    const next = (body.head + stepOf(heading)) | 0;
    if (this.pendingGrowth > 0 || !this.board.isOpen(next) || this.food.covers(next)) {
      return this.enter(heading);
    }
    return body.slide(next, heading) ? this.finishMove("moved") : this.enter(heading);
  }

  /** Whether the snake would survive a move, and not be blocked. */
  canMove(heading: Heading): boolean {
    const spot = this.board.entry(this.body.head, heading);
    return spot !== NOWHERE && !this.body.blocks(spot, this.pendingAfter(this.food.at(spot)) > 0);
  }

  restock(): void {
    if (!this.food.restock(this)) this.status = "won";
    else this.twist?.afterRestock(this);
  }

  clone(): World<Supply> {
    const board = this.board.clone();
    const copy = new World(board, this.body.clone(board), this.food.clone() as Supply, this.growth);
    copy.twist = this.twist?.clone();
    copy.status = this.status;
    copy.score = this.score;
    copy.moves = this.moves;
    copy.pendingGrowth = this.pendingGrowth;
    copy.fatalHeading = this.fatalHeading;
    return copy;
  }

  /** A move that meets something, or that grows the snake. */
  private enter(heading: Heading): MoveResult {
    const { board, body } = this;
    const spot = board.entry(body.head, heading);
    if (spot === NOWHERE) return this.crash(heading);
    const morsel = this.food.at(spot);
    const pending = this.pendingAfter(morsel);
    if (body.blocks(spot, pending > 0)) return this.crash(heading);
    const landing = morsel === undefined || morsel.exit === NOWHERE ? spot : morsel.exit;
    body.advance(board, landing, heading, pending > 0);
    if (pending > 0) this.pendingGrowth = pending - 1;
    return morsel === undefined ? this.finishMove("moved") : this.eat(morsel);
  }

  private eat(morsel: Morsel): MoveResult {
    this.moves++;
    this.score = Math.max(0, this.score + morsel.points);
    this.food.remove(morsel);
    this.twist?.afterEating(this, morsel);
    this.restock();
    if (this.status !== "playing") return this.status;
    this.twist?.afterMove(this);
    return "ate";
  }

  private crash(heading: Heading): MoveResult {
    if (this.twist?.forgivesCrash(this)) return this.finishMove("blocked");
    this.fatalHeading = heading;
    this.status = "lost";
    return "lost";
  }

  private finishMove(result: MoveResult): MoveResult {
    this.moves++;
    if (this.twist !== undefined) this.twist.afterMove(this);
    return result;
  }

  private pendingAfter(morsel: Morsel | undefined): number {
    const feeds = morsel !== undefined && morsel.points > 0;
    return feeds ? this.pendingGrowth + this.growth : this.pendingGrowth;
  }
}
