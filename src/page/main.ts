import { registerSW } from "virtual:pwa-register";
import { render } from "lit-html";
import "../element/index.js";
import { applyPalette, CONTRAST_QUERY, DARK_QUERY, resolveTheme } from "../element/themes.js";
import { dayAt } from "../formats/day.js";
import { openCode, openFile, openText } from "./exchange.js";
import { Site } from "./site.js";
import { layout } from "./views/layout.js";

const element = document.createElement("snake-game");
const xray = document.createElement("div");
let lab: HTMLElement | undefined;
let isRedrawDue = false;
let shownTheme = "";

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
  render(layout(site, { lab, xray, go }), document.body);
}

/** Shows what the address's fragment names. */
async function route(): Promise<void> {
  const fragment = location.hash.slice(1);
  lab = undefined;
  if (/^lab(=|$)/.test(fragment)) {
    site.park();
    lab = (await import("./lab/lab.js")).openLab(site, fragment.slice("lab=".length));
  }
  redraw();
  if (lab) return;
  if (fragment === "daily")
    site.resumeOrBegin({ kind: "daily" }, ({ day }) => day === dayAt(Date.now()));
  else if (fragment === "") site.resumeOrBegin({ kind: "free" }, ({ day }) => !day || isFirstRoute);
  else {
    site.park();
    site.begin({ kind: "free" });
    await site.attempt(() => openCode(site, fragment));
  }
}

function go(fragment: string): void {
  if (fragment !== location.hash.slice(1))
    history.pushState(null, "", fragment ? `#${fragment}` : location.pathname + location.search);
  void route();
}

let isFirstRoute = true;
void route();
isFirstRoute = false;

addEventListener("hashchange", route);
addEventListener("storage", () => site.redraw());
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
  if (text && !lab && !(event.target as Element).matches("input, textarea"))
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
