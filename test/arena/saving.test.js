import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, scratchFolder, snakeline } from "../support/cli.js";

test("bots with alike names each keep their lost game, which replay then verifies", () => {
  const cwd = scratchFolder();
  const bots = ["v1/bot.mjs", "v1-bot.mjs"];
  mkdirSync(join(cwd, "v1"));
  for (const bot of bots) writeFileSync(join(cwd, bot), 'export default () => () => "U";');
  snakeline(["arena", ...bots, "--games", "1", "--save", "lost"], { cwd });
  const files = readdirSync(join(cwd, "lost"));
  expect(files).toHaveLength(2);
  expect(snakeline(["replay", `lost/${files[0]}`, "--verify"], { cwd }).stdout).toContain(
    "Hit the edge",
  );
});

test("a bot that went in circles is saved with that reason, and --save-all keeps wins too", () => {
  const cwd = folderWith({ "round.mjs": 'export default (g) => () => "RDLU"[g.moves % 4];' });
  const line = "arena round.mjs cycle --size 6x6 --games 1 --save all --save-all";
  snakeline(line.split(" "), { cwd });
  const verify = (file) => snakeline(["replay", `all/${file}`, "--verify"], { cwd }).stdout;
  expect(verify("round-mjs-1.txt")).toMatch(/Ending: +Went in circles/);
  expect(verify("cycle-1.txt")).toMatch(/Ending: +Filled the board/);
});
