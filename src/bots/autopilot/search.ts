import { CandidateRoute, type Route } from "./candidate-route.js";
import { Chance } from "./chance.js";
import type { Cycle } from "./cycle.js";
import { Flood } from "./flood.js";
import type { Grid, Roads } from "./grid.js";
import { NEVER, Position } from "./position.js";
import { Score } from "./score.js";
import { Walker } from "./walker.js";
import type { WeightTable } from "./weights.js";

/** Work is counted in cells visited. A meal gets this much for each cell of the board. */
const WORK_PER_CELL = 200;
const MOST_WORK = 180_000;
/** The first searches do less: the snake is short then, and the code has yet to be compiled. */
const WARM_UP_RUNS = 16;
/** Each round steers by a new map of the ways to food, and has the work of at least a few passes. */
const MOST_ROUNDS = 8;
const LEAST_PASSES = 8;
/** Long routes have more to gain. One of this many board sides gets the usual work. */
const USUAL_ROUTE = 1.3;
const MOST_EXTRA_EFFORT = 3;
/** A round's map is for a meal within this many moves of the earliest one, or of the best one. */
const DEADLINE_SPREAD = 6;
/** A candidate is dropped unmeasured if it would lose even with this share of the best outlook yet. */
const HOPE = 0.85;

/** What to search for. */
export interface Brief {
  readonly roads: Roads;
  /** Lanes to prefer, among wider roads. */
  readonly lanes?: Roads | undefined;
  /** Leads to a meal that is known to be safe. */
  readonly cycle?: Cycle;
  /** A multiple of the usual work. */
  readonly effort: number;
  /** Asked of each candidate that would be the best so far, so the last yes is the route returned. */
  isSafe(candidate: CandidateRoute): boolean;
}

/** Finds a cheap route to the next meal, by changing the best one so far again and again. */
export class Search {
  readonly position: Position;
  readonly candidate: CandidateRoute;
  readonly flood: Flood;
  readonly chance = new Chance();
  private readonly score: Score;
  private readonly walker: Walker;
  /** Marks of recent candidates, which need not be scored again. */
  private readonly seen = new Float64Array(512);
  private best: Route | undefined = undefined;
  private bestCost = Infinity;
  private leastOutlook = Infinity;
  private runs = 0;

  constructor(grid: Grid, weights: WeightTable) {
    this.position = new Position(grid);
    this.candidate = new CandidateRoute(this.position);
    this.flood = new Flood(grid);
    this.score = new Score(grid, this.flood, weights);
    this.walker = new Walker(this.candidate, this.score, this.chance);
  }

  /** The cells to enter from `position`, up to a safe meal. */
  run(brief: Brief): number[] | undefined {
    this.score.prepare(this.position, brief.lanes);
    this.seen.fill(0);
    this.bestCost = Infinity;
    this.leastOutlook = Infinity;
    this.keep(undefined);
    if (brief.cycle) {
      this.walker.follow(brief.cycle);
      this.consider({ ...brief, isSafe: () => true });
    }
    this.candidate.restart();
    const earliest = this.flood.earliestMeal(brief.roads, this.candidate);
    if (earliest < NEVER) this.improve(brief, earliest);
    return this.best && [...this.best.cells.subarray(1)];
  }

  private improve(brief: Brief, earliest: number): void {
    const { position, flood, walker, chance } = this;
    const { roads, cycle, effort } = brief;
    const { room } = position;
    const warmth = Math.min(1, ++this.runs / WARM_UP_RUNS);
    const work = warmth * Math.min(MOST_WORK, effort * WORK_PER_CELL * room);
    const rounds = Math.min(MOST_ROUNDS, Math.ceil(work / (LEAST_PASSES * room)));
    for (let round = 0; round < rounds; round++) {
      const length = this.best?.cells.length ?? earliest;
      const aim = round % 2 === 0 ? earliest : Math.max(earliest, length - DEADLINE_SPREAD / 2);
      const deadline = round === 0 ? earliest : aim + chance.below(DEADLINE_SPREAD);
      flood.distancesToFood(roads, position, deadline, walker.toFood);
      const need = round === 0 ? 1 : length / (USUAL_ROUTE * Math.sqrt(room));
      const budget = (work / rounds) * Math.min(need, MOST_EXTRA_EFFORT);
      flood.work = 0;
      for (let tries = 0; flood.work < budget; tries++) {
        flood.work += walker.vary(roads, cycle, tries === 0);
        this.consider(brief);
      }
    }
  }

  private consider({ roads, isSafe }: Brief): void {
    const { candidate, seen } = this;
    const allowance = this.bestCost - candidate.cost;
    if (!candidate.hasEaten || HOPE * this.leastOutlook > allowance) return;
    const { fingerprint } = this.walker;
    const slot = fingerprint & (seen.length - 1);
    if (seen[slot] === fingerprint + candidate.cost) return;
    seen[slot] = fingerprint + candidate.cost;
    const outlook = this.score.outlook(roads, candidate, allowance);
    if (outlook >= allowance || !isSafe(candidate)) return;
    this.leastOutlook = Math.min(this.leastOutlook, outlook);
    this.bestCost = candidate.cost + outlook;
    this.keep(candidate.route());
  }

  private keep(route: Route | undefined): void {
    this.best = route;
    this.walker.keep(route);
  }
}
