import { once } from "node:events";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder, snakeline } from "../support/cli.js";
import { serve } from "../support/serve.js";

test("listens on loopback, and serves nothing outside the site's folder", async () => {
  const { hostname, port } = new URL((await serve(["--port", "0"])).address);
  expect(hostname).toBe("127.0.0.1");
  const statusOf = async (path) =>
    (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;
  for (const path of [
    "/../snake-game.js",
    "/%2e%2e/lib/cli.cjs",
    "/..%2f..%2fpackage.json",
    "/%",
  ]) {
    expect([400, 403, 404], path).toContain(await statusOf(path));
  }
  expect(await statusOf("/")).toBe(200);
});

test("outlives any range, and a site that is being rebuilt", async () => {
  const home = scratchFolder();
  cpSync("dist", join(home, "dist"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(home, "node_modules"));
  const { address } = await serve(["--port", "0"], join(home, "dist/lib/cli.cjs"));
  const statusOf = async (headers) => (await fetch(address, { headers })).status;
  for (const range of ["bytes=5-2", "bytes=-0", "bytes=99999999-", "bytes=x-y"]) {
    expect([200, 416], range).toContain(await statusOf({ range }));
  }
  rmSync(join(home, "dist/site"), { recursive: true });
  expect(await statusOf()).toBe(404);
  cpSync("dist/site", join(home, "dist/site"), { recursive: true });
  expect(await statusOf()).toBe(200);
});

test("says so when its port is busy, and moves to a free one", async () => {
  const first = await serve(["--port", "0"]);
  const { port } = new URL(first.address);
  const second = await serve(["--port", port]);
  expect(second.notes).toContain(
    `Port ${port} is busy, so this is port ${new URL(second.address).port}`,
  );
  expect((await fetch(second.address)).status).toBe(200);
});

test.each([
  [["--port", "http"], '--port must be an integer from 0 to 65535, not "http"'],
  [["--host", ""], '--host must be an address, not ""'],
])("%j is refused", (args, message) => {
  expect(snakeline(["web", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: `snakeline: ${message}\n`,
  });
});
