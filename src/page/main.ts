import { render } from "lit-html";
import { bindSwipes } from "../element/input/swipe.js";
import { applyPalette, CONTRAST_QUERY, DARK_QUERY, resolveTheme } from "../element/themes.js";
import type { Direction } from "../engine/vocabulary.js";
import { follow, openPaste } from "./router.js";
import { attempt, controller, element, loaded, readFile } from "./site.js";
import { watchForUpdates } from "./updates.js";
import { layout } from "./views/layout.js";

/** How soon a tab that is left open notices midnight. */
const SYNC_MS = 30_000;

const xray = document.createElement("div");
let xrayOn: Promise<() => void> | undefined;
let isRedrawDue = false;
let shownTheme = "";
let shownKind = "";

function redraw(): void {
  isRedrawDue = false;
  const { settings, activity } = controller.state;
  Object.assign(element, { theme: settings.theme, pad: settings.pad, sound: true });
  const theme = resolveTheme(settings.theme);
  if (theme !== shownTheme) {
    shownTheme = document.documentElement.dataset.theme = theme;
    const { panel } = applyPalette(theme, document.documentElement);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", panel);
  }
  if (Boolean(settings.xray) !== Boolean(xrayOn)) {
    const wasOn = xrayOn;
    xrayOn = wasOn ? undefined : loaded(import("./xray.js")).then(({ showXray }) => showXray(xray));
    void attempt(() => xrayOn ?? wasOn?.then((hide) => hide()));
  }
  render(layout(xray), document.body);
  if (activity.kind !== shownKind) document.querySelector(".side")?.scrollTo(0, 0);
  shownKind = activity.kind;
}

controller.listen((event) => {
  if (isRedrawDue || (event === "move" && controller.state.player !== "replay")) return;
  isRedrawDue = true;
  queueMicrotask(redraw);
});

// Safari deletes a site's storage after seven days without a visit, unless it is persistent.
const stopAsking = controller.listen((event) => {
  if (!["load", "pause", "end", "change"].includes(event) || controller.records.isEmpty) return;
  stopAsking();
  void navigator.storage?.persist?.();
});

redraw();
void follow(true);
// Without a secure address, or where workers are refused, the site works online only.
if (navigator.serviceWorker) addEventListener("load", () => watchForUpdates().catch(() => {}));

addEventListener("popstate", () => follow());
addEventListener("pagehide", () => controller.close());
const sync = (): unknown => document.hidden || controller.sync();
for (const type of ["storage", "focus", "pageshow", "visibilitychange"])
  addEventListener(type, sync);
setInterval(() => controller.state.phase === "playing" || sync(), SYNC_MS);
for (const query of [DARK_QUERY, CONTRAST_QUERY])
  matchMedia(query).addEventListener("change", redraw);

bindSwipes(document.querySelector(".side") as HTMLElement, new AbortController().signal, (turn) => {
  if (controller.state.phase === "playing") controller.steer(turn as Direction);
  return true;
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file === undefined || event.defaultPrevented) return;
  event.preventDefault();
  void attempt(async () => openPaste(await readFile(file)));
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const isTyping = (event.target as Element).closest(
    "input:not([type]), [type=text], textarea, [contenteditable]",
  );
  if (text && !event.defaultPrevented && !isTyping) void attempt(() => openPaste(text));
});
