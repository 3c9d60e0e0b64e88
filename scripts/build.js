// Builds dist/. Name parts to rebuild only those: node scripts/build.js library
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "vite";

const bundle = (name) => () => build({ configFile: `config/vite.${name}.js`, logLevel: "warn" });

const parts = {
  types: () => execSync("npx tsc -p config/tsconfig.types.json", { stdio: "inherit" }),
  library: bundle("library"),
  command: bundle("command"),
  element: bundle("element"),
  site: bundle("site"),
};

const asked = process.argv.slice(2);
if (asked.length === 0) rmSync("dist", { recursive: true, force: true });
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
