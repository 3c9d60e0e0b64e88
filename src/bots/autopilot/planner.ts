import type { GameView } from "../../engine/game.js";
import type { CandidateRoute } from "./candidate-route.js";
import { type Cycle, CycleFinder, reversed, spanOf } from "./cycle.js";
import { type Grid, type Roads, wayBetween } from "./grid.js";
import { layStreets, type Streets } from "./lanes.js";
import { BAD } from "./position.js";
import type { Search } from "./search.js";

/** A snake gains by leaving the lanes until it is this many board sides long, or fills this much. */
const ROAMING_SIDES = 4.5;
const ROAMING_FILL = 0.45;
/** Off the lanes there are more routes to try. */
const ROAMING_EFFORT = 3;
/** Looking for a cycle counts as this many passes over the board. */
const PASSES_PER_PROOF = 6;

/** There is none where no cycle lasts: in a single row, among rising walls or through portals. */
export function plannerFor(game: GameView, search: Search): Planner | undefined {
  const { width, height, twists } = game;
  if (width < 2 || height < 2 || twists.includes("walls") || twists.includes("portal")) return;
  const { grid } = search.position;
  const walls = game.walls.map((wall) => grid.numberOf(wall));
  const streets = layStreets(grid, new Set(walls));
  if (walls.includes(streets.hole) || walls.includes(streets.twin)) return;
  return new Planner(game, search, streets, new CycleFinder(grid, streets, walls));
}

/** Plans only meals after which a cycle still proves that the game can be won. */
class Planner {
  private readonly game: GameView;
  private readonly grid: Grid;
  private readonly search: Search;
  private readonly streets: Streets;
  private readonly finder: CycleFinder;
  /** The proof for the position that the last plan leads to, if that may be off the lanes. */
  private cycle: Cycle | undefined = undefined;

  constructor(game: GameView, search: Search, streets: Streets, finder: CycleFinder) {
    this.game = game;
    this.grid = search.position.grid;
    this.search = search;
    this.streets = streets;
    this.finder = finder;
  }

  /** The cells to enter up to the next meal, unless no cycle is known to fit the body. */
  plan(cells: number[]): number[] | undefined {
    const { game, streets, search } = this;
    const body = cells.map((cell) => (cell === streets.hole ? streets.twin : cell));
    const coversBoth = cells.includes(streets.hole) && cells.includes(streets.twin);
    if (coversBoth || stepsOff(streets.twoWay, body) > 0) return undefined;
    const [forwards, backwards] = streets.lanes;
    const lanes = stepsOff(forwards, body) <= stepsOff(backwards, body) ? forwards : backwards;
    const isOpen = game.walls.length === 0;
    // From here, every route on the lanes is safe, and a new cycle keeps to them as well.
    const isSettled = isOpen && game.pendingGrowth === 0 && stepsOff(lanes, body) === 0;
    const cycle = (isSettled ? undefined : this.recall(body)) ?? this.finder.find(body, lanes);
    this.cycle = cycle;
    if (cycle === undefined) return undefined;

    search.position.read(game, body, streets);
    const { stay, room } = search.position;
    if (body.length === room && streets.hole < this.grid.outside) return this.lastMeal(cells);
    const roams = !isOpen || stay < Math.min(ROAMING_SIDES * Math.sqrt(room), ROAMING_FILL * room);
    const isSafe = (candidate: CandidateRoute): boolean =>
      (isSettled && !roams && candidate.pending === 0) || this.prove(candidate, lanes);
    const route = search.run(
      roams
        ? { roads: streets.twoWay, lanes, cycle, isSafe, effort: ROAMING_EFFORT }
        : { roads: lanes, cycle, isSafe, effort: 1 },
    );
    return route && this.placeTwin(route);
  }

  /** A growing snake cannot wait for its tail, so it needs every free cell ahead of it. */
  private prove(candidate: CandidateRoute, lanes: Roads): boolean {
    this.search.flood.work += PASSES_PER_PROOF * this.grid.outside;
    const body = candidate.body();
    const cycle = this.finder.find(body, lanes);
    if (!cycle || (candidate.pending > 0 && spanOf(cycle, body) >= body.length)) return false;
    this.cycle = cycle;
    return true;
  }

  /** The snake fills the cycle. It needs no way out of the hole, so it may enter from any side. */
  private lastMeal(cells: number[]): number[] {
    const { hole, twin } = this.streets;
    const last = cells.includes(hole) ? twin : hole;
    const lap = [...cells.slice(-1), ...cells];
    const moves = lap.findIndex((cell) => wayBetween(this.grid, cell, last) >= 0);
    return [...cells.slice(0, moves), last];
  }

  private recall(body: number[]): Cycle | undefined {
    const { cycle } = this;
    if (cycle === undefined) return undefined;
    const ways = this.game.twists.includes("reverse") ? [reversed(cycle), cycle] : [cycle];
    return ways.find((way) => spanOf(way, body) >= 0);
  }

  /** Picks between the twin and the hole: the one with food to eat, and the other to pass. */
  private placeTwin(route: number[]): number[] {
    const { game, grid } = this;
    const { hole, twin } = this.streets;
    const shared = this.search.position.food[twin];
    if (shared === 0) return route;
    const inHole = game.foods.find((food) => grid.numberOf(food) === hole);
    const isInHole = inHole !== undefined && (inHole.kind === "poison") === (shared === BAD);
    return route.map((cell, index) =>
      cell === twin && isInHole === (index === route.length - 1) ? hole : cell,
    );
  }
}

function stepsOff(roads: Roads, body: readonly number[]): number {
  let steps = 0;
  for (let index = 1; index < body.length; index++) {
    if (wayBetween(roads, body[index - 1] as number, body[index] as number) < 0) steps++;
  }
  return steps;
}
