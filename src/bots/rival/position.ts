import type { MatchView } from "../../engine/match/match.js";
import type { MatchSnake } from "../../engine/match/match-snake.js";
import { TRAITS } from "../../engine/match/rules.js";
import { FULL_HEALTH, MAX_SNAKES } from "../../engine/match/vocabulary.js";
import type { Cell } from "../../engine/vocabulary.js";
import { addCell, hasCell, MOST_CELLS, OUTSIDE, removeCell, WINDOW } from "./cell-set.js";
import { Safety } from "./safety.js";
import { Terrain } from "./terrain.js";

/** The most turns that can be made before one is undone. */
export const MOST_TURNS = 60;
/** The snake whose move is sought. The others follow, nearest first. */
export const ME = 0;
const LEAVES_FOOD_EVERY = 3;

// What a frame holds of each snake. The tail and the head are places in `trail`.
const TAIL = 0;
const HEAD = 1;
const STACKED = 2;
const HEALTH = 3;
const FIELDS = 4;

/**
 * A match in the compact form that a search needs. Its turn is `Match`'s, but no new food appears
 * and no side closes under `royale`. Each turn copies a frame, so that to undo it is to step back.
 */
export class Position {
  readonly terrain = new Terrain();
  readonly safety = new Safety(this.terrain);
  /** Steps to the nearest food in safety, as the position was read and ignoring snakes. */
  readonly toFood = new Int16Array(MOST_CELLS);
  traits = TRAITS.standard;
  turn = 0;
  /** The seat of each snake whose head is in the window. The bodies of the rest stand still. */
  seats: number[] = [];
  snakes = 0;
  /** A frame is the snakes' fields, the cells that the next move may enter, and the foods. */
  readonly frames = new Int32Array((MOST_TURNS + 1) * (MAX_SNAKES * FIELDS + 2 * WINDOW));
  /** Where the present frame's sets start. */
  openAt = 0;
  foodAt = 0;
  /** Each snake's cells from tail to head, with room for its moves to come. */
  trail = new Int16Array(0);
  /** A bit for each snake that lost a head-on in the last turn made. */
  lostHeadOn = 0;
  /** Living snakes whose heads are out of the window. */
  unseen = 0;
  private frame = 0;
  private frameSize = 0;
  private readonly targets = new Int32Array(MAX_SNAKES);

  read(match: MatchView, seat: number): void {
    const { terrain, frames } = this;
    const snakeAt = (each: number): MatchSnake => match.snakes[each] as MatchSnake;
    terrain.read(match, snakeAt(seat).head);
    this.safety.read(match);
    const living = [...match.snakes.keys()].filter((each) => snakeAt(each).status !== "lost");
    this.seats = living
      .filter((each) => terrain.cellOf(snakeAt(each).head) !== OUTSIDE)
      .sort((a, b) => terrain.stepsTo(snakeAt(a).head) - terrain.stepsTo(snakeAt(b).head));
    this.snakes = this.seats.length;
    this.unseen = living.length - this.snakes;
    this.traits = TRAITS[match.rules];
    this.turn = match.turn;
    this.frame = 0;
    this.openAt = this.snakes * FIELDS;
    this.foodAt = this.openAt + terrain.words;
    this.frameSize = this.foodAt + terrain.words;
    frames.fill(0, 0, this.frameSize).set(terrain.floor.subarray(0, terrain.words), this.openAt);
    this.readFoods(match.foods);

    const bodies = living.map((each) => snakeAt(each).cells());
    const needed = bodies.reduce((sum, cells) => sum + cells.length + MOST_TURNS, 0);
    if (needed > this.trail.length) this.trail = new Int16Array(2 * needed);
    let tail = 0;
    living.forEach((each, index) => {
      const cells = bodies[index] as Cell[];
      cells.forEach((cell, place) => {
        this.trail[tail + place] = terrain.cellOf(cell);
        removeCell(frames, this.cellAt(tail + place), this.openAt);
      });
      const { length, health } = snakeAt(each);
      const fields = [tail, tail + cells.length - 1, length - cells.length, health];
      if (this.seats.includes(each)) frames.set(fields, this.seats.indexOf(each) * FIELDS);
      tail += cells.length + MOST_TURNS;
    });
    this.openTails();
  }

  /** 0 for a snake that has lost. */
  health(snake: number): number {
    return this.frames[this.frame + snake * FIELDS + HEALTH] as number;
  }

  tailPlace(snake: number): number {
    return this.frames[this.frame + snake * FIELDS + TAIL] as number;
  }

  headPlace(snake: number): number {
    return this.frames[this.frame + snake * FIELDS + HEAD] as number;
  }

  stacked(snake: number): number {
    return this.frames[this.frame + snake * FIELDS + STACKED] as number;
  }

  cellAt(place: number): number {
    return this.trail[place] as number;
  }

  head(snake: number): number {
    return this.cellAt(this.headPlace(snake));
  }

  length(snake: number): number {
    return this.headPlace(snake) - this.tailPlace(snake) + 1 + this.stacked(snake);
  }

  /** Whether a snake lives, with its head so near to ours. */
  isWithin(snake: number, steps: number): boolean {
    return (
      this.health(snake) > 0 && this.terrain.distance(this.head(ME), this.head(snake)) <= steps
    );
  }

  /** Whether the next move may enter a cell: it is free, or holds a tail that will leave. */
  isOpen(cell: number): boolean {
    return hasCell(this.frames, cell, this.openAt);
  }

  hasFood(cell: number): boolean {
    return hasCell(this.frames, cell, this.foodAt);
  }

  /** A bit for each heading that leads from a cell to an open one. */
  exits(cell: number): number {
    let exits = 0;
    for (let heading = 0; heading < 4; heading++) {
      if (this.isOpen(this.terrain.beside(cell, heading))) exits |= 1 << heading;
    }
    return exits;
  }

  /** A snake's health once it has entered a cell, unless it collides there. */
  healthAfter(snake: number, cell: number): number {
    if (cell === OUTSIDE) return 0;
    if (this.hasFood(cell)) return FULL_HEALTH;
    const cost = this.traits.hunger + this.safety.damageAt(cell, this.turn);
    return Math.max(0, this.health(snake) - cost);
  }

  /** Makes a turn, from two bits of heading for each snake. */
  make(headings: number): void {
    const { frames, frameSize, frame, snakes, targets } = this;
    for (let at = frame; at < frame + frameSize; at++) {
      frames[at + frameSize] = frames[at] as number;
    }
    this.shift(frameSize);
    let entrants = 0;
    let out = 0;
    for (let snake = 0; snake < snakes; snake++) {
      if (this.health(snake) === 0) continue;
      const target = this.terrain.beside(this.head(snake), (headings >> (2 * snake)) & 3);
      const health = this.healthAfter(snake, target);
      targets[snake] = target;
      frames[this.frame + snake * FIELDS + HEALTH] = health;
      if (health > 0) entrants |= 1 << snake;
      else out |= 1 << snake;
    }
    if (out !== 0) this.takeOut(out);
    const collided = this.collide(entrants);
    if (collided !== 0) this.takeOut(collided);
    for (let snake = 0; snake < snakes; snake++) if (entrants & (1 << snake)) this.advance(snake);
    if ((out | collided) !== 0 && this.traits.leavesFood) this.leaveFood(out | collided);
    this.openTails();
    this.turn++;
  }

  undo(): void {
    this.shift(-this.frameSize);
    this.turn--;
  }

  /** A food beyond the window draws a snake to the nearest cell within it. */
  private readFoods(foods: readonly Cell[]): void {
    const { terrain, safety } = this;
    let nearest = foods[0];
    for (const food of foods) {
      addCell(this.frames, terrain.cellOf(food), this.foodAt);
      if (terrain.stepsTo(food) < terrain.stepsTo(nearest as Cell)) nearest = food;
    }
    const lure = nearest ? terrain.nearestTo(nearest) : OUTSIDE;
    terrain.measure(
      this.toFood,
      (cell) => (cell === lure || this.hasFood(cell)) && hasCell(safety.safe, cell),
    );
  }

  private shift(by: number): void {
    this.frame += by;
    this.openAt += by;
    this.foodAt += by;
  }

  /** Of a set of snakes, those that meet a body, or the head of a snake at least as long. */
  private collide(entrants: number): number {
    const { snakes, targets } = this;
    let blocked = 0;
    this.lostHeadOn = 0;
    for (let snake = 0; snake < snakes; snake++) {
      if ((entrants & (1 << snake)) === 0) continue;
      if (!this.isOpen(targets[snake] as number)) {
        blocked |= 1 << snake;
        continue;
      }
      for (let other = 0; other < snake; other++) {
        if (targets[other] !== targets[snake] || (entrants & (1 << other)) === 0) continue;
        const lead = this.length(snake) - this.length(other);
        if (lead <= 0) this.lostHeadOn |= 1 << snake;
        if (lead >= 0) this.lostHeadOn |= 1 << other;
      }
    }
    return blocked | this.lostHeadOn;
  }

  private takeOut(losers: number): void {
    for (let snake = 0; snake < this.snakes; snake++) {
      if ((losers & (1 << snake)) === 0) continue;
      this.frames[this.frame + snake * FIELDS + HEALTH] = 0;
      for (let place = this.tailPlace(snake); place <= this.headPlace(snake); place++) {
        addCell(this.frames, this.cellAt(place), this.openAt);
      }
    }
  }

  /** Heads that meet on a food all eat it, so the last frame says whether there was one. */
  private advance(snake: number): void {
    const { frames } = this;
    const target = this.targets[snake] as number;
    const meal = Number(hasCell(frames, target, this.foodAt - this.frameSize));
    if (meal > 0) removeCell(frames, target, this.foodAt);
    const at = this.frame + snake * FIELDS;
    if (frames[at + HEALTH] === 0) return;
    this.trail[++(frames[at + HEAD] as number)] = target;
    removeCell(frames, target, this.openAt);
    if (frames[at + STACKED] === 0) (frames[at + TAIL] as number)++;
    else (frames[at + STACKED] as number)--;
    (frames[at + STACKED] as number) += meal;
    if (!this.traits.alwaysGrows) return;
    frames[at + HEALTH] = FULL_HEALTH;
    frames[at + STACKED] ||= 1;
  }

  private leaveFood(losers: number): void {
    for (let snake = 0; snake < this.snakes; snake++) {
      if ((losers & (1 << snake)) === 0) continue;
      const tail = this.tailPlace(snake);
      for (let place = this.headPlace(snake); place >= tail; place -= LEAVES_FOOD_EVERY) {
        if (this.isOpen(this.cellAt(place))) addCell(this.frames, this.cellAt(place), this.foodAt);
      }
    }
  }

  private openTails(): void {
    for (let snake = 0; snake < this.snakes; snake++) {
      if (this.health(snake) === 0 || this.stacked(snake) > 0) continue;
      addCell(this.frames, this.cellAt(this.tailPlace(snake)), this.openAt);
    }
  }
}
