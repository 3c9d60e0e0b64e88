import type { CandidateRoute, Route } from "./candidate-route.js";
import type { Chance } from "./chance.js";
import type { Cycle } from "./cycle.js";
import { at, type Roads } from "./grid.js";
import type { Score } from "./score.js";

// Each was set by the mean score that the search reached on recorded positions.
const MOST_EXTRA_MOVES = 100;
const LONGEST_WANDER = 100;
const STRAY_CHANCE = 0.4;
const SWEEP_CHANCE = 0.4;
const MOST_NOISE = 1.6;
const FORK_TRIES = 5;

// What a walk costs, next to one cell of a flood.
const WORK_PER_WALK = 40;
const WORK_PER_STEP = 6;
const CELLS_COPIED_PER_WORK = 64;

/** Draws routes into a candidate: along a cycle, straight for food, or as a change to a kept route. */
export class Walker {
  /** Each cell's moves to food, which the search fills in. */
  readonly toFood: Int32Array;
  /** Tells the last change from the others made to the same route. */
  fingerprint = 0;
  private readonly candidate: CandidateRoute;
  private readonly score: Score;
  private readonly chance: Chance;
  private readonly outside: number;
  /** Where the kept route goes from each of its cells. */
  private readonly onward: Int32Array;
  private kept: Route | undefined = undefined;

  constructor(candidate: CandidateRoute, score: Score, chance: Chance) {
    const { grid } = candidate.position;
    this.candidate = candidate;
    this.score = score;
    this.chance = chance;
    this.outside = grid.outside;
    this.toFood = grid.table();
    this.onward = grid.table().fill(grid.outside);
  }

  keep(route: Route | undefined): void {
    const { onward } = this;
    for (const cell of this.kept?.cells ?? []) onward[cell] = this.outside;
    this.kept = route;
    if (route === undefined) return;
    const { cells } = route;
    for (let move = 1; move < cells.length; move++) onward[at(cells, move - 1)] = at(cells, move);
  }

  follow(cycle: Cycle): void {
    const { candidate } = this;
    candidate.restart();
    while (
      !candidate.hasEaten &&
      candidate.moves < candidate.capacity &&
      this.take(at(cycle, candidate.head))
    );
  }

  /**
   * Leaves the kept route at a fork, and wanders for a while: along the cycle, which sweeps up
   * every cell, or by the cheapest steps, which hug the body. Then it heads for food, and at some
   * point takes up the kept route again if it meets it. `afresh`, it heads for food at once.
   * Returns the work done.
   */
  vary(roads: Roads, cycle: Cycle | undefined, afresh: boolean): number {
    const { candidate, chance, onward, outside } = this;
    const kept = afresh ? undefined : this.kept;
    const length = this.kept?.cells.length ?? candidate.capacity;
    const fork = kept ? this.pickFork(roads, kept) : 0;
    if (kept) candidate.resume(kept, fork);
    else candidate.restart();
    const longest = Math.min(candidate.capacity, length + MOST_EXTRA_MOVES);
    const wandersTo = afresh ? 0 : fork + chance.below(chance.next() * LONGEST_WANDER);
    const straysTo = !kept
      ? longest
      : chance.next() < STRAY_CHANCE
        ? fork + chance.below(length)
        : 0;
    const sweep = chance.next() < SWEEP_CHANCE ? cycle : undefined;
    const noise = chance.next() * MOST_NOISE;
    let banned = kept ? at(kept.cells, fork + 1) : outside;
    this.fingerprint = fork;
    while (!candidate.hasEaten && candidate.moves < longest) {
      const wanders = candidate.moves < wandersTo;
      const guide = wanders ? sweep : candidate.moves < straysTo ? undefined : onward;
      const guided = guide ? at(guide, candidate.head) : banned;
      const hasMoved =
        (guided !== banned && this.take(guided)) || this.choose(roads, banned, +!wanders, noise);
      if (!hasMoved) break;
      banned = outside;
    }
    return (
      WORK_PER_WALK + WORK_PER_STEP * (candidate.moves - fork) + outside / CELLS_COPIED_PER_WORK
    );
  }

  /** A move of a route after which there seems to be another way to go. */
  private pickFork({ ways, exits }: Roads, { cells }: Route): number {
    const { freeAt } = this.candidate.position;
    for (let tries = 0; ; tries++) {
      const fork = this.chance.below(cells.length - 1);
      if (ways > 2 || tries === FORK_TRIES) return fork;
      const from = 2 * at(cells, fork);
      const aside = at(exits, from) + at(exits, from + 1) - at(cells, fork + 1);
      const isBehind = this.onward[aside] !== this.outside && cells.indexOf(aside) <= fork;
      if (at(freeAt, aside) <= fork + 1 && !isBehind) return fork;
    }
  }

  private choose({ ways, exits }: Roads, banned: number, pull: number, noise: number): boolean {
    const { candidate } = this;
    let choice = -1;
    let choiceCost = 0;
    let least = Infinity;
    for (let way = candidate.head * ways, end = way + ways; way < end; way++) {
      const cell = at(exits, way);
      if (!candidate.canEnter(cell) || cell === banned) continue;
      const cost = this.score.step(candidate, cell);
      const rank = cost + pull * at(this.toFood, cell) + noise * this.chance.next();
      if (rank >= least) continue;
      least = rank;
      choice = cell;
      choiceCost = cost;
    }
    if (choice >= 0) this.enter(choice, choiceCost);
    return choice >= 0;
  }

  private take(cell: number): boolean {
    const isOpen = this.candidate.canEnter(cell);
    if (isOpen) this.enter(cell, this.score.step(this.candidate, cell));
    return isOpen;
  }

  private enter(cell: number, cost: number): void {
    this.fingerprint = (Math.imul(this.fingerprint, 31) + cell) | 0;
    this.candidate.enter(cell, cost);
  }
}
