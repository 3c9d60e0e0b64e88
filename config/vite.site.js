import license from "rollup-plugin-license";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { pythonRuntime } from "./python-runtime.js";

const icon = (size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" });

/** Vite's own list leaves out what only a worker uses. */
const licences = new Map();
const keepLicences = (libraries) => {
  for (const library of libraries) licences.set(library.name, library.text());
};
const workerLicences = {
  name: "worker-licences",
  generateBundle() {
    const source = [...licences.values()].join("\n\n");
    this.emitFile({ type: "asset", fileName: "worker-licenses.txt", source });
  },
};

/** Static files with relative addresses, which work from any path of any host. */
export default defineConfig({
  root: "src/page",
  base: "./",
  envPrefix: "SNAKELINE_SITE",
  build: {
    target: "es2022",
    outDir: "../../dist/site",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        chunkFileNames: ({ name }) =>
          `${name === "editor" ? "practice" : "assets"}/[name]-[hash].js`,
      },
    },
  },
  worker: {
    format: "es",
    plugins: () => [license({ thirdParty: { output: keepLicences } })],
    rolldownOptions: {
      output: {
        entryFileNames: ({ name }) =>
          `${name.startsWith("reader") ? "assets" : "practice"}/[name]-[hash].js`,
        // WebKit runs a worker's entry a second time if a chunk imports from it.
        codeSplitting: false,
      },
    },
  },
  plugins: [
    pythonRuntime(),
    workerLicences,
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg}"],
        // What only practising needs is fetched when first used, and kept from then on.
        globIgnores: ["practice/**", "python/**"],
        runtimeCaching: [
          {
            urlPattern: ({ url }) =>
              ["practice/", "python/"].some((folder) =>
                url.href.startsWith(self.registration.scope + folder),
              ),
            handler: "CacheFirst",
            options: { cacheName: "snakeline-practice", expiration: { maxEntries: 20 } },
          },
        ],
        // It answers for the site's own files alone, since other pages may share the folder.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
      manifest: {
        name: "Snakeline",
        short_name: "Snakeline",
        description: "Snake with replays, mazes, twists and a daily challenge",
        theme_color: "#12856a",
        background_color: "#fffdf6",
        icons: [icon(192), icon(512), { ...icon(512), purpose: "maskable" }],
      },
    }),
  ],
});
