import { plainText, SnakelineError } from "../engine/error.js";
import type { Direction } from "../engine/vocabulary.js";
import { capitalised } from "../formats/phrases.js";
import type { Command } from "./commands.js";

// Every screen names a key alike: its character in lower case, or a word such as "up" or "space".

type Steering = ReadonlyMap<string, Direction>;

export const steering = (
  ...names: [up: string, left: string, down: string, right: string]
): Steering => new Map(names.map((name, index) => [name, "ULDR"[index] as Direction]));

export const WASD_KEYS = steering("w", "a", "s", "d");

/** The arrows, vi's keys and the numeric pad, on which people use both 2 and 5 for down. */
export const STEERING_KEYS: Steering = new Map([
  ...steering("up", "left", "down", "right"),
  ...steering("k", "h", "j", "l"),
  ...steering("8", "4", "2", "6"),
  ["5", "D"],
]);

/** The commands that a player can give a key of their own. */
export const KEY_LABELS = {
  U: "Up",
  L: "Left",
  D: "Down",
  R: "Right",
  pause: "Pause",
  restart: "Restart",
} satisfies Partial<Record<Command, string>>;

export type KeyCommand = keyof typeof KEY_LABELS;
export const KEY_COMMANDS = Object.keys(KEY_LABELS) as KeyCommand[];

const USUAL_KEYS: Readonly<Record<KeyCommand, string>> = {
  U: "up",
  L: "left",
  D: "down",
  R: "right",
  pause: "space",
  restart: "r",
};

/** The player's own key for some commands. It comes before any other meaning of that key. */
export type OwnKeys = Readonly<Record<string, string>>;

/** These always lead to and through the menus, so that any change can be taken back. */
export const isFixedKey = (name: string): boolean => ["escape", "tab", "enter"].includes(name);

export const ownCommand = (keys: OwnKeys | undefined, name: string): KeyCommand | undefined =>
  isFixedKey(name) ? undefined : KEY_COMMANDS.find((command) => keys?.[command] === name);

/** The key to name for a command: the player's own, or the `usual` one unless that is taken. */
export function keyFor(
  keys: OwnKeys | undefined,
  command: KeyCommand,
  usual = USUAL_KEYS[command],
): string | undefined {
  const name = keys?.[command] ?? (ownCommand(keys, usual) ? undefined : usual);
  return name && capitalised(plainText(name));
}

/** A key has one meaning, so the command that had it loses it. */
export function withKey(keys: OwnKeys | undefined, command: KeyCommand, name: string): OwnKeys {
  if (isFixedKey(name)) throw new SnakelineError(`${capitalised(name)} is kept for menus`);
  const others = Object.entries(keys ?? {}).filter(([, key]) => key !== name);
  return { ...Object.fromEntries(others), [command]: name };
}
