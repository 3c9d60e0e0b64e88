import { render } from "lit-html";
import { applyPalette } from "../element/palette.js";
import { CONTRAST_QUERY, DARK_QUERY, resolveTheme } from "../element/themes.js";
import { keepAttention } from "./attention.js";
import { looksOf } from "./looks.js";
import { bindHaptics, ignoreLateTaps, suitPhone } from "./phone.js";
import { follow, lab, openPaste } from "./router.js";
import {
  attempt,
  controller,
  element,
  isFrom,
  loaded,
  mayTurn,
  readFile,
  TEXT_FIELDS,
  UPRIGHT_QUERY,
} from "./site.js";
import { watchForUpdates } from "./updates.js";
import { layout } from "./views/layout.js";
import { expireNotices } from "./views/notices.js";

/** How soon a tab that is left open notices midnight. */
const SYNC_MS = 30_000;

const xray = document.createElement("div");
let xrayOn: Promise<() => void> | undefined;
let isRedrawDue = false;
let shownLooks = "";

function redraw(): void {
  isRedrawDue = false;
  const { settings, phase, player, game } = controller.state;
  const { body } = document;
  Object.assign(element, {
    theme: settings.theme,
    pad: settings.pad && player !== "replay",
    sound: true,
  });
  const theme = resolveTheme(settings.theme);
  const looks = `${theme} ${settings.skin} ${settings.fruit}`;
  if (looks !== shownLooks) {
    shownLooks = looks;
    document.documentElement.dataset.theme = theme;
    const { panel } = applyPalette(theme, body, looksOf(settings, theme).skin);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", panel);
    element.refresh();
  }
  body.classList.toggle("in-lab", lab !== undefined);
  body.classList.toggle("running", phase === "playing" && player === "person");
  const aspect = Math.max(
    1,
    game.width / game.height,
    mayTurn(game) ? game.height / game.width : 0,
  );
  body.style.setProperty("--aspect", `${aspect}`);
  if (Boolean(settings.xray) !== Boolean(xrayOn)) {
    const wasOn = xrayOn;
    xrayOn = wasOn ? undefined : loaded(import("./xray.js")).then(({ showXray }) => showXray(xray));
    void attempt(() => xrayOn ?? wasOn?.then((hide) => hide()));
  }
  render(layout(xray), body);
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

suitPhone();
bindHaptics();
ignoreLateTaps();
expireNotices();
keepAttention();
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
for (const query of [DARK_QUERY, CONTRAST_QUERY, UPRIGHT_QUERY])
  matchMedia(query).addEventListener("change", redraw);

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file === undefined || event.defaultPrevented) return;
  event.preventDefault();
  void attempt(async () => openPaste(await readFile(file)));
});
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && !event.defaultPrevented && !isFrom(event, TEXT_FIELDS))
    void attempt(() => openPaste(text));
});
