import { expect, test } from "vitest";
import { folderWith, snakeline, snakelineLater } from "../support/cli.js";
import { serveBot } from "../support/serve.js";

const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
/** In the top left corner, where only "down" is safe. */
const you = { id: "me", health: 90, body: cells([0, 6], [1, 6], [2, 6]) };
const other = { id: "it", health: 90, body: cells([5, 1], [5, 2], [5, 3]) };
const cornered = (timeout = 20_000) => ({
  game: { id: "one", timeout },
  turn: 4,
  board: { width: 7, height: 7, snakes: [other, you], food: [], hazards: [] },
  you,
});

async function post(url, body) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(url, { method: "POST", body: text });
  return [response.status, await response.json()];
}

test("hard is offered on loopback, and a bad request gets a 4xx with its cause", async () => {
  const { address } = await serveBot(["hard", "--effort", "1"]);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(address)).json()).toMatchObject({ apiversion: "1" });
  const good = cornered();
  const withBoard = (change) => ({ ...good, board: { ...good.board, ...change } });
  const refusals = [
    ["{", 400, "not a JSON object"],
    [{ ...good, board: undefined }, 400, "board is missing"],
    [withBoard({ width: 1e6 }), 400, "board.width"],
    [withBoard({ snakes: [other] }), 400, "you.id"],
    [withBoard({ snakes: Array(9).fill(you) }), 400, "snakes"],
    [withBoard({ snakes: [{ ...you, body: cells([0, 0], [3, 3]) }] }), 400, "cell"],
    [withBoard({ food: cells([9, 9]) }), 400, "food"],
    [" ".repeat(4_000_001), 413, "at most 4 MB"],
  ];
  for (const [body, status, cause] of refusals)
    expect(await post(`${address}move`, body)).toEqual([
      status,
      { error: expect.stringContaining(cause) },
    ]);
  expect((await fetch(`${address}move`)).status).toBe(405);
  expect((await fetch(`${address}elsewhere`)).status).toBe(404);
  expect(await post(`${address}move`, good)).toEqual([200, { move: "down" }]);
});

test.each(["standard", "wrapped", "royale", "constrictor", "party"])(
  "under %s, a module plays the same games served as loaded, and is set up once for each",
  async (rules) => {
    const cwd = folderWith({
      "counts.mjs": `export default (match, seat) => {
        let asked = 0;
        return () => {
          const safe = [..."URDL"].filter((move) => match.canMove(seat, move));
          const { health, length } = match.snakes[seat];
          return safe[(asked++ + health + length + match.foods.length) % safe.length] ?? "U";
        };
      };`,
    });
    const served = await serveBot(["counts.mjs"], cwd);
    const gamesOf = async (bot) => {
      const line = `arena --rules ${rules} it=${bot} normal --games 4 --timeout 20 --json`;
      const { games } = JSON.parse((await snakelineLater(line.split(" "), { cwd })).stdout);
      return games.map(({ seats }) =>
        seats.map(({ turns, length, cause }) => [turns, length, cause]),
      );
    };
    expect(await gamesOf(served.address)).toEqual(await gamesOf("counts.mjs"));
  },
);

test.each([
  ["throws", "null.x;", "threw TypeError"],
  ["hangs", "for (;;);", "was too late on turn 4"],
])("a module that %s is answered for with a safe move", async (_, body, reason) => {
  const cwd = folderWith({ "bad.mjs": `export default (match, seat) => () => { ${body} };` });
  const served = await serveBot(["bad.mjs"], cwd);
  expect(await post(`${served.address}move`, cornered(2_000))).toEqual([200, { move: "down" }]);
  await expect.poll(() => served.notes).toContain(reason);
});

test.each(["missing.mjs", "greedy", "localhost:1"])("serve %s is refused", (bot) => {
  const { status, stdout, stderr } = snakeline(["serve", bot]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(bot);
});
