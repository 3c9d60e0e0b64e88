import { html } from "lit-html";
import { formatMaze, type Maze } from "../../formats/maze.js";
import { type Options, setupOf } from "../../play/setup.js";
import { isPublic, shareCode } from "../../play/share.js";
import { saveFile, siteAddress } from "../site.js";
import { button } from "../views/controls.js";
import { mainButton, showDialog } from "./dialog.js";

interface Shared {
  readonly text: string;
  readonly fileName: string;
  /** If the file holds something other than the text. */
  readonly fileText?: string;
  readonly picture?: File | undefined;
}

function sharingHelp(text: string): string {
  const [link] = /https?:\S+/.exec(text) ?? [];
  if (link === undefined) {
    return "This page's address is of no use to a friend, so here is the code. They paste it into their own Snakeline.";
  }
  return isPublic(link)
    ? "The link holds it all: nothing is uploaded."
    : "This link works only where Snakeline is served at the same local address. For anyone else, save the file.";
}

export function showShareDialog(
  title: string,
  { text, fileName, fileText = text, picture }: Shared,
): void {
  const source = picture && URL.createObjectURL(picture);
  const release = (): unknown => source && URL.revokeObjectURL(source);
  showDialog(title, (dialog) => {
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text);
        dialog.say("Copied.");
      } catch {
        dialog.say("This browser would not copy it: select the text, and copy it yourself.");
      }
    };
    return {
      body: html`${source ? html`<img class="picture" alt="The final board" src=${source} @load=${release}>` : ""}
        <label>${sharingHelp(text)}<textarea rows="3" readonly .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>`,
      buttons: [
        picture ? button("Save the picture", () => saveFile(picture.name, picture)) : "",
        button("Save as a file", () => saveFile(fileName, `${fileText}\n`)),
        mainButton("Copy", copy),
      ],
    };
  });
}

/** The link opens the maze with the options that it is played with here. */
export function shareMaze(options: Options, maze: Maze): void {
  showShareDialog("Share this maze", {
    text: shareCode(setupOf({ ...options, versus: undefined }, 0), siteAddress()),
    fileName: "maze.txt",
    fileText: formatMaze(maze),
  });
}
