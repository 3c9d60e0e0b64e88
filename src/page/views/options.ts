import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formatMaze, type Maze } from "../../formats/maze.js";
import { shareCode } from "../../play/describe.js";
import { keepMaze, removeMaze } from "../../play/files.js";
import { isMazeIn, MAZES } from "../../play/mazes.js";
import {
  type Choice,
  OPTION_NAMES,
  OPTIONS,
  type OptionTexts,
  THEME_CHOICES,
  THEME_LABELS,
} from "../../play/options.js";
import { mazeOf, setupOf } from "../../play/setup.js";
import type { StoringState } from "../../play/storing-controller.js";
import { attempt, controller, element, siteAddress } from "../site.js";
import { button, chip, group } from "./controls.js";
import { showOpenDialog, showShareDialog } from "./dialogs.js";

const choose = (changes: OptionTexts | undefined): unknown =>
  attempt(() => controller.choose(changes ?? {}));

/** The choices that make a game. Changing one sets up a new round. */
export function ruleOptions(state: StoringState): unknown[] {
  return OPTION_NAMES.map((name) => {
    const { label, hint, isSwitches } = OPTIONS[name];
    const choices = OPTIONS[name].choices?.(state.options, state.settings.ownMazes ?? []);
    if (choices === undefined) return "";
    if (name === "maze") return group(label, mazeOptions(state, choices));
    const chips = choices.map((choice) =>
      chip(
        { hint, ...choice, label: choice.label.replace(/(?<=\d)x/, "×") },
        () => choose(choice.changes),
        isSwitches ? undefined : name,
      ),
    );
    const notes = choices
      .filter((choice) => isSwitches && choice.isChosen && choice.hint)
      .map((choice) => html`<p class="hint">${choice.label}: ${choice.hint?.toLowerCase()}.</p>`);
    return group(label, [chips, notes, name === "size" ? customSize : ""]);
  });
}

const customSize = html`<input class="size" aria-label="Custom size, such as 30x20" placeholder="Custom" @change=${async (
  event: Event,
) => {
  const input = event.target as HTMLInputElement;
  await attempt(() => {
    if (input.value) controller.choose({ size: input.value });
    input.value = "";
    element.focus({ preventScroll: true });
  });
}}>`;

/** Picking, drawing, keeping and sharing. */
function mazeOptions({ options, settings }: StoringState, choices: Choice[]): unknown[] {
  const maze = mazeOf(options);
  const among = (texts: readonly string[] = []): string | undefined =>
    maze && texts.find((text) => isMazeIn(text, maze));
  const [own, builtIn] = [among(settings.ownMazes), among(Object.values(MAZES))];
  const text = (): string =>
    own ?? builtIn ?? (maze ? formatMaze(maze) : (MAZES.corners as string));
  const share = (): void => {
    const code = shareCode(setupOf(options, 0), siteAddress());
    showShareDialog("Share this maze", code, "maze.txt", formatMaze(maze as Maze));
  };
  const remove = (): unknown =>
    confirm("Remove this maze from your list?") && attempt(() => removeMaze(controller, text()));
  const keep = (): void => keepMaze(controller, text());
  return [
    html`<select aria-label="Maze" @change=${(event: Event) => choose(choices[(event.target as HTMLSelectElement).selectedIndex]?.changes)}>${choices.map(
      ({ label, isChosen }) =>
        html`<option value=${label.toLowerCase()} .selected=${live(isChosen)}>${label}</option>`,
    )}</select>`,
    button(own ? "Edit…" : "Draw or open…", () => showOpenDialog(text(), own)),
    own || (maze && !builtIn)
      ? [button("Share maze", share), own ? button("Remove", remove) : button("Keep", keep)]
      : "",
  ];
}

/** The choices that leave the game as it is. */
export function lookOptions({ settings }: StoringState): TemplateResult[] {
  const { theme: chosen = "auto", pad, xray } = settings;
  const themes = THEME_CHOICES.map((theme) =>
    chip(
      { label: THEME_LABELS[theme], isChosen: theme === chosen },
      () => controller.prefer({ theme }),
      "theme",
    ),
  );
  const hint = "The body as its queue of lines";
  return [
    group("Theme", themes),
    group("Show", [
      chip({ label: "On-screen pad", isChosen: pad }, () => controller.prefer({ pad: !pad })),
      chip({ label: "X-ray", hint, isChosen: xray }, () => controller.prefer({ xray: !xray })),
    ]),
  ];
}
