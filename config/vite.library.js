import { existsSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";

const SUFFIX = ".entry.ts";

/** Workers and child processes start from a file: `x.entry.ts` becomes `dist/lib/x.js`. */
const programs = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => [basename(file, SUFFIX), `src/${file}`]);

const modules = Object.entries({
  index: "src/index.ts",
  autopilot: "src/autopilot/index.ts",
  element: "src/element/index.ts",
  cli: "src/cli/main.ts",
}).filter(([, file]) => existsSync(file));

/** Loaded from node_modules, a file at a time, these would delay the terminal game's first frame. */
const BUNDLED = ["commander", "ansi-escapes", "atomically", "env-paths", "valibot"];

/** The package's modules and its command line. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: BUNDLED },
  build: {
    ssr: true,
    license: { fileName: "bundled-licenses.md" },
    target: "es2022",
    outDir: "dist/lib",
    rolldownOptions: {
      input: Object.fromEntries([...modules, ...programs]),
      output: {
        banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
        chunkFileNames: "[name]-[hash].js",
        // In one module, and declared `const`, the engine's helpers and tables are constants to V8.
        topLevelVar: false,
        codeSplitting: { groups: [{ name: "engine", test: /src[\\/]engine[\\/]/ }] },
      },
    },
  },
});
