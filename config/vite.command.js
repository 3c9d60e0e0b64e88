import { nodeBundle } from "./node-bundle.js";

/** CommonJS, because Node's ES module loader adds a third to the wait for the terminal's first frame. */
export default nodeBundle({
  name: "command",
  input: { cli: "src/cli/main.ts" },
  output: {
    format: "cjs",
    minify: true,
    banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-chunk.cjs",
  },
});
