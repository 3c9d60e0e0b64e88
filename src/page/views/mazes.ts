import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isBuiltInMaze, setupFrom } from "../../play/choices.js";
import { capitalised } from "../../play/describe.js";
import { MAZES } from "../../play/mazes.js";
import { ownMazesWith } from "../../play/settings.js";
import { shareReplay } from "../../play/share.js";
import { keepMaze, siteAddress } from "../exchange.js";
import type { Site } from "../site.js";
import { button, valueIn } from "./controls.js";
import { showOpenDialog, showShareDialog } from "./dialogs.js";

/** Picking, drawing, keeping and sharing. `maze` is the one in play: a name, a text, or "". */
export function mazeOptions(site: Site, maze: string): unknown[] {
  const own = site.settings.ownMazes ?? [];
  const isText = maze !== "" && !isBuiltInMaze(maze);
  const names = ["", ...Object.keys(MAZES)];
  const texts = [...new Set([...own, ...(isText ? [maze] : [])])];
  const options = [
    ...names.map((name) => ({ value: name, maze: name, label: capitalised(name || "none") })),
    ...texts.map((text, index) => ({
      value: `own ${index}`,
      maze: text,
      label: `${index + 1}. ${/^name = "(.*)"/.exec(text)?.[1] ?? "Custom"}`,
    })),
  ];
  const pick = (event: Event): unknown => {
    const picked = options.find(({ value }) => value === valueIn(event))?.maze;
    return site.attempt(() => site.choose({ maze: picked || undefined, size: undefined }));
  };
  const share = (): void =>
    showShareDialog(
      "Share this maze",
      shareReplay(setupFrom({ maze }, 0), siteAddress()),
      "maze.txt",
      maze,
    );
  const remove = (): void => {
    if (!confirm("Remove this maze from your list?")) return;
    site.choose({
      maze: undefined,
      ownMazes: ownMazesWith(site.shelf, []).filter((each) => each !== maze),
    });
  };
  const keep = (): unknown => site.attempt(() => keepMaze(site, maze));
  return [
    html`<select aria-label="Maze" @change=${pick}>${options.map(
      (option) =>
        html`<option value=${option.value} .selected=${live(option.maze === maze)}>${option.label}</option>`,
    )}</select>`,
    button("Draw or open…", () => showOpenDialog(site, isText ? maze : MAZES[maze || "corners"])),
    isText
      ? [
          button("Share maze", share),
          own.includes(maze) ? button("Remove", remove) : button("Keep", keep),
        ]
      : "",
  ];
}
