import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { nodeBundle } from "./node-bundle.js";

const SUFFIX = ".entry.ts";

/** Workers and child processes start from a file: `x.entry.ts` becomes `dist/lib/x.js`. */
const programs = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => [basename(file, SUFFIX), `src/${file}`]);

export default nodeBundle({
  name: "library",
  input: {
    index: "src/index.ts",
    autopilot: "src/bots/autopilot/index.ts",
    rival: "src/bots/rival/index.ts",
    element: "src/element/index.ts",
    ...Object.fromEntries(programs),
  },
  output: { chunkFileNames: "[name]-chunk.js" },
});
