import { defineConfig } from "vite";

/** One module for a script tag. The autopilot and versus are apart, and fetched when asked for. */
export default defineConfig({
  publicDir: false,
  build: {
    target: "es2022",
    outDir: "dist",
    emptyOutDir: false,
    license: { fileName: "snake-game-licenses.md" },
    lib: { entry: "src/element/index.ts", formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        entryFileNames: "snake-game.js",
        chunkFileNames: "snake-game-[name].js",
        minify: true,
        // The minifier can fold a const, and not the var that Vite would make of it.
        topLevelVar: false,
        comments: false,
      },
    },
  },
});
