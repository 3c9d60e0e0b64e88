import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { launchChromium } from "../../scripts/chromium.js";
import { fixWorld, OFFSET } from "./fixed-world.cjs";

const DIST = join(fileURLToPath(import.meta.url), "../../../dist");

/** Chromium, and a loopback server for `dist/` under /games/. `pages` adds paths: { body, headers }. */
export async function startBrowser(folder = DIST) {
  const pages = new Map();
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // A sandboxed frame has no origin, so it fetches modules as any other site would.
    response.setHeader("Access-Control-Allow-Origin", "*");
    const page = pages.get(request.url);
    if (page)
      return response
        .writeHead(200, { "Content-Type": "text/html", ...page.headers })
        .end(page.body);
    request.url = request.url.replace(/^\/games/, "");
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await launchChromium();

  /** A page in a fresh profile. */
  async function newPage({ date, ...options } = {}) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    return newTab(context, date);
  }

  return {
    origin,
    pages,
    newPage,
    site: `${origin}/games/site/`,
    /** Serves `markup` with the element's script, and returns its address. */
    embed(markup, headers = {}) {
      const path = `/games/page-${pages.size}.html`;
      const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Embed</title>`;
      const body = `<!doctype html><html lang="en">${head}<script type="module" src="snake-game.js"></script><main>${markup}</main>`;
      pages.set(path, { body, headers });
      return origin + path;
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async stop() {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A page whose date runs on from `date`, with seeded chance. Errors gather in `page.errors`. */
export async function newTab(context, date) {
  const page = await context.newPage();
  const offset = date ? Date.parse(date) - Date.now() : OFFSET;
  await page.addInitScript(fixWorld, { offset, seed: context.pages().length });
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  return page;
}

/** Stops a page's clock, from before it loads. `advance(ms, hz)` in the page then runs its frames. */
export function holdClock(page) {
  return page.addInitScript(() => {
    let [now, nextId] = [1000, 1];
    const waiting = new Map();
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.framesWaiting = () => waiting.size;
    window.advance = (ms, hz = 200) => {
      for (const end = now + ms; now < end; ) {
        now = Math.min(end, now + 1000 / hz);
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
      }
    };
  });
}

export const advance = (page, ms, hz) =>
  page.evaluate(([ms, hz]) => window.advance(ms, hz), [ms, hz]);

/** The state of the page's first game, or of the one at `index`. */
export function look(page, index = 0) {
  return page.evaluate((index) => {
    const { game, state } = document.querySelectorAll("snake-game")[index];
    const { head, score, moves, direction, foods, loss, status, width, height, edges, twists } =
      game;
    return {
      state,
      head,
      score,
      moves,
      direction,
      foods,
      loss,
      status,
      width,
      height,
      edges,
      twists,
    };
  }, index);
}

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** With the clock held: runs frames until the game has made `count` more moves, or has stopped. */
export function runMoves(page, count) {
  return page.evaluate((count) => {
    const element = document.querySelector("snake-game");
    const target = element.game.moves + count;
    while (element.state === "playing" && element.game.moves < target) window.advance(5);
  }, count);
}

/** With the clock held: plays each move by pressing its arrow key. */
export async function steer(page, moves) {
  for (const move of moves) {
    await page.keyboard.press(ARROWS[move]);
    await runMoves(page, 1);
  }
}

/** Steers a new snake to its first food. */
export async function eat(page) {
  const { head, foods } = await look(page);
  const [across, down] = [foods[0].x - head.x, foods[0].y - head.y];
  await steer(
    page,
    (across > 0 ? "R" : "L").repeat(Math.abs(across)) +
      (down > 0 ? "D" : "U").repeat(Math.abs(down)),
  );
}
