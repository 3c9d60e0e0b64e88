import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Pane } from "./pane.js";

async function playing(pane = new Pane(), nodeFlags = "") {
  await pane.start("--mode borderless", "Arrows/WASD start", nodeFlags);
  pane.press("Right");
  await pane.sees("Space pause");
  return pane;
}

test.each([
  ["Q", 0, (pane) => pane.press("Q")],
  ["Ctrl-C", 130, (pane) => pane.press("C-c")],
  ["SIGTERM", 143, (pane) => pane.signal("SIGTERM")],
  ["SIGHUP", 129, (pane) => pane.signal("SIGHUP")],
])("puts the terminal back and saves the game on %s", async (_, status, end) => {
  const pane = await playing();
  end(pane);
  expect(await pane.expectRestored()).toBe(status);
  await pane.start("", /Borderless.*Saved game/s);
});

test("puts the terminal back before an exception is printed", async () => {
  const pane = new Pane();
  const fault = join(pane.folder, "fault.cjs");
  writeFileSync(fault, 'process.on("SIGWINCH", () => { throw new Error("planted"); });');
  await playing(pane, `--require ${fault}`);
  pane.signal("SIGWINCH");
  await pane.sees("Error: planted");
  expect(await pane.expectRestored()).toBe(1);
});

test("suspends on Ctrl-Z, and comes back paused in the window as it then is", async () => {
  const pane = await playing();
  pane.press("C-z");
  await pane.sees("Stopped");
  await pane.expectRestored();
  pane.resize(120, 30);
  pane.press("fg", "Enter");
  await pane.sees(/\n {42}┌╌+┐.*Paused/s);
  pane.press("Space");
  await pane.sees("Space pause");
});
