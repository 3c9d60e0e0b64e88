import type { Board } from "../board.js";
import type { Region } from "../region.js";
import { NOWHERE, type Stride, strideOf } from "../spot.js";
import { drawFew, type Stream } from "../stream.js";
import type { Direction } from "../vocabulary.js";
import { type Contents, FOOD, SNAKE } from "./contents.js";
import { leaveFood, restock } from "./food.js";
import { type Hazards, SIDES, withoutRing, withoutSide } from "./hazards.js";
import { type MatchRules, nextShrinkTurn } from "./rules.js";
import type { Snake } from "./snake.js";
import { FULL_HEALTH } from "./vocabulary.js";

/** Beside what `Contents` knows of: a wall, or a deadly edge. */
const BARRIER = 4;

/** One moment of a match. */
export interface Situation {
  readonly board: Board;
  /** Where food may land. */
  readonly region: Region;
  /** By seat. */
  readonly snakes: readonly Snake[];
  readonly living: readonly Snake[];
  /** Of the living. */
  readonly contents: Contents;
  readonly hazards: Hazards;
  readonly turn: number;
}

/** A match in progress, and the one implementation of its turn. Its callers have checked the rules. */
export class MatchWorld implements Situation {
  readonly board: Board;
  readonly region: Region;
  readonly snakes: readonly Snake[];
  living: readonly Snake[];
  readonly contents: Contents;
  hazards: Hazards;
  turn: number;
  shrinksOn: number;
  isOver = false;
  /** Cells looked at so far, in finding places for food. */
  cellsTried = 0;

  constructor(
    readonly rules: MatchRules,
    readonly stream: Stream,
    situation: Situation,
  ) {
    this.board = situation.board;
    this.region = situation.region;
    this.snakes = situation.snakes;
    this.living = situation.living;
    this.contents = situation.contents;
    this.hazards = situation.hazards;
    this.turn = situation.turn;
    this.shrinksOn = nextShrinkTurn(rules, situation.turn);
  }

  /** A bad direction throws with nothing changed. */
  step(moves: readonly Direction[]): void {
    const entrants = this.living;
    const { alwaysGrows, leavesFood } = this.rules.traits;
    this.moveSnakes(moves);
    if (this.turn === this.shrinksOn) this.shrink();
    if (this.isOver || alwaysGrows) return;
    if (leavesFood && this.living !== entrants) leaveFood(this, entrants);
    restock(this);
  }

  /** The part of a turn that has no chance in it. Every fate is decided before any snake moves. */
  moveSnakes(moves: readonly Direction[]): void {
    const entrants = this.living;
    const isAnyAtRisk = this.aim(moves);
    this.turn++;
    if (isAnyAtRisk) this.eliminate();
    this.advance(entrants);
  }

  /** Whether a move avoids the edge, the walls and every body. Others' heads are still to move. */
  canMove({ body }: Snake, stride: Stride): boolean {
    const spot = this.board.beside(body.head, stride);
    return this.board.isOpen(spot) && !this.living.some((snake) => snake.blocks(spot));
  }

  /** The board never changes, so it is shared. */
  clone(stream = this.stream.clone()): MatchWorld {
    const { board, region, hazards, turn } = this;
    const snakes = this.snakes.map((snake) => snake.clone(board));
    const [living, contents] = [snakes.filter(isUnharmed), this.contents.clone()];
    const situation = { board, region, snakes, living, contents, hazards, turn };
    const copy = new MatchWorld(this.rules, stream, situation);
    copy.isOver = this.isOver;
    copy.cellsTried = this.cellsTried;
    return copy;
  }

  /** Finds each snake's target, what is there, and the health that it leaves. False if none can lose. */
  private aim(moves: readonly Direction[]): boolean {
    const { living, board, contents, hazards, rules } = this;
    const { hunger } = rules.traits;
    const damage = hazards.isEmpty ? 0 : rules.hazardDamagePerTurn;
    let isAnyAtRisk = false;
    for (let index = 0; index < living.length; index++) {
      const snake = living[index] as Snake;
      const stride = strideOf(moves[snake.seat] as Direction);
      const target = board.beside(snake.body.head, stride);
      let meets = target === NOWHERE || board.isWall(target) ? BARRIER : contents.at(target);
      let health = snake.health - hunger;
      if (meets & FOOD) health = FULL_HEALTH;
      else if (damage !== 0 && meets !== BARRIER)
        health = Math.min(health - damage * hazards.timesAt(target), FULL_HEALTH);
      for (let earlier = 0; earlier < index; earlier++) {
        const other = living[earlier] as Snake;
        if (other.target !== target) continue;
        meets |= SNAKE;
        other.meets |= SNAKE;
      }
      snake.stride = stride;
      snake.target = target;
      snake.meets = meets;
      snake.nextHealth = health;
      if (meets & (SNAKE | BARRIER) || health <= 0) isAnyAtRisk = true;
    }
    return isAnyAtRisk;
  }

  /** Those with no health or off the board go first. The rest are judged together, and still kill. */
  private eliminate(): void {
    const { hunger } = this.rules.traits;
    for (const snake of this.living) {
      if (snake.nextHealth <= 0) snake.cause = snake.health > hunger ? "hazard" : "hunger";
      else if (snake.meets & BARRIER) snake.cause = snake.target === NOWHERE ? "edge" : "wall";
    }
    this.takeOut();
    for (const snake of this.living) if (snake.meets & SNAKE) this.collide(snake);
    this.takeOut();
  }

  /** Of several heads, the longest gets the credit. */
  private collide(snake: Snake): void {
    const { target } = snake;
    let toMatch = snake.length;
    for (const other of this.living) {
      const isBody = other.blocks(target);
      if (!isBody && (other === snake || other.target !== target || other.length < toMatch))
        continue;
      snake.cause = isBody ? "body" : "head";
      snake.by = other.seat;
      if (isBody) return;
      toMatch = other.length + 1;
    }
  }

  private takeOut(): void {
    if (this.living.every(isUnharmed)) return;
    for (const snake of this.living) {
      if (isUnharmed(snake)) continue;
      snake.lostOn = this.turn;
      snake.health = Math.max(0, snake.nextHealth);
      snake.toggleCells(this.contents);
    }
    this.living = this.living.filter(isUnharmed);
    this.isOver = this.living.length < Math.min(2, this.snakes.length);
  }

  /** A food is gone even if whoever ate it has lost. */
  private advance(entrants: readonly Snake[]): void {
    const { board, contents } = this;
    const { alwaysGrows } = this.rules.traits;
    for (let index = 0; index < entrants.length; index++) {
      const snake = entrants[index] as Snake;
      const { target, meets } = snake;
      if (meets & FOOD) contents.removeFood(target);
      if (!isUnharmed(snake)) continue;
      if (snake.stacked === 0) contents.toggle(snake.body.tail);
      contents.toggle(target);
      snake.advance(board, target, snake.stride);
      snake.health = snake.nextHealth;
      if (meets & FOOD) {
        snake.stacked++;
        snake.score++;
      }
      if (alwaysGrows) {
        snake.health = FULL_HEALTH;
        snake.stacked ||= 1;
      }
    }
  }

  private shrink(): void {
    const { hazards, rules, stream } = this;
    const { safe } = hazards;
    const isRing = rules.traits.shrinksBy === "ring";
    this.hazards = hazards.within(
      isRing ? withoutRing(safe) : withoutSide(safe, drawFew(stream, SIDES.length)),
    );
    this.shrinksOn = nextShrinkTurn(rules, this.turn);
  }
}

const isUnharmed = ({ cause }: Snake): boolean => cause === undefined;
