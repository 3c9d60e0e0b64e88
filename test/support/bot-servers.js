import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { hungryMove } from "./hungry-move.js";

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
