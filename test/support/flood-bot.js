const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

/** A common first bot for matches: it keeps room, avoids head-ons that it would not win, and eats. */
export const floodBot = (match, seat) => () => {
  const { width, height, snakes } = match;
  const me = snakes[seat];
  if (me.status !== "playing") return "U";
  const wrap = (value, size) => (match.edges === "wrap" ? (value + size) % size : value);
  const beside = ({ x, y }, [dx, dy]) => ({ x: wrap(x + dx, width), y: wrap(y + dy, height) });
  const around = (cell) => Object.values(STEPS).map((step) => beside(cell, step));
  const keyOf = ({ x, y }) => y * (width + 2) + x;
  const foods = new Set(match.foods.map(keyOf));
  const threats = snakes
    .filter((other) => other !== me && other.status === "playing" && other.length >= me.length)
    .flatMap((other) => around(other.head).map(keyOf));

  function appeal(direction) {
    const start = beside(me.head, STEPS[direction]);
    const seen = new Set([keyOf(start)]);
    const queue = [[start, 0]];
    let toFood;
    for (const [cell, steps] of queue) {
      if (foods.has(keyOf(cell))) toFood ??= steps;
      for (const next of around(cell)) {
        if (seen.has(keyOf(next)) || !match.isFree(next.x, next.y)) continue;
        seen.add(keyOf(next));
        queue.push([next, steps + 1]);
      }
    }
    // In order of importance.
    const fits = Number(seen.size >= me.length);
    const isCalm = Number(!threats.includes(keyOf(start)));
    return [fits, isCalm, fits * -(toFood ?? width * height), seen.size];
  }

  const [best] = Object.keys(STEPS)
    .filter((direction) => match.canMove(seat, direction))
    .map((direction) => ({ direction, marks: appeal(direction) }))
    .sort((a, b) => b.marks.map((mark, index) => mark - a.marks[index]).find(Boolean) ?? 0);
  return best?.direction ?? "U";
};
