import { nodeBundle } from "./node-bundle.js";

const IS_GAME = /src[\\/](engine|formats|play)[\\/]/;
const IS_MATCH = /[\\/](match|versus|battlesnake)[\\/](?!vocabulary|devices|protocol)|match-setup/;

/** CommonJS, because Node's ES module loader adds a third to the wait for the terminal's first frame. */
export default nodeBundle({
  name: "command",
  input: { cli: "src/cli/main.ts" },
  output: {
    format: "cjs",
    minify: true,
    // Each file costs start-up time, and nearly every command needs these rooms, but for matches.
    codeSplitting: {
      groups: [{ name: "game", test: (id) => IS_GAME.test(id) && !IS_MATCH.test(id) }],
    },
    banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-chunk.cjs",
  },
});
