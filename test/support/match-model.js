import { DIRECTIONS, same } from "./model.js";

const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** A snake's segments from head to tail, stacked ones included. */
export function segmentsOf(snake) {
  const cells = snake.cells().reverse();
  return [...cells, ...Array(snake.length - cells.length).fill(cells.at(-1))];
}

/** One turn of a match, as naively as it can be written. It adds no food, and shrinks nothing. */
export function modelTurn(match, moves) {
  const { width, height, edges, walls, hazards, foods, rules, settings } = match;
  const snakes = match.snakes.flatMap((snake, seat) =>
    snake.status === "lost" ? [] : { seat, body: segmentsOf(snake), health: snake.health },
  );
  for (const snake of snakes) {
    const [dx, dy] = OFFSETS[moves[snake.seat]];
    const next = { x: snake.body[0].x + dx, y: snake.body[0].y + dy };
    const wrapped = { x: (next.x + width) % width, y: (next.y + height) % height };
    const head = edges === "wrap" ? wrapped : next;
    snake.body = [head, ...snake.body.slice(0, -1)];
    if (rules !== "party") snake.health--;
    const isStarved = snake.health <= 0;
    snake.health -=
      hazards.filter((cell) => same(cell, head)).length * settings.hazardDamagePerTurn;
    if (foods.some((food) => same(food, head))) {
      snake.health = 100;
      snake.body.push(snake.body.at(-1));
    }
    if (snake.health <= 0) snake.cause = isStarved ? "hunger" : "hazard";
    else if (!same(head, wrapped)) snake.cause = "edge";
    else if (walls.some((wall) => same(wall, head))) snake.cause = "wall";
  }
  const onBoard = snakes.filter(({ cause }) => !cause);
  for (const snake of onBoard) {
    const [head] = snake.body;
    const hit = onBoard.find(({ body }) => body.slice(1).some((cell) => same(cell, head)));
    const [met] = onBoard
      .filter((other) => other !== snake && same(other.body[0], head))
      .filter((other) => other.body.length >= snake.body.length)
      .sort((a, b) => b.body.length - a.body.length);
    if (hit || met) Object.assign(snake, { cause: hit ? "body" : "head", by: (hit ?? met).seat });
  }
  for (const snake of rules === "constrictor" ? snakes : []) {
    snake.health = 100;
    if (!same(snake.body.at(-1), snake.body.at(-2))) snake.body.push(snake.body.at(-1));
  }
  return { snakes, foods: foods.filter((food) => !snakes.some(({ body }) => same(body[0], food))) };
}

/** A move for each seat that is safe if one is, but for one `slip` in so many. */
export const safeMoves = (match, random, slip = Number.POSITIVE_INFINITY) =>
  match.snakes.map((_, seat) => {
    const safe = DIRECTIONS.filter((way) => match.canMove(seat, way));
    const ways = safe.length > 0 && random() * slip >= 1 ? safe : DIRECTIONS;
    return ways[Math.floor(random() * ways.length)];
  });
