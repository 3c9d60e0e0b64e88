import * as v from "valibot";
import type { VersionedStore } from "./store.js";
import { THEME_CHOICES } from "./themes.js";

const KEY = "settings";
const text = v.optional(v.string());
const flag = v.optional(v.boolean());

/** A set of options, which is read by `readOptions` and only ever stored whole. */
const optionTexts = {
  mode: text,
  size: text,
  speed: text,
  foods: text,
  twists: text,
  maze: text,
  accelerate: flag,
};

export const settingsSchema = v.object({
  // Of the free game.
  ...optionTexts,
  sprintOptions: v.optional(v.object({ ...optionTexts, sprint: text })),
  versusOptions: v.optional(v.object({ ...optionTexts, versus: text, rules: text })),
  /** The size and speed to go back to after a maze or Applet mode, which have their own. */
  grid: v.optional(v.object({ size: text, speed: text })),
  /** The mazes that the player has drawn or opened, as `formatMaze` writes them. */
  ownMazes: v.optional(v.array(v.string())),
  /** The player's own key for each command that has one. */
  keys: v.optional(v.record(v.string(), v.string())),
  // A name that this release does not know is drawn as the default.
  skin: text,
  fruit: text,
  theme: v.optional(v.picklist(THEME_CHOICES)),
  pad: flag,
  xray: flag,
  muted: flag,
  haptics: flag,
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const readSettings = (store: VersionedStore): Settings =>
  store.read(KEY, (data) => v.parse(settingsSchema, data)) ?? {};

/** `change` is given what is stored now, so that two tabs keep each other's other settings. */
export function changeSettings(store: VersionedStore, change: (old: Settings) => Settings): void {
  store.write(KEY, change(readSettings(store)));
}
