import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formatMaze, type Maze } from "../../formats/maze.js";
import { keepMaze, removeMaze } from "../../play/files.js";
import { isMazeIn, MAZES } from "../../play/mazes.js";
import { type Choice, MENU, MENU_NAMES } from "../../play/menu.js";
import type { OptionTexts } from "../../play/options.js";
import { mazeOf } from "../../play/setup.js";
import type { StoringState } from "../../play/storing-controller.js";
import { attempt, controller, loaded } from "../site.js";
import { button, card, chip, group, valueIn } from "../views/controls.js";
import { type IconName, icon } from "../views/icons.js";
import { showOpenDialog } from "./open.js";

const choose = (changes: OptionTexts | undefined): unknown =>
  attempt(() => controller.choose(changes ?? {}));

/** The choices that make a game. Changing one sets up a new round. */
export function gameOptions(state: StoringState): unknown[] {
  const groups = MENU_NAMES.map((name) => {
    const { label, hint, isSwitches } = MENU[name];
    const choices = MENU[name].choices(state.options, state.settings.ownMazes ?? []);
    if (choices.length === 0) return "";
    if (name === "maze") return group(label, mazeOptions(state, choices));
    if (name === "speed") return group(label, speedSlider(choices));
    const controls = choices.map((choice) => {
      const [pick, set] = [() => choose(choice.changes), isSwitches ? undefined : name];
      const shown = { hint, ...choice, label: choice.label.replace(/(?<=\d)x/, "×") };
      if (name !== "mode" && !isSwitches) return chip(shown, pick, set);
      // Modes and twists are labelled by their names, which are their icons' too.
      const picture = name === "accelerate" ? name : (choice.label.toLowerCase() as IconName);
      return card(icon(picture), shown, pick, set);
    });
    return group(label, [controls, name === "size" ? customSize : ""]);
  });
  const note = html`<p class="hint">This game has rules of its own. A change here sets up a Classic game.</p>`;
  return ["options" in state.activity ? "" : note, groups];
}

function speedSlider(choices: Choice[]): TemplateResult {
  const index = choices.findIndex(({ isChosen }) => isChosen);
  const { hint } = choices[index] as Choice;
  return html`<input type="range" aria-label="Speed" aria-valuetext=${hint} min="0" max=${choices.length - 1} .value=${live(`${index}`)} @input=${(event: Event) => choose(choices[Number(valueIn(event))]?.changes)}>
    <p class="hint">${hint}</p>`;
}

const customSize = html`<input class="size" aria-label="Custom size, such as 30x20" placeholder="Custom" @change=${async (
  event: Event,
) => {
  const input = event.target as HTMLInputElement;
  await attempt(() => {
    if (input.value) controller.choose({ size: input.value });
    input.value = "";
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
  const share = (): unknown =>
    attempt(async () => (await loaded(import("./share.js"))).shareMaze(options, maze as Maze));
  const remove = (): unknown =>
    confirm("Remove this maze from your list?") && attempt(() => removeMaze(controller, text()));
  const keep = (): void => keepMaze(controller, text());
  return [
    html`<select aria-label="Maze" @change=${(event: Event) => choose(choices[(event.target as HTMLSelectElement).selectedIndex]?.changes)}>${choices.map(
      ({ label, isChosen }) =>
        html`<option value=${label.toLowerCase()} .selected=${live(isChosen)}>${label}</option>`,
    )}</select>`,
    button(own ? "Edit…" : "Draw…", () => showOpenDialog(text(), own)),
    own || (maze && !builtIn)
      ? [button("Share maze", share), own ? button("Remove", remove) : button("Keep", keep)]
      : "",
  ];
}
