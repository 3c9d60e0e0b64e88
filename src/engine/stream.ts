import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { checkInteger } from "./error.js";
import { type Area, type Spot, spotAt } from "./spot.js";

export type Stream = RandomGenerator;

/** Every use of chance has a stream of its own. These numbers are part of the replay format. */
const PURPOSES = {
  food: 1,
  redraw: 2,
  walls: 3,
  portal: 4,
  poison: 5,
  bonus: 6,
  daily: 7,
  match: 8,
  fork: 9,
};

/** The seed is mixed first: unmixed, neighbouring seeds would give neighbouring first draws. */
export function openStream(seed: number, purpose: keyof typeof PURPOSES): Stream {
  const high = Math.floor(seed / 2 ** 32);
  const word = (place: number): number =>
    mix(seed ^ mix(high + Math.imul(PURPOSES[purpose] * 4 + place, 0x9e3779b9)));
  return xoroshiro128plusFromState([word(0), word(1), word(2), word(3)]);
}

/** Gives a copy of a game each of its streams, in place of the original's. */
export type Chance = (original: Stream) => Stream;

export const sameChance: Chance = (original) => original.clone();

export function newChance(seed: number): Chance {
  const seeds = openStream(checkInteger("seed", seed, 0, Number.MAX_SAFE_INTEGER), "fork");
  return () => openStream(seeds.next() >>> 0, "fork");
}

/**
 * A uniform integer below `count`, which is at most 2^32. It is pure-rand's `uniformInt` without
 * the 64-bit arithmetic, for which the element's size budget has no room.
 */
export function drawBelow(stream: Stream, count: number): number {
  const limit = Math.floor(2 ** 32 / count) * count;
  let draw = limit;
  while (draw >= limit) draw = stream.next() + 2 ** 31;
  return draw % count;
}

/** The same for a count of up to 128, with no division. It is uneven by one part in 100,000. */
export const drawFew = (stream: Stream, count: number): number =>
  ((stream.next() >>> 8) * count) >>> 24;

/** The top left of a square, uniform over the places where it lies within an area. */
export function drawSpot(stream: Stream, { left, top, width, height }: Area, side = 1): Spot {
  const columns = width - side + 1;
  const place = drawBelow(stream, columns * (height - side + 1)) | 0;
  return spotAt(left + (place % columns), top + ((place / columns) | 0));
}

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
