// Runs every suite, each in a process of its own. Name some to run only those:
// npm run bench -- moves
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";

const all = readdirSync("bench/suites").map((file) => basename(file, ".js"));
const asked = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of asked.length > 0 ? asked : all) {
  console.log(`\n${suite}`);
  const args = ["--expose-gc", `bench/suites/${suite}.js`];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
