import { type Spot, xOf, yOf } from "../spot.js";

export const SNAKE = 1;
export const FOOD = 2;

/** What is on each cell, in two bits, so that a move onto an empty one takes one look. */
export class Contents {
  static empty(width: number, height: number): Contents {
    return new Contents(width, new Int32Array((width * height + 15) >> 4), []);
  }

  private constructor(
    private readonly width: number,
    private readonly words: Int32Array,
    /** Oldest first. */
    readonly foods: Spot[],
  ) {}

  /** `SNAKE`, `FOOD`, both or 0. */
  at(spot: Spot): number {
    const place = yOf(spot) * this.width + xOf(spot);
    return ((this.words[place >> 4] as number) >> (place << 1)) & 3;
  }

  /** Puts a snake's cell where there is none, or takes away the one that is there. */
  toggle(spot: Spot, thing = SNAKE): void {
    const place = yOf(spot) * this.width + xOf(spot);
    (this.words[place >> 4] as number) ^= thing << (place << 1);
  }

  addFood(spot: Spot): void {
    if (this.at(spot) & FOOD) return;
    this.toggle(spot, FOOD);
    this.foods.push(spot);
  }

  removeFood(spot: Spot): void {
    if (!(this.at(spot) & FOOD)) return;
    const { foods } = this;
    this.toggle(spot, FOOD);
    for (let index = foods.indexOf(spot) + 1; index < foods.length; index++)
      foods[index - 1] = foods[index] as Spot;
    foods.pop();
  }

  clone(): Contents {
    return new Contents(this.width, this.words.slice(), this.foods.slice());
  }
}
