import type { Region } from "../region.js";
import { NOWHERE, type Spot, spotAt } from "../spot.js";
import { type Chance, drawSpot, type Stream } from "../stream.js";
import { type FoodItem, type FoodSupply, type Ground, plainItem } from "./supply.js";

/** What stays the same for a whole game. */
export interface FoodPlan {
  readonly region: Region;
  /** The region's cells and the board's walls at the start; later walls all rise in the region. */
  readonly cellsAndWalls: number;
  readonly count: number;
  readonly size: number;
}

/** How often a twist draws for a place that suits it before it goes without. */
const CHOOSY_DRAWS = 1024;

/**
 * Food placed at random. Where it lands is part of the replay format: never change it.
 *
 * The first stream draws exactly one cell per food and the second redraws while that cell is
 * taken, so two players on one seed meet the same foods except where a cell is covered.
 */
export class RandomFood implements FoodSupply {
  private readonly plan: FoodPlan;
  private readonly first: Stream;
  private readonly second: Stream;
  private byCell = new Map<Spot, FoodItem>();
  /** Spares the lookup in the usual game: the one cell with food, else `NOWHERE`. */
  private onlySpot: Spot = NOWHERE;
  /** Kept only once it has been asked for. */
  private plain: Set<FoodItem> | undefined = undefined;
  cellsTried = 0;
  private counted = 0;
  private good = 0;

  constructor(plan: FoodPlan, first: Stream, second: Stream) {
    this.plan = plan;
    this.first = first;
    this.second = second;
  }

  covers(spot: Spot): boolean {
    return this.onlySpot === NOWHERE ? this.byCell.has(spot) : spot === this.onlySpot;
  }

  at(spot: Spot): FoodItem | undefined {
    return this.byCell.get(spot);
  }

  items(): readonly FoodItem[] {
    const items: FoodItem[] = [];
    for (const [spot, item] of this.byCell) if (item.spot === spot) items.push(item);
    return items;
  }

  /** The plain foods, oldest first, at a cost that does not grow with the others. */
  plainItems(): Iterable<FoodItem> {
    this.plain ??= new Set(this.items().filter(({ kind }) => kind === "plain"));
    return this.plain;
  }

  add(item: FoodItem): void {
    this.everyCell(item.spot, (spot) => Boolean(this.byCell.set(spot, item)));
    if (item.kind === "plain") this.plain?.add(item);
    this.tally(item, 1);
  }

  /** Takes a food off the board, and with it the food at its exit. */
  remove(item: FoodItem): void {
    this.everyCell(item.spot, (spot) => this.byCell.delete(spot));
    this.plain?.delete(item);
    this.tally(item, -1);
    const twin = this.byCell.get(item.exit);
    if (twin !== undefined) this.remove(twin);
  }

  restock(ground: Ground): boolean {
    while (this.counted < this.plan.count) {
      const spot = this.findPlace(ground, this.first, this.second);
      if (spot === NOWHERE) break;
      this.add(plainItem(spot));
    }
    return this.good > 0;
  }

  /** A uniformly chosen place where a food fits, or `NOWHERE`, without a draw, if there is none. */
  findPlace(ground: Ground, stream: Stream, redraws: Stream = stream): Spot {
    if (!this.hasRoom(ground)) return NOWHERE;
    const { region, size } = this.plan;
    let spot = drawSpot(stream, region, size);
    while (!this.fits(ground, spot)) spot = drawSpot(redraws, region, size);
    return spot;
  }

  /** A place where a food fits and that `suits`, or `NOWHERE` if a fixed number of draws miss. */
  findSuitablePlace(ground: Ground, stream: Stream, suits: (spot: Spot) => boolean): Spot {
    if (!this.hasRoom(ground)) return NOWHERE;
    for (let draws = 0; draws < CHOOSY_DRAWS; draws++) {
      const spot = drawSpot(stream, this.plan.region, this.plan.size);
      if (this.fits(ground, spot) && suits(spot)) return spot;
    }
    return NOWHERE;
  }

  clone(chance: Chance): RandomFood {
    const copy = new RandomFood(this.plan, chance(this.first), chance(this.second));
    copy.byCell = new Map(this.byCell);
    copy.onlySpot = this.onlySpot;
    copy.cellsTried = this.cellsTried;
    copy.counted = this.counted;
    copy.good = this.good;
    return copy;
  }

  private tally(item: FoodItem, change: number): void {
    if (item.isCounted) this.counted += change;
    if (item.points > 0) this.good += change;
    this.onlySpot = this.byCell.size === 1 ? (this.byCell.keys().next().value as Spot) : NOWHERE;
  }

  private fits(ground: Ground, topLeft: Spot): boolean {
    if (!this.isFree(ground, topLeft)) return false;
    return this.plan.size === 1 || this.everyCell(topLeft, (spot) => this.isFree(ground, spot));
  }

  private isFree({ board, body }: Ground, spot: Spot): boolean {
    this.cellsTried++;
    if (body.covers(spot) || board.isWall(spot) || this.covers(spot)) return false;
    return !this.plan.region.isSealed(spot);
  }

  private hasRoom(ground: Ground): boolean {
    const { region, cellsAndWalls, size } = this.plan;
    const free = cellsAndWalls - ground.board.wallCount - ground.body.length - this.byCell.size;
    if (size === 1 || free < size * size) return free >= size * size;
    // A block needs its free cells side by side, so counting is not enough.
    return region.someSquare(size, (spot) => this.fits(ground, spot));
  }

  private everyCell(topLeft: Spot, holds: (spot: Spot) => boolean): boolean {
    const { size } = this.plan;
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) if (!holds(topLeft + spotAt(x, y))) return false;
    }
    return true;
  }
}
