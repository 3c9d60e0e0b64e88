import { join } from "node:path";
import { expect, test } from "vitest";
import { botServer } from "../support/bot-servers.js";
import { folderWith } from "../support/cli.js";
import { loggedGames } from "../support/logs.js";
import { Pane } from "./pane.js";

test("a module is watched with its route, and a fault pauses the game until it is asked again", async () => {
  const folder = folderWith({
    "mine.mjs": `let hasFailed = false;
      export default async (game) => Object.assign(
        async () => {
          if (game.moves === 3 && !hasFailed) {
            hasFailed = true;
            console.log("a clue");
            throw new Error("lost my way");
          }
          return "U";
        },
        { route: () => [0, 1, 2, 3].map((x) => ({ x, y: 14 })) },
      );`,
  });
  const pane = await new Pane().start(`--bot ${join(folder, "mine.mjs")}`, /Paused.*lost my way/s);
  expect(pane.screen()).toMatch(/mine\.mjs x1.*█:{8} ·/s);
  expect(pane.screen()).not.toContain("a clue");
  pane.press("Space");
  await pane.sees("Hit the edge");
  expect(await pane.quit()).toContain("a clue");
});

test("a person plays a server, and only the same command resumes that match", async () => {
  const { url, sentTo } = await botServer();
  const flags = `--versus you,mine=${url} --rules standard --speed 30 --timeout 20`;
  const pane = await new Pane().start(flags, /You .* mine /);
  pane.press("Up");
  await pane.sees("mine wins round 1");
  await expect.poll(() => sentTo("/end").length).toBe(1);
  expect(sentTo("/move")[0].you.name).toBe("mine");
  expect(await pane.quit()).toContain("Run the same command to resume it");
  await pane.start("", /Classic 17x15.*Arrows\/WASD start/s);
  await pane.quit();
  await pane.start(flags, /mine .*●○○.*Saved game/s);
});

test("a server that is not there is named, and no game opens", async () => {
  const { url, stop } = await botServer();
  stop();
  const pane = await new Pane().start(`--versus you,${url}`, `cannot reach the bot ${url}`);
  expect(await pane.expectRestored()).toBe(2);
});

test("a log of eight snakes shows each one's name and health in 80 columns", async () => {
  const names = ["ann", "bob", "cy", "di", "ed", "flo", "gus", "hal"];
  const seats = names.map((name) => `${name}=normal`);
  const [{ log }] = loggedGames(["--rules", "royale", "--size", "19x19", "--games", "1", ...seats]);
  const file = join(folderWith({ "game.jsonl": log }), "game.jsonl");
  const pane = await new Pane().start(`replay ${file} --turn 1`, / 1\/\d+/);
  for (const name of names) expect(pane.screen()).toMatch(new RegExp(`3 +99% +${name} `));
  pane.press("End");
  await pane.sees(/~~.* wins/s);
});
