import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Like `Math.random`, from a seed. */
export function seeded(seed) {
  const stream = xoroshiro128plus(seed);
  stream.jump();
  return () => (stream.next() >>> 0) / 2 ** 32;
}
