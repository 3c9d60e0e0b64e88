import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { botServer } from "../support/bot-servers.js";
import { folderWith, ROOT, scratchFolder, snakelineLater } from "../support/cli.js";
import { snippets } from "../support/docs.js";
import { hungryMove } from "../support/hungry-move.js";

/** Long enough that a busy machine makes nobody late. */
const PATIENT = "--timeout 20";
const run = (line, cwd) => snakelineLater(line.split(" "), { cwd });
const results = async (line, cwd) => JSON.parse((await run(`arena ${line} --json`, cwd)).stdout);
const duel = (url, flags = PATIENT) => results(`--rules standard ${url} normal --games 1 ${flags}`);

test("a server is greeted, and then sent a start, each turn and an end, dead or alive", async () => {
  const { url, heard } = await botServer();
  const { games } = await duel(`${url}/my/snake/?key=1`);
  const [{ turns, winner }] = games;
  expect(winner).toBe("normal");
  expect(heard.map(({ method, url, request }) => [method, url, request?.turn])).toEqual([
    ["GET", "/my/snake/?key=1", undefined],
    ["POST", "/my/snake/start?key=1", 0],
    ...Array.from({ length: turns }, (_, turn) => ["POST", "/my/snake/move?key=1", turn]),
    ["POST", "/my/snake/end?key=1", turns],
  ]);
  const { board, you } = heard.at(-1).request;
  expect(board.snakes.map(({ id }) => id)).not.toContain(you.id);
});

test("a request has every field of the protocol, with the settings of the flags", async () => {
  const { url, sentTo } = await botServer((request) => ({
    move: hungryMove(request),
    shout: "hi",
  }));
  const flags = "--food-chance 3 --minimum-food 4 --hazard-damage 5 --shrink-every 2 --timeout 20";
  await results(`--rules royale me=${url} normal --games 1 --size 13x9 ${flags}`);
  const { game, turn, board, you } = sentTo("/move")[2];
  const [text, number] = [expect.any(String), expect.any(Number)];
  expect(game).toEqual({
    id: text,
    ruleset: {
      name: "royale",
      version: text,
      settings: {
        foodSpawnChance: 3,
        minimumFood: 4,
        hazardDamagePerTurn: 5,
        hazardMap: "",
        hazardMapAuthor: "",
        royale: { shrinkEveryNTurns: 2 },
        squad: {
          allowBodyCollisions: false,
          sharedElimination: false,
          sharedHealth: false,
          sharedLength: false,
        },
      },
    },
    map: "royale",
    timeout: 20_000,
    source: text,
  });
  expect(you).toEqual({
    id: text,
    name: "me",
    latency: expect.stringMatching(/^\d+$/),
    health: number,
    body: Array(you.length).fill({ x: number, y: number }),
    head: you.body[0],
    length: number,
    shout: "hi",
    squad: "",
    customizations: { color: text, head: text, tail: text },
  });
  expect([turn, board.width, board.height]).toEqual([2, 13, 9]);
  expect(board.snakes).toContainEqual(you);
  expect(board.food.length).toBeGreaterThanOrEqual(4);
  expect([9, 13]).toContain(board.hazards.length);
});

test("y points up, and a URL's time-out is 500 ms", async () => {
  const { url, sentTo } = await botServer(() => ({ move: "up" }));
  await duel(url, "--seed 1");
  const [first, second] = sentTo("/move");
  expect(second.you.head).toEqual({ x: first.you.head.x, y: first.you.head.y + 1 });
  expect(first.game.timeout).toBe(500);
});

test("a server in two seats has one request at a time, and more workers give the same games", async () => {
  let [open, most] = [0, 0];
  const { url, sentTo } = await botServer(async (request) => {
    most = Math.max(most, ++open);
    await wait(1);
    open--;
    return { move: hungryMove(request) };
  });
  const outcomes = async (flags) => {
    const { games } = await results(`--rules standard ${url} ${url} --games 4 ${flags}`);
    return games.map(({ turns, winner }) => [turns, winner]);
  };
  const inTurn = await outcomes(PATIENT);
  expect(most).toBe(1);
  expect(new Set(sentTo("/start").map(({ game, you }) => game.id + you.id)).size).toBe(8);
  expect(await outcomes(`${PATIENT} --workers 3`)).toEqual(inTurn);
});

test("a server that is not there is named before any game, without its password", async () => {
  const [there, gone] = [await botServer(), await botServer()];
  gone.stop();
  const withPassword = gone.url.replace("//", "//me:secret@");
  const { status, stdout, stderr } = await run(
    `arena --rules standard ${there.url} ${withPassword}`,
  );
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`cannot reach the bot ${gone.url}: `);
  expect(stderr).not.toContain("secret");
  expect(there.sentTo("/start")).toEqual([]);
});

function babble(response) {
  const more = () => response.write("x".repeat(65_536), (error) => error || more());
  more();
}

test.each([
  ["is silent", () => {}, "gave no answer in 1000 ms"],
  ["never finishes", (response) => void response.write('{"move":'), "gave no answer in 1000 ms"],
  ["answers without end", babble, "answered with over 1 MB"],
  ["fails", (response) => void response.writeHead(500).end('{"move":"up"}'), "answered status 500"],
  ["sends no JSON", (response) => void response.end("\x1b[2Jup"), "\ufffd[2Jup, not a JSON object"],
  ["sends no move", () => ({ move: "north" }), "with no move of up, down, left or right"],
  ["hangs up", (response) => void response.destroy(), "failed to answer"],
  ["speaks no HTTP", (response) => void response.socket.write("up\r\n\r\n"), "other than HTTP"],
])("a server that %s repeats its last move, which is counted", async (_, fail, reason) => {
  const { url, sentTo } = await botServer((request, response) =>
    request.turn === 1 ? fail(response) : { move: request.turn === 0 ? "right" : "up" },
  );
  const { bots, games } = await results(`--rules wrapped ${url} --games 1 --timeout 1 --size 7x7`);
  const heads = [0, 2].map((at) => sentTo("/move").find(({ turn }) => turn === at).you.head);
  expect(heads[1]).toEqual({ x: (heads[0].x + 2) % 7, y: heads[0].y });
  const isTimeout = reason.startsWith("gave no");
  expect(bots[0]).toMatchObject({ timeouts: Number(isTimeout), badAnswers: Number(!isTimeout) });
  expect(games[0].seats[0].faults).toEqual([
    { reason: expect.stringContaining(reason), isTimeout, firstTurn: 1, count: 1 },
  ]);
});

test("a redirect is not followed", async () => {
  const elsewhere = await botServer();
  const { url } = await botServer((_, response) => {
    response.writeHead(307, { location: `${elsewhere.url}/move` }).end();
  });
  const { games } = await duel(url);
  expect(games[0].seats[0].fault).toMatch(/^answered status 307, a redirect to .* not followed$/);
  expect(elsewhere.heard).toEqual([]);
});

test("a server that dies in mid-run is reported at once, and the run goes on", async () => {
  const server = await botServer((request) =>
    server.sentTo("/start").length < 2 ? { move: hungryMove(request) } : void server.stop(),
  );
  const line = `arena --rules standard mine=${server.url} normal --games 4 ${PATIENT}`;
  const { status, stdout, stderr } = await run(line);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^mine failed to answer: .* The run goes on\.\n$/);
  expect(stdout).toMatch(/^mine missed \d+ moves \(first on seed 2, .*connection refused$/m);
});

test("a server plays alone too, and is told of walls as hazards", async () => {
  const { url, sentTo } = await botServer();
  const { games } = await results(`${url} --games 2 ${PATIENT}`);
  for (const game of games) expect(game).toMatchObject({ badAnswers: 0, timeouts: 0, won: false });
  expect(games[0].score).toBeGreaterThan(5);
  expect(sentTo("/start")[0].game.ruleset.name).toBe("solo");

  await results(`${url} --games 1 --maze cross ${PATIENT}`);
  const { game, board } = sentTo("/start")[2];
  expect(game.ruleset.settings.hazardDamagePerTurn).toBe(100);
  expect(board.hazards.length).toBeGreaterThan(0);
  expect((await run(`arena ${url} --twists portal`)).status).toBe(2);
});

test("a saved game gives back each request as it was sent, and asks a bot again", async () => {
  const cwd = scratchFolder();
  const { url, sentTo } = await botServer();
  await run(
    `arena --rules royale easy mine=${url} --games 1 --save . --save-all --jsonl ${PATIENT}`,
    cwd,
  );
  const sent = sentTo("/move");
  const requestIn = async (line) => JSON.parse((await run(`replay ${line} --request`, cwd)).stdout);
  const untimed = (request) => JSON.stringify(request).replace(/"latency":"\d+"/g, "");
  expect(await requestIn("mine-1.jsonl --seat mine --turn 3")).toEqual(sent[3]);
  expect(untimed(await requestIn("mine-1.txt --turn 3"))).toBe(untimed(sent[3]));
  expect(untimed(await requestIn("mine-1.txt"))).toBe(untimed(sent.at(-1)));

  const again = await run(`replay mine-1.txt --turn 3 --ask ${url} --json`, cwd);
  const move = hungryMove(sent[3]);
  expect(JSON.parse(again.stdout)).toMatchObject({ turn: 3, seat: 1, move, played: move });

  const rude = await botServer(() => ({ move: "left", shout: "\x1b[2Jboo" }));
  const { stdout } = await run(`replay mine-1.txt --turn 0 --ask ${rude.url}`, cwd);
  expect(stdout).toMatch(/Answer: +left, .*\nShout: +\ufffd\[2Jboo\n/);
  const mute = await botServer(() => ({}));
  expect((await run(`replay mine-1.txt --ask ${mute.url}`, cwd)).status).toBe(1);
});

test("the Python bot in docs/bots.md beats easy", async () => {
  const [example] = snippets(join(ROOT, "docs/bots.md"), "python");
  const python = spawn("python3", ["bot.py", "0"], { cwd: folderWith({ "bot.py": example }) });
  onTestFinished(() => void python.kill());
  const url = `${await once(python.stdout, "data")}`.trim();
  const { bots } = await results(`--rules standard ${url} easy --games 20 ${PATIENT}`);
  expect(bots[0]).toMatchObject({ timeouts: 0, badAnswers: 0 });
  expect(bots[0].wins).toBeGreaterThan(bots[1].wins);
});
