import { html } from "lit-html";
import { openPaste } from "../router.js";
import { valueIn } from "../views/controls.js";
import { filePicker, mainButton, showDialog } from "./dialog.js";

/** What was typed and not opened, by the text that the dialog began with. Closing loses nothing. */
const drafts = new Map<string, string>();

const MAZE_HELP = "# is a wall, @ the start and . an empty cell.";

/** With the text of a `maze`, it is for drawing. That replaces `edited` among the player's own. */
export function showOpenDialog(maze = "", edited?: string): void {
  const typed = (): string => drafts.get(maze) ?? maze;
  const open = async (): Promise<void> => {
    await openPaste(typed(), edited);
    drafts.delete(maze);
  };
  const title = edited ? "Edit your maze" : maze ? "Draw a maze" : "Open a game or a maze";
  showDialog(title, (dialog) => ({
    body: html`<label>${maze ? MAZE_HELP : "Paste what a friend sent you, a maze, or a case for the lab."}
      <textarea rows=${maze ? 17 : 6} spellcheck="false" autocapitalize="off" wrap="off" .value=${typed()} @input=${(event: Event) => drafts.set(maze, valueIn(event))}></textarea></label>`,
    buttons: [
      edited ? "" : filePicker(dialog, "Open a file…", openPaste),
      mainButton("Open", () => dialog.tryToOpen(open)),
    ],
  }));
}
