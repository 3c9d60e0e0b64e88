// Makes sure that the tests have a browser and a terminal to drive, and languages to judge.
import { execSync, spawnSync } from "node:child_process";
import { findChromium } from "./chromium.js";

const run = (command) => execSync(command, { stdio: "inherit" });
const has = (program, flag) => spawnSync(program, [flag]).status === 0;
const canUseApt = process.getuid?.() === 0 && has("apt-get", "--version");
const aptInstall = (name) =>
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);

if (!findChromium()) {
  if (canUseApt) aptInstall("chromium");
  else run("npx playwright-core install chromium --no-shell");
}

const TOOLS = [
  ["tmux", "-V", "tmux"],
  ["python3", "--version", "python3"],
  ["javac", "-version", "default-jdk-headless"],
  ["c++", "--version", "g++"],
];

for (const [program, flag, debianName] of TOOLS) {
  if (has(program, flag)) continue;
  if (!canUseApt) throw new Error(`The tests need ${program}: install it and run them again`);
  aptInstall(debianName);
}
