const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
/** One turn in this many comes a move too late. */
const SLIPS_EVERY = 20;

/**
 * A person who is new to the game, at 8 moves a second on a walled board. They know where their own
 * snake is, but see food and opponents as they were 250 or 375 ms ago, and suppose that those have
 * kept straight on. They make for the nearest food, keep out of the ring, and look two cells ahead.
 */
export const beginner = (match, seat) => {
  const me = match.snakes[seat];
  const keyOf = ({ x, y }) => `${x},${y}`;
  const beside = ({ x, y }, [dx, dy], far = 1) => ({ x: x + far * dx, y: y + far * dy });
  const sights = [];
  let state = seat + 1;

  return () => {
    if (me.status !== "playing") return "U";
    const others = match.snakes.filter((snake) => snake !== me && snake.status === "playing");
    const ahead = ({ head, direction }) =>
      [1, 2, 3, 4].map((far) => beside(head, STEPS[direction], far));
    const expected = others.flatMap((snake) => [...snake.cells(), ...ahead(snake)]);
    sights.unshift({ foods: match.foods, bodies: expected });
    sights.length = Math.min(sights.length, 4);
    state = Math.imul(state + me.head.x + 64 * others[0].head.y, 1664525) + 1013904223;
    const { foods, bodies } = sights[2 + ((state >>> 30) & 1)] ?? sights.at(-1);
    const taken = new Set([...me.cells(), ...match.walls].map(keyOf));
    const feared = new Set(bodies.map(keyOf));
    const hazards = new Set(match.hazards.map(keyOf));
    const isClear = ({ x, y }) =>
      x >= 0 && y >= 0 && x < match.width && y < match.height && !taken.has(keyOf({ x, y }));
    const middle = [{ x: match.width >> 1, y: match.height >> 1 }];

    function costOf(direction) {
      const cell = beside(me.head, STEPS[direction]);
      if (!isClear(cell)) return 10_000;
      if (feared.has(keyOf(cell))) return 5000;
      const isDeadEnd = !Object.values(STEPS)
        .map((step) => beside(cell, step))
        .some((next) => isClear(next) && !feared.has(keyOf(next)));
      const isHazard = hazards.has(keyOf(cell));
      const goals = isHazard ? middle : foods;
      const steps = goals.map(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y));
      const isTurn = direction !== me.direction;
      return 1000 * isDeadEnd + 200 * isHazard + Math.min(100, ...steps) + isTurn / 2;
    }

    if ((state >>> 8) % SLIPS_EVERY === 0 && match.turn > 0) return me.direction;
    return Object.keys(STEPS).reduce((best, each) => (costOf(each) < costOf(best) ? each : best));
  };
};
