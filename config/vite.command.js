import { nodeBundle } from "./node-bundle.js";

/** CommonJS, because Node's ES module loader adds a third to the wait for the terminal's first frame. */
export default nodeBundle({
  name: "command",
  input: { cli: "src/cli/main.ts" },
  output: {
    format: "cjs",
    minify: true,
    // Each file costs start-up time, and nearly every command needs these rooms.
    codeSplitting: { groups: [{ name: "game", test: /src[\\/](engine|formats|play)[\\/]/ }] },
    banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-chunk.cjs",
  },
});
