export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds for one call. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median milliseconds of each contender, taking turns so that all meet the same noise. */
export function race(contenders, rounds = 15) {
  const times = contenders.map(() => []);
  for (let round = -3; round < rounds; round++) {
    contenders.forEach((work, index) => {
      const taken = time(work);
      if (round >= 0) times[index].push(taken);
    });
  }
  return times.map(median);
}

/** Bytes that each result of `create` keeps alive, typed arrays included. Needs --expose-gc. */
export function bytesEach(create, count) {
  const used = () => {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const kept = Array.from({ length: count }, create);
  return (used() - before) / kept.length;
}

const spell = (value) => Number(value.toPrecision(3)).toLocaleString("en");

/** Prints one figure. With `atMost` or `atLeast` it is a target, and a miss fails the run. */
export function report(what, value, unit, { atMost, atLeast, note } = {}) {
  const isMet = !(value > atMost || value < atLeast);
  const bound = atMost ?? atLeast;
  const target = `${atMost === undefined ? "≥" : "≤"} ${bound} ${isMet ? "met" : "MISSED"}`;
  const columns = [what.padEnd(62), `${spell(value)} ${unit}`.padEnd(16)];
  console.log([...columns, bound === undefined ? "" : target, note ?? ""].join("  ").trimEnd());
  if (!isMet) process.exitCode = 1;
}
