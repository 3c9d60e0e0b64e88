import { NOWHERE, type Spot, xOf, yOf } from "../spot.js";
import { type Chance, sameChance } from "../stream.js";
import { type FoodItem, type FoodSupply, plainItem } from "./supply.js";

/** Every food of a list is the same to eat, and the list itself knows where the next one is. */
const MEAL = plainItem(NOWHERE);

/** A fixed list of foods, of which only the next is on the board. A list has no win. */
export class ListedFood implements FoodSupply {
  private readonly spots: readonly Spot[];
  private eaten: number;
  protected next: Spot;

  constructor(spots: readonly Spot[], eaten: number) {
    this.spots = spots;
    this.eaten = eaten;
    this.next = this.upcoming();
  }

  get cellsTried(): number {
    return 0;
  }

  covers(spot: Spot): boolean {
    return spot === this.next;
  }

  at(spot: Spot): FoodItem | undefined {
    return this.covers(spot) ? MEAL : undefined;
  }

  items(): readonly FoodItem[] {
    return this.next === NOWHERE ? [] : [plainItem(this.next)];
  }

  remove(): void {
    this.eaten++;
  }

  restock(): boolean {
    this.next = this.upcoming();
    return true;
  }

  clone(chance: Chance): ListedFood {
    return new ListedFood(...this.listFor(chance));
  }

  /** The list and how much of it is eaten. With other chance, it ends at the food that is in sight. */
  protected listFor(chance: Chance): [readonly Spot[], number] {
    return chance === sameChance ? [this.spots, this.eaten] : [[this.next], 0];
  }

  private upcoming(): Spot {
    return this.eaten < this.spots.length ? (this.spots[this.eaten] as Spot) : NOWHERE;
  }
}

/** The same, with each food a square of which the list gives the top left cell. */
export class ListedBlocks extends ListedFood {
  private readonly size: number;

  constructor(spots: readonly Spot[], eaten: number, size: number) {
    super(spots, eaten);
    this.size = size;
  }

  override covers(spot: Spot): boolean {
    const across = xOf(spot) - xOf(this.next);
    const down = yOf(spot) - yOf(this.next);
    return across >= 0 && across < this.size && down >= 0 && down < this.size;
  }

  override clone(chance: Chance): ListedBlocks {
    return new ListedBlocks(...this.listFor(chance), this.size);
  }
}
