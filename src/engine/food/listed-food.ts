import { NOWHERE, type Spot } from "../spot.js";
import { type FoodSupply, isInSquare, type Morsel, plainMorsel } from "./supply.js";

/** A fixed list of foods, of which only the next is on the board. A list has no win. */
export class ListedFood implements FoodSupply {
  private readonly spots: readonly Spot[];
  private readonly size: number;
  private eaten: number;
  private next: Spot;

  constructor(spots: readonly Spot[], size: number, eaten: number) {
    this.spots = spots;
    this.size = size;
    this.eaten = eaten;
    this.next = this.upcoming();
  }

  covers(spot: Spot): boolean {
    return this.size === 1 ? spot === this.next : isInSquare(spot, this.next, this.size);
  }

  at(spot: Spot): Morsel | undefined {
    return this.covers(spot) ? plainMorsel(this.next) : undefined;
  }

  morsels(): readonly Morsel[] {
    return this.next === NOWHERE ? [] : [plainMorsel(this.next)];
  }

  remove(): void {
    this.eaten++;
  }

  restock(): boolean {
    this.next = this.upcoming();
    return true;
  }

  clone(): ListedFood {
    return new ListedFood(this.spots, this.size, this.eaten);
  }

  private upcoming(): Spot {
    return this.eaten < this.spots.length ? (this.spots[this.eaten] as Spot) : NOWHERE;
  }
}
