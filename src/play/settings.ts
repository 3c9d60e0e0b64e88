import * as v from "valibot";
import { parseMaze } from "../formats/maze.js";
import { setupFrom } from "./choices.js";
import type { Shelf } from "./shelf.js";

const KEY = "settings";
const text = v.optional(v.string());
const flag = v.optional(v.boolean());

const settingsSchema = v.object({
  mode: text,
  size: text,
  speed: text,
  foods: text,
  twists: text,
  maze: text,
  accelerate: flag,
  /** The texts of the mazes that the player has drawn or opened. */
  ownMazes: v.optional(v.array(v.string())),
  theme: v.optional(v.picklist(["auto", "light", "dark", "lcd", "contrast"])),
  pad: flag,
  xray: flag,
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** Throws unless they describe a game that can be played. */
export function parseSettings(data: unknown): Settings {
  const settings = v.parse(settingsSchema, data);
  setupFrom(settings, 0);
  for (const maze of settings.ownMazes ?? []) parseMaze(maze);
  return settings;
}

export const readSettings = (shelf: Shelf): Settings => shelf.read(KEY, parseSettings) ?? {};

/** Changes only what is given, so that two tabs keep each other's other settings. */
export function changeSettings(shelf: Shelf, changes: Settings): void {
  const settings = { ...readSettings(shelf), ...changes };
  // A maze has a size of its own: the one that was chosen last stands.
  if (changes.maze) settings.size = undefined;
  else if (changes.size) settings.maze = undefined;
  shelf.write(KEY, settings);
}

/** The stored mazes and some more, each once. */
export function ownMazesWith(shelf: Shelf, added: readonly string[]): string[] {
  return [...new Set([...(readSettings(shelf).ownMazes ?? []), ...added])];
}
