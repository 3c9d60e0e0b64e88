import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { snakeline } from "./cli.js";

/** Plays matches in the arena. Each comes with its result, its code and its official log. */
export function loggedGames(args) {
  const cwd = mkdtempSync(join(tmpdir(), "snakeline-"));
  const flags = ["--save", ".", "--save-all", "--jsonl", "--json"];
  const { games } = JSON.parse(snakeline(["arena", ...args, ...flags], { cwd }).stdout);
  const read = (end) =>
    readFileSync(
      join(
        cwd,
        readdirSync(cwd).find((name) => name.endsWith(end)),
      ),
      "utf8",
    );
  const logged = games.map((game) => ({
    ...game,
    code: read(`-${game.seed}.txt`),
    log: read(`-${game.seed}.jsonl`),
  }));
  rmSync(cwd, { recursive: true });
  return logged;
}
