import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, snakeline } from "../support/cli.js";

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
