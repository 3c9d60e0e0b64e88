import { type Area, cellOf, type Heading, type Spot, spotAt, xOf, yOf } from "../spot.js";
import type { Cell } from "../vocabulary.js";

const NONE: ReadonlyMap<Spot, number> = new Map();

export const contains = ({ left, top, width, height }: Area, spot: Spot): boolean =>
  (xOf(spot) - left) >>> 0 < width && (yOf(spot) - top) >>> 0 < height;

/** The cells of one area that are not in another within it, in reading order. */
export function spotsBetween(outer: Area, inner?: Area): Spot[] {
  const spots: Spot[] = [];
  for (let y = outer.top; y < outer.top + outer.height; y++) {
    for (let x = outer.left; x < outer.left + outer.width; x++) {
      if (inner && contains(inner, spotAt(x, y))) x += inner.width - 1;
      else spots.push(spotAt(x, y));
    }
  }
  return spots;
}

/** An area less its row or column on one side. */
export function withoutSide({ left, top, width, height }: Area, side: Heading): Area {
  const across = side & 1;
  return {
    left: left + Number(side === 3),
    top: top + Number(side === 0),
    width: Math.max(0, width - across),
    height: Math.max(0, height - 1 + across),
  };
}

export const SIDES: readonly Heading[] = [0, 1, 2, 3];
export const withoutRing = (area: Area): Area => SIDES.reduce(withoutSide, area);

/** Every cell outside the safe area, and any that a position listed. It never changes. */
export class Hazards {
  private listing: readonly Cell[] | undefined = undefined;

  constructor(
    private readonly whole: Area,
    readonly safe: Area = whole,
    private readonly listed: ReadonlyMap<Spot, number> = NONE,
  ) {}

  /** Whole rows and columns at the sides are taken for what a safe area has lost so far. */
  static from(whole: Area, spots: readonly Spot[]): Hazards {
    const listed = new Map<Spot, number>();
    for (const spot of spots) listed.set(spot, (listed.get(spot) ?? 0) + 1);
    let safe = whole;
    for (const side of SIDES) {
      for (;;) {
        const smaller = withoutSide(safe, side);
        const lost = spotsBetween(safe, smaller);
        if (lost.length === 0 || !lost.every((spot) => listed.has(spot))) break;
        for (const spot of lost) listed.set(spot, (listed.get(spot) as number) - 1);
        safe = smaller;
      }
    }
    return new Hazards(whole, safe, listed);
  }

  get isEmpty(): boolean {
    return this.safe === this.whole && this.listed === NONE;
  }

  /** Frozen. A cell is there once for each time that it does damage. */
  get cells(): readonly Cell[] {
    if (this.listing === undefined) {
      const spots = spotsBetween(this.whole, this.safe);
      for (const [spot, times] of this.listed) for (let n = 0; n < times; n++) spots.push(spot);
      this.listing = Object.freeze(spots.map((spot) => Object.freeze(cellOf(spot))));
    }
    return this.listing;
  }

  timesAt(spot: Spot): number {
    return Number(!contains(this.safe, spot)) + (this.listed.get(spot) ?? 0);
  }

  within(safe: Area): Hazards {
    return new Hazards(this.whole, safe, this.listed);
  }
}
