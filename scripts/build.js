// Builds dist/. Name parts to build only those: node scripts/build.js library
import { execSync } from "node:child_process";
import { build } from "vite";

const bundle = (name) => () => build({ configFile: `config/vite.${name}.js`, logLevel: "warn" });

const parts = {
  types: () => execSync("npx tsc -p config/tsconfig.types.json", { stdio: "inherit" }),
  library: bundle("library"),
  element: bundle("element"),
  site: bundle("site"),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
