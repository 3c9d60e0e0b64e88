import manifest from "../package.json" with { type: "json" };

/** What the library's build and the command line's share. Only `dependencies` stay outside. */
export function nodeBundle({ name, input, output }) {
  return {
    publicDir: false,
    ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      ssr: true,
      license: { fileName: `${name}-licenses.md` },
      target: "es2022",
      outDir: "dist/lib",
      emptyOutDir: false,
      rolldownOptions: {
        input,
        output: {
          comments: false,
          // In one module, and declared `const`, the engine's tables are constants to V8.
          topLevelVar: false,
          codeSplitting: { groups: [{ name: "engine", test: /src[\\/]engine[\\/]/ }] },
          ...output,
        },
      },
    },
  };
}
