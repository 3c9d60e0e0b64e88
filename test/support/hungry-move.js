const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

/** The move nearest to food that hits nothing, from a request alone. */
export function hungryMove({ board, you }) {
  const taken = board.snakes.flatMap(({ body }) => body);
  const cost = (move) => {
    const [x, y] = [you.head.x + STEPS[move][0], you.head.y + STEPS[move][1]];
    const isOn = x >= 0 && x < board.width && y >= 0 && y < board.height;
    if (!isOn || taken.some((cell) => cell.x === x && cell.y === y)) return 1000;
    return Math.min(999, ...board.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  };
  return Object.keys(STEPS).sort((one, other) => cost(one) - cost(other))[0];
}
