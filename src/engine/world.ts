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
    const spot = this.board.beside(this.body.head, heading);
    return (
      this.board.isOpen(spot) && !this.body.blocks(spot, this.pendingAfter(this.food.at(spot)) > 0)
    );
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

  /**
   * A move that meets something, or that grows the snake. It is one method on purpose: past 460
   * bytes of bytecode V8 never inlines it, so a run of meals cannot crowd the short path out.
   */
  private enter(heading: Heading): MoveResult {
    const spot = this.board.beside(this.body.head, heading);
    const isOpen = this.board.isOpen(spot);
    const morsel = isOpen ? this.food.at(spot) : undefined;
    const pending = this.pendingAfter(morsel);
    if (!isOpen || this.body.blocks(spot, pending > 0)) {
      if (this.twist?.forgivesCrash(this)) return this.finishMove("blocked");
      this.fatalHeading = heading;
      this.status = "lost";
      return "lost";
    }

    const landing = morsel === undefined || morsel.exit === NOWHERE ? spot : morsel.exit;
    if (landing === this.body.head + stepOf(heading)) this.body.extend(landing, heading);
    else this.body.breakAway(this.board, landing, heading);
    if (pending > 0) this.body.keepTail(this.board);
    else this.body.pullTail();
    this.pendingGrowth = Math.max(0, pending - 1);
    if (morsel === undefined) return this.finishMove("moved");

    this.moves++;
    this.score = Math.max(0, this.score + morsel.points);
    this.food.remove(morsel);
    this.twist?.afterEating(this, morsel);
    this.restock();
    if (this.status !== "playing") return this.status;
    this.twist?.afterMove(this);
    return "ate";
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
