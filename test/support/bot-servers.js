import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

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

/**
 * A Battlesnake server for the present test. What `onMove(request, response)` gives is sent as
 * JSON. If that is nothing, the response is left to it. `heard` lists all that the server is sent.
 */
export async function botServer(onMove = (request) => ({ move: hungryMove(request) })) {
  const heard = [];
  const server = createServer(async (message, response) => {
    const { method, url, headers } = message;
    const request = method === "POST" ? await json(message) : undefined;
    heard.push({ method, url, headers, request });
    const answer = /\/move\b/.test(url) ? await onMove(request, response) : { apiversion: "1" };
    if (answer) response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const sentTo = (path) => heard.filter(({ url }) => url === path).map(({ request }) => request);
  return { url: `http://127.0.0.1:${server.address().port}`, heard, sentTo, stop };
}
