import { html, type TemplateResult } from "lit-html";
import type { TwistName } from "../../engine/vocabulary.js";
import { parseTwists } from "../../play/choices.js";
import { capitalised, TWIST_HINTS } from "../../play/describe.js";
import { MODE_NAMES, MODES, type ModeName } from "../../play/modes.js";
import type { Settings } from "../../play/settings.js";
import type { Site } from "../site.js";
import { group, radios, toggle, valueIn } from "./controls.js";
import { mazeOptions } from "./mazes.js";

const SIZES = ["10x9", "17x15", "24x21"];
const APPLET_SIZES = ["40x22", "60x32", "78x42"];
const SPEED_STEPS = { Slow: 0.625, Normal: 1, Fast: 1.5, Wild: 2.25 };

/** The choices that make a game. Changing one sets up a new round. */
export function ruleOptions(site: Site): TemplateResult {
  const { activity } = site;
  const settings = { ...site.settings, ...(activity.kind === "maze" && { maze: activity.maze }) };
  const choose = (changes: Settings): Promise<void> => site.attempt(() => site.choose(changes));
  const mode = (settings.mode ?? "classic") as ModeName;
  const { rules, speed } = MODES[mode];
  const size = settings.maze ? "" : (settings.size ?? `${rules.width}x${rules.height}`);
  const sizes = mode === "applet" ? APPLET_SIZES : SIZES;
  const twists = parseTwists(settings.twists ?? "");
  const chooseSize = (size: string): unknown =>
    choose({ size: size || undefined, maze: undefined });
  // Applet mode has sizes and speeds of its own, so these do not carry over to it or from it.
  const chooseMode = (next: string): unknown =>
    choose(
      [mode, next].includes("applet")
        ? { mode: next, size: undefined, speed: undefined, maze: undefined }
        : { mode: next },
    );
  const setTwist = (name: TwistName, isOn: boolean): unknown =>
    choose({ twists: (isOn ? [...twists, name] : twists.filter((each) => each !== name)).join() });
  const speeds = Object.entries(SPEED_STEPS).map(
    ([label, step]) => [`${speed * step}`, label] as const,
  );

  return html`
    ${group(
      "Mode",
      radios(
        "mode",
        MODE_NAMES.map((name) => [name, MODES[name].title]),
        mode,
        chooseMode,
      ),
    )}
    ${group("Board", [
      radios(
        "size",
        sizes.map((each) => [each, each.replace("x", "×")]),
        size,
        chooseSize,
      ),
      html`<input class="size" aria-label="Custom size, such as 30x20" placeholder="Custom" .value=${sizes.includes(size) ? "" : size} @change=${(event: Event) => chooseSize(valueIn(event))}>`,
    ])}
    ${group("Speed", [
      radios("speed", speeds, settings.speed ?? `${speed}`, (speed) => choose({ speed })),
      toggle("Speeds up as you eat", settings.accelerate, (accelerate) => choose({ accelerate })),
    ])}
    ${group(
      "Foods",
      radios(
        "foods",
        ["1", "3", "5", "10"].map((count) => [count, count]),
        settings.foods ?? "1",
        (foods) => choose({ foods }),
      ),
    )}
    ${group("Twists", [
      Object.entries(TWIST_HINTS).map(([key, hint]) =>
        toggle(
          capitalised(key),
          twists.includes(key as TwistName),
          (isOn) => setTwist(key as TwistName, isOn),
          hint,
        ),
      ),
      twists.map(
        (name) =>
          html`<p class="hint">${capitalised(name)}: ${TWIST_HINTS[name].toLowerCase()}.</p>`,
      ),
    ])}
    ${group("Maze", mazeOptions(site, settings.maze ?? ""))}`;
}

/** The choices that leave the game as it is. */
export function lookOptions(site: Site): TemplateResult {
  const { theme = "auto", pad, xray } = site.settings;
  const themes = Object.entries({
    auto: "System",
    light: "Light",
    dark: "Dark",
    lcd: "LCD",
    contrast: "High contrast",
  });
  return html`
    ${group(
      "Theme",
      radios("theme", themes, theme, (name) => site.prefer({ theme: name as Settings["theme"] })),
    )}
    ${group("Show", [
      toggle("On-screen pad", pad, (pad) => site.prefer({ pad })),
      toggle("X-ray", xray, (xray) => site.prefer({ xray }), "The body as its queue of lines"),
    ])}`;
}
