import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { publint } from "publint";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { holdClock, look, startBrowser, steer } from "../support/browser.js";
import { ROOT } from "../support/cli.js";
import { serve } from "../support/serve.js";

const INSTALL_MS = 900_000;
const scratch = mkdtempSync(join(tmpdir(), "snakeline-"));
const source = join(scratch, "source");
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
let packed;

// A copy, since packing builds anew and other tests are reading dist/.
beforeAll(() => {
  const files = run(ROOT, "git", "ls-files", "-zco", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(file)))
    cpSync(file, join(source, file));
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(
    source,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "-m",
    "Copy",
  );
  symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"));
  [packed] = JSON.parse(run(source, "npm", "pack", "--json", "--foreground-scripts=false"));
}, INSTALL_MS);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("publint is clean, and the package holds only what users need", async () => {
  const tarball = new Uint8Array(readFileSync(join(source, packed.filename))).buffer;
  expect((await publint({ pack: { tarball } })).messages).toEqual([]);
  expect(packed.size).toBeLessThan(1e6);
  const tops = new Set(packed.files.map(({ path }) => path.split("/")[0]));
  expect([...tops].sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "dist",
    "package.json",
  ]);
});

describe.each(["tarball", "git"])("installed from a %s", (kind) => {
  const home = join(scratch, kind);
  const bin = join(home, "node_modules/.bin/snakeline");
  const write = (name, text) => writeFileSync(join(home, name), text);
  const bundle = (options) =>
    build({ root: home, configFile: false, logLevel: "error", ...options });

  beforeAll(() => {
    mkdirSync(home);
    write("package.json", '{ "type": "module" }');
    const from = kind === "git" ? `git+file://${source}` : join(source, packed.filename);
    run(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", from);
  }, INSTALL_MS);

  test("run, judge and arena work", () => {
    expect(run(home, bin, "run", "--size", "2x1", "--food", "[[0,1]]", "--moves", "RR")).toBe(
      "[null,1,-1]\n",
    );
    for (const file of ["typed.ts", "editor.py", "SnakeGame.java", "snake.cpp"]) {
      expect(run(home, bin, "judge", join(ROOT, "test/fixtures/solutions", file))).toContain(
        "Accepted",
      );
    }
    expect(run(home, bin, "arena", "--size", "6x6", "--games", "4")).toMatch(/autopilot +4\/4/);
  });

  test("web serves the site", async () => {
    const { address } = await serve(["--port", "0"], bin);
    expect(await (await fetch(address)).text()).toContain("<title>Snakeline</title>");
  });

  test("the terminal game draws its board", async () => {
    const tmux = (...args) =>
      spawnSync("tmux", ["-S", join(home, "socket"), ...args], { encoding: "utf8" });
    onTestFinished(() => tmux("kill-server"));
    tmux(
      "new-session",
      "-d",
      "-x",
      "80",
      "-y",
      "24",
      `HOME=${home} XDG_DATA_HOME=${home} ${process.execPath} ${bin}`,
    );
    await expect
      .poll(() => tmux("capture-pane", "-p").stdout, { timeout: 20_000 })
      .toMatch(/score/i);
  });

  test.each([
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ])("the entry points have their types under %s, %s", (module, resolution) => {
    write(
      "use.ts",
      `import { type Bot, Game, SnakeGame } from "snakeline";
       import { autopilot } from "snakeline/autopilot";
       import { Match, type MatchBot } from "snakeline";
       import { rival } from "snakeline/rival";
       const hard: MatchBot = rival("hard");
       const match = new Match({ rules: "standard", width: 11, height: 11, snakes: 2 });
       match.step(match.snakes.map((_, seat) => hard(match.view(), seat)()));
       import "snakeline/element";
       const bot: Bot = autopilot;
       const game = new Game({ width: 4, height: 4 });
       game.move(bot(game)());
       // @ts-expect-error
       new SnakeGame(1, 1, []).move("up");
       const element = document.createElement("snake-game");
       element.speed = element.game.score;
       element.addEventListener("snake-end", (event) => event.detail.moves.toFixed());
       // @ts-expect-error
       element.game.move("U");`,
    );
    const flags = [
      "--noEmit",
      "--strict",
      "--target",
      "es2022",
      "--module",
      module,
      "--moduleResolution",
      resolution,
    ];
    const { stdout, status } = spawnSync(
      join(ROOT, "node_modules/.bin/tsc"),
      [...flags, "use.ts"],
      { cwd: home, encoding: "utf8" },
    );
    expect([stdout, status]).toEqual(["", 0]);
  });

  test("a program that imports only SnakeGame bundles to under 6 kB gzipped", async () => {
    write(
      "small.js",
      'import { SnakeGame } from "snakeline"; console.log(new SnakeGame(2, 1, []).move("R"));',
    );
    const { output } = await bundle({
      build: { write: false, rolldownOptions: { input: join(home, "small.js") } },
    });
    expect(output).toHaveLength(1);
    expect(gzipSync(output[0].code).length).toBeLessThan(6000);
  });

  test("the element works from a script tag and in a Vite app", async () => {
    write(
      "tag.html",
      '<script type="module" src="node_modules/snakeline/dist/snake-game.js"></script><snake-game></snake-game>',
    );
    write(
      "index.html",
      '<script type="module">import "snakeline/element";</script><snake-game></snake-game>',
    );
    await bundle({ base: "./" });
    const web = await startBrowser(home);
    onTestFinished(web.stop);
    for (const path of ["tag.html", "dist/index.html"]) {
      const page = await web.newPage();
      await holdClock(page);
      await page.goto(`${web.origin}/${path}`);
      await page.locator(".board").click();
      await steer(page, "UL");
      expect([(await look(page)).head, page.errors]).toEqual([{ x: 7, y: 6 }, []]);
    }
  });
});
