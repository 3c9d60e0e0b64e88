import type { Board } from "../board.js";
import type { Region } from "../region.js";
import { NOWHERE, type Spot, type Stride, strideOf } from "../spot.js";
import { drawBelow, type Stream } from "../stream.js";
import type { Direction } from "../vocabulary.js";
import { leaveFood, restock } from "./food.js";
import { type Hazards, SIDES, withoutRing, withoutSide } from "./hazards.js";
import { type MatchRules, nextShrinkTurn } from "./rules.js";
import type { Snake } from "./snake.js";
import { FULL_HEALTH } from "./vocabulary.js";

/** What a match starts from. */
export interface Opening {
  readonly region: Region;
  readonly snakes: Snake[];
  readonly foods: Set<Spot>;
  readonly hazards: Hazards;
  readonly turn: number;
}

/** A match in progress, and the one implementation of its turn. Its callers have checked the rules. */
export class MatchWorld implements Opening {
  readonly rules: MatchRules;
  readonly board: Board;
  readonly stream: Stream;
  readonly region: Region;
  /** By seat. */
  readonly snakes: Snake[];
  living: Snake[];
  readonly foods: Set<Spot>;
  hazards: Hazards;
  turn: number;
  shrinksOn: number;
  /** Cells looked at so far, in finding places for food. */
  cellsTried = 0;

  constructor(rules: MatchRules, board: Board, stream: Stream, opening: Opening) {
    this.rules = rules;
    this.board = board;
    this.stream = stream;
    this.region = opening.region;
    this.snakes = opening.snakes;
    this.living = opening.snakes.filter(isUnharmed);
    this.foods = opening.foods;
    this.hazards = opening.hazards;
    this.turn = opening.turn;
    this.shrinksOn = nextShrinkTurn(rules, opening.turn);
  }

  get isOver(): boolean {
    return this.living.length < Math.min(2, this.snakes.length);
  }

  /** Every fate is decided before any snake moves. A bad direction throws with nothing changed. */
  step(moves: readonly Direction[]): void {
    this.aim(moves);
    this.turn++;
    const entrants = this.living;
    this.starveAndFeed();
    this.collide();
    this.advance(entrants);
    if (this.turn === this.shrinksOn) this.shrink();
    if (this.isOver || this.rules.traits.alwaysGrows) return;
    if (this.living !== entrants && this.rules.traits.leavesFood) {
      for (const snake of entrants) if (!isUnharmed(snake)) leaveFood(this, snake);
    }
    restock(this);
  }

  /** Whether a move avoids the edge, the walls and every body. Others' heads are still to move. */
  canMove({ body }: Snake, stride: Stride): boolean {
    const spot = this.board.beside(body.head, stride);
    return this.board.isOpen(spot) && !this.living.some((snake) => snake.blocks(spot));
  }

  hasSnakeOn(spot: Spot): boolean {
    for (const { body } of this.living) if (body.covers(spot)) return true;
    return false;
  }

  /** The board never changes, so it is shared. */
  clone(stream = this.stream.clone()): MatchWorld {
    const { rules, board, region, hazards, turn } = this;
    const snakes = this.snakes.map((snake) => snake.clone(board));
    const opening = { region, snakes, foods: new Set(this.foods), hazards, turn };
    const copy = new MatchWorld(rules, board, stream, opening);
    copy.cellsTried = this.cellsTried;
    return copy;
  }

  private aim(moves: readonly Direction[]): void {
    const { living, board } = this;
    for (let index = 0; index < living.length; index++) {
      const snake = living[index] as Snake;
      snake.stride = strideOf(moves[snake.seat] as Direction);
      snake.target = board.beside(snake.body.head, snake.stride);
    }
  }

  /** Settles health, and takes out those who have none or have left the open board. */
  private starveAndFeed(): void {
    const { living, board, foods, hazards, rules } = this;
    const hasHazards = !hazards.isEmpty;
    let isAnyOut = false;
    for (let index = 0; index < living.length; index++) {
      const snake = living[index] as Snake;
      const { target } = snake;
      const isOpen = board.isOpen(target);
      const fed = snake.health - rules.traits.hunger;
      const damage = hasHazards && isOpen ? hazards.timesAt(target) * rules.hazardDamagePerTurn : 0;
      snake.meal = Number(foods.has(target));
      snake.health = snake.meal > 0 ? FULL_HEALTH : Math.max(0, fed - damage);
      if (snake.health === 0) snake.cause = damage > 0 && fed > 0 ? "hazard" : "hunger";
      else if (!isOpen) snake.cause = target === NOWHERE ? "edge" : "wall";
      else continue;
      isAnyOut = true;
    }
    if (isAnyOut) this.takeOut();
  }

  /** These are judged together, so a snake that loses here still kills. */
  private collide(): void {
    const { living } = this;
    let isAnyOut = false;
    for (let index = 0; index < living.length; index++) {
      const snake = living[index] as Snake;
      const { target } = snake;
      for (let place = 0; place < living.length; place++) {
        const other = living[place] as Snake;
        if (other.blocks(target)) {
          [snake.cause, snake.by, isAnyOut] = ["body", other.seat, true];
          break;
        }
        if (other.target !== target || other === snake) continue;
        // Of several heads, the longest gets the credit.
        const toMatch = snake.cause ? (this.snakes[snake.by] as Snake).length + 1 : snake.length;
        if (other.length >= toMatch) [snake.cause, snake.by, isAnyOut] = ["head", other.seat, true];
      }
    }
    if (isAnyOut) this.takeOut();
  }

  /** A food is gone even if whoever ate it has lost. */
  private advance(entrants: readonly Snake[]): void {
    const { board, foods } = this;
    const { alwaysGrows } = this.rules.traits;
    for (let index = 0; index < entrants.length; index++) {
      const snake = entrants[index] as Snake;
      const { target, meal } = snake;
      if (meal > 0) foods.delete(target);
      if (!isUnharmed(snake)) continue;
      snake.advance(board, target, snake.stride);
      snake.stacked += meal;
      snake.score += meal;
      if (!alwaysGrows) continue;
      snake.health = FULL_HEALTH;
      snake.stacked ||= 1;
    }
  }

  private shrink(): void {
    const { hazards, rules, stream } = this;
    const { safe } = hazards;
    const isRing = rules.traits.shrinksBy === "ring";
    this.hazards = hazards.within(
      isRing ? withoutRing(safe) : withoutSide(safe, drawBelow(stream, SIDES.length)),
    );
    this.shrinksOn = nextShrinkTurn(rules, this.turn);
  }

  private takeOut(): void {
    for (const snake of this.living) if (!isUnharmed(snake)) snake.lostOn = this.turn;
    this.living = this.living.filter(isUnharmed);
  }
}

const isUnharmed = ({ cause }: Snake): boolean => cause === undefined;
