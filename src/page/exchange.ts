import { plainText, SnakelineError } from "../engine/error.js";
import { Game } from "../engine/game.js";
import { formatMaze, parseMaze } from "../formats/maze.js";
import { formatCount } from "../formats/phrases.js";
import { decodeReplay } from "../formats/replay.js";
import { formatBackup, importBackup, MAX_BACKUP_TEXT } from "../play/backup.js";
import { ownMazesWith } from "../play/settings.js";
import type { Activity } from "./activity.js";
import type { Site } from "./site.js";

/** Where shared links point: the address given at build time, or this page's own. */
export const siteAddress = (): string => import.meta.env.SNAKELINE_SITE || location.href;

/** A code with no moves is how a maze travels in a link. */
export function activityIn(text: string): Activity {
  const replay = decodeReplay(text);
  if (replay.moves !== "") return { kind: "watch", replay };
  return { kind: "maze", maze: formatMaze({ ...replay.rules, name: replay.name }) };
}

/** Opens whatever was pasted or dropped: a replay, a link to the lab, a backup or a maze. */
export function openText(site: Site, text: string): void {
  const [labFragment] = /#lab=\S*/.exec(text) ?? [];
  if (labFragment !== undefined) location.hash = labFragment;
  else if (text.trimStart().startsWith("{")) {
    const added = importBackup(text, site.shelf, site.scores);
    site.reread();
    site.tell({ text: `Imported the settings and ${formatCount(added, "new best score")}.` });
  } else if (/snk\d/.test(text) || !/^[\s#.]*[#.@]{2}|@/m.test(text)) site.begin(activityIn(text));
  else keepMaze(site, text);
}

/** Adds a maze to the player's own, and sets it up. A game in progress stays saved. */
export function keepMaze(site: Site, text: string): void {
  const parsed = parseMaze(text);
  if (new Game(parsed).status === "won") throw new SnakelineError("the maze has no room for food");
  const maze = formatMaze(parsed);
  site.park();
  site.choose({ maze, ownMazes: ownMazesWith(site.shelf, [maze]), size: undefined });
}

export async function openFile(site: Site, file: File): Promise<void> {
  if (file.size > MAX_BACKUP_TEXT) {
    throw new SnakelineError(`${plainText(file.name)} is over ${MAX_BACKUP_TEXT / 1e6} MB`);
  }
  openText(site, await file.text());
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function saveBackup(site: Site): void {
  saveFile("snakeline-backup.json", formatBackup(site.shelf, site.scores));
}
