import { Draft } from "./draft.js";
import { Flood } from "./flood.js";
import { at, type Roads } from "./grid.js";
import { NEVER, type Position } from "./position.js";
import { P, Score } from "./score.js";
import { hook } from "./weights.js";

Object.assign(P, {
  rounds: 6,
  work: 200,
  slack: 30,
  margin: 0.7,
  heat: 0,
  noise: 0.5,
  wander: 0.5,
  wlen: 12,
  stray: 0.2,
  spread: 12,
  pull: 1,
  flip: 0.02,
});

/** Finds a cheap route to the next meal, by changing the best one so far again and again. */
export class Search {
  readonly draft: Draft;
  readonly flood: Flood;
  readonly position: Position;
  private readonly score: Score;
  private readonly toFood: Int32Array;
  /** Where the kept route goes from each of its cells. */
  private readonly onward: Int32Array;
  private readonly costs: Float64Array;
  private keptCosts: Float64Array = new Float64Array(1);
  private kept: Int32Array = new Int32Array(0);
  private chance = 1;
  private readonly seen = new Float64Array(1024);

  constructor(position: Position) {
    const { grid } = position;
    this.position = position;
    this.draft = new Draft(position);
    this.flood = new Flood(grid);
    this.score = new Score(grid, this.flood);
    this.toFood = grid.table();
    this.onward = grid.table();
    this.costs = new Float64Array(this.draft.cells.length);
  }

  run(
    roads: Roads,
    effort: number,
    isSafe: (draft: Draft) => boolean,
    sure?: () => number,
  ): number[] | undefined {
    const { draft, flood, score, position, costs, seen } = this;
    score.prepare(position, hook.weightsAt(position.stay / position.room));
    this.onward.fill(position.grid.outside);
    this.kept = new Int32Array(0);
    seen.fill(0);
    let best: Int32Array | undefined;
    let [bestCost, keptCost, leastOutlook] = [NEVER, NEVER, NEVER];
    let heat = 0;
    const consider = (): void => {
      const cost = costs[draft.moves] as number;
      const bar = keptCost + heat * this.random();
      if (best && cost + (P.margin as number) * leastOutlook > bar) return;
      const print = cost + this.hash;
      const slot = this.hash & 1023;
      if (seen[slot] === print) return;
      seen[slot] = print;
      const outlook = score.outlook(roads, draft);
      leastOutlook = Math.min(leastOutlook, outlook);
      if (cost + outlook >= bar || !isSafe(draft)) return;
      keptCost = cost + outlook;
      this.keep();
      if (keptCost < bestCost) [best, bestCost] = [this.kept, keptCost];
    };
    if (sure) {
      draft.restart();
      while (!draft.hasEaten) {
        const cell = sure();
        if (!draft.canEnter(cell) || draft.moves + 1 === costs.length) break;
        this.enter(cell, score.step(draft, cell));
      }
      if (draft.hasEaten) consider();
    }
    const earliest = flood.earliestMeal(roads, position);
    if (earliest === NEVER) return best && [...best];
    const rounds = P.rounds as number;
    const work = Math.min(900, position.room) * (P.work as number) * effort;
    flood.work = 0;
    for (let round = 0; round < rounds; round++) {
      const spread = Math.floor(this.random() * (P.spread as number));
      const deadline =
        round === 0
          ? earliest
          : round % 2
            ? earliest + spread
            : Math.max(earliest, this.kept.length + spread - 4);
      flood.distancesToFood(roads, position, deadline, this.toFood);
      heat = (P.heat as number) * (1 - (round + 1) / rounds);
      for (let tries = 0; flood.work < (work * (round + 1)) / rounds; tries++) {
        if (this.vary(roads, tries < 3)) consider();
      }
    }
    return best && [...best];
  }

  private hash = 0;

  private vary({ ways, exits }: Roads, afresh: boolean): boolean {
    const { draft, score, toFood, onward, kept, costs } = this;
    const { outside } = this.position.grid;
    const fork = afresh ? 0 : Math.floor(this.random() * kept.length);
    draft.restart();
    this.hash = 0;
    for (let move = 0; move < fork; move++) {
      draft.enter(at(kept, move));
      costs[move + 1] = this.keptCosts[move + 1] as number;
      this.hash = (Math.imul(this.hash, 31) + at(kept, move)) | 0;
    }
    const longest = Math.min(
      costs.length - 1,
      kept.length === 0 ? NEVER : kept.length + (P.slack as number),
    );
    const wanders =
      this.random() < (P.wander as number)
        ? fork + this.random() * this.random() * (P.wlen as number) * 2
        : 0;
    const rejoins = afresh
      ? NEVER
      : this.random() < (P.stray as number)
        ? fork + this.random() * kept.length
        : wanders;
    const noise = (P.noise as number) * this.random() * 2;
    let banned = afresh ? outside : at(onward, draft.head);
    while (!draft.hasEaten && draft.moves < longest) {
      const from = draft.head;
      let choice = at(onward, from);
      let cost = 0;
      if (choice !== banned && draft.moves >= rejoins && draft.canEnter(choice))
        cost = score.step(draft, choice);
      else {
        const pull = draft.moves < wanders ? 0 : (P.pull as number);
        let least = Infinity;
        for (let way = from * ways; way < (from + 1) * ways; way++) {
          const cell = at(exits, way);
          if (!draft.canEnter(cell) || cell === banned) continue;
          const step = score.step(draft, cell);
          const rank = step + pull * at(toFood, cell) + noise * this.random();
          if (rank < least) {
            least = rank;
            choice = cell;
            cost = step;
          }
        }
        if (least === Infinity) break;
      }
      banned = outside;
      this.enter(choice, cost);
    }
    this.flood.work += 20 + fork + 4 * (draft.moves - fork) + (outside >> 6);
    return draft.hasEaten;
  }

  private enter(cell: number, cost: number): void {
    const { draft, costs } = this;
    costs[draft.moves + 1] = (costs[draft.moves] as number) + cost;
    this.hash = (Math.imul(this.hash, 31) + cell) | 0;
    draft.enter(cell);
  }

  private keep(): void {
    const { draft, onward } = this;
    for (const cell of this.kept) onward[cell] = this.position.grid.outside;
    for (let move = 0; move < draft.moves; move++)
      onward[at(draft.cells, move)] = at(draft.cells, move + 1);
    this.kept = draft.route();
    this.keptCosts = this.costs.slice(0, draft.moves + 1);
  }

  random(): number {
    this.chance = (Math.imul(this.chance, 1664525) + 1013904223) | 0;
    return (this.chance >>> 8) / 2 ** 24;
  }
}
