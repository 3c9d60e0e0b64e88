import { registerSW } from "virtual:pwa-register";
import { render } from "lit-html";
import "../element/index.js";
import { bindSwipes } from "../element/input/swipe.js";
import { applyPalette, CONTRAST_QUERY, DARK_QUERY, resolveTheme } from "../element/themes.js";
import type { Direction } from "../engine/vocabulary.js";
import { openFile, openText } from "./exchange.js";
import { createRouter } from "./router.js";
import { Site } from "./site.js";
import { layout } from "./views/layout.js";

const element = document.createElement("snake-game");
const xray = document.createElement("div");
let isRedrawDue = false;
let shownTheme = "";
let shownKind = "";

const site = new Site(element, () => {
  if (!isRedrawDue) queueMicrotask(redraw);
  isRedrawDue = true;
});
element.sound = true;

function redraw(): void {
  isRedrawDue = false;
  const { theme, pad = false, xray: hasXray } = site.settings;
  Object.assign(element, { theme, pad });
  const resolved = resolveTheme(theme);
  if (resolved !== shownTheme) {
    shownTheme = document.documentElement.dataset.theme = resolved;
    const { panel } = applyPalette(resolved, document.documentElement);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", panel);
  }
  if (Boolean(hasXray) !== Boolean(site.cabinet.scene.layers.xray)) {
    void import("./xray.js").then(({ setXray }) => setXray(site.cabinet, xray, site.settings.xray));
  }
  render(layout(site, { xray, go: router.go }), document.body);
  if (site.activity.kind !== shownKind) document.querySelector(".side")?.scrollTo(0, 0);
  shownKind = site.activity.kind;
  router.mirror();
}

const router = createRouter(site);
redraw();
void router.follow(true);

addEventListener("hashchange", () => router.follow(false));
addEventListener("pagehide", () => site.save());
addEventListener("storage", ({ newValue }) => {
  if (newValue === null) site.save();
  site.showBest();
});
bindSwipes(
  document.querySelector(".side") as HTMLElement,
  new AbortController().signal,
  (command) =>
    site.cabinet.runner.state === "playing" && site.cabinet.obey(command as Direction, false),
);
for (const query of [DARK_QUERY, CONTRAST_QUERY])
  matchMedia(query).addEventListener("change", redraw);

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file === undefined) return;
  event.preventDefault();
  void site.attempt(() => openFile(site, file));
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && !site.lab && !(event.target as Element).matches("input, textarea"))
    void site.attempt(() => openText(site, text));
});

// A new version waits until every tab has closed or the player asks, so no game is interrupted.
const update = registerSW({
  onNeedRefresh: () =>
    site.tell({
      text: "A new version is ready.",
      action: { label: "Reload", run: () => update() },
    }),
});
