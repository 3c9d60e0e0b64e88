import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const icon = (size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" });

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
  },
  plugins: [
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg}"],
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
