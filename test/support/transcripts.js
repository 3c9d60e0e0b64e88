import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { CLI, ROOT, scratchFolder } from "./cli.js";

/** A doc's `console` blocks, each as pairs of a command and its output. */
export function transcriptsIn(doc) {
  const blocks = readFileSync(join(ROOT, doc), "utf8").matchAll(/^```console\n(.*?)^```/gms);
  return Array.from(blocks, ([, block]) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((step) => /(.*?)\n(.*)/s.exec(step).slice(1)),
  );
}

const withoutTimes = (text) => text.replace(/\d+ ms\b/g, "N ms");

/** Types a transcript into a shell. `cat FILE` makes the file that it shows. */
export function replay(steps, folder = scratchFolder()) {
  for (const [command, output] of steps) {
    if (/^cat \S+$/.test(command)) writeFileSync(join(folder, command.slice(4)), output);
    const script = `exec 2>&1; snakeline() { "${process.execPath}" "${CLI}" "$@"; }; ${command}`;
    const { stdout } = spawnSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" });
    expect(withoutTimes(stdout), command).toBe(withoutTimes(output));
  }
}
