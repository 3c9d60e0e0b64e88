import { existsSync } from "node:fs";
import type { Command } from "commander";
import { TWIST_NAMES } from "../engine/twists/index.js";
import { MAX_MAZE_TEXT } from "../formats/maze.js";
import { type Choices, isBuiltInMaze } from "../play/choices.js";
import { MAZES } from "../play/mazes.js";
import { MODE_NAMES } from "../play/modes.js";
import { readInput } from "./read-input.js";

/** The flags that choose a game's rules, named as the element's attributes are. */
export function addRuleFlags(command: Command): Command {
  return command
    .option("--mode <name>", MODE_NAMES.join(", "))
    .option("--size <WxH>", "the board, such as 17x15")
    .option("--foods <count>", "foods on the board at once")
    .option("--twists <names>", `any of ${TWIST_NAMES.join(", ")}, with commas between`)
    .option("--maze <name|file>", `a maze file, or ${Object.keys(MAZES).join(", ")}`);
}

/** The flags as choices for `setupFrom`, with a maze file's text in place of its path. */
export async function readChoices<Flags extends Choices>(flags: Flags): Promise<Flags> {
  const { maze } = flags;
  if (!maze || isBuiltInMaze(maze)) return flags;
  // A bare word that names no file was meant as a built-in maze, and is refused with their list.
  if (/^\w+$/.test(maze) && !existsSync(maze)) return flags;
  // The line break marks it as a map, so that an empty file is not taken for no maze.
  return { ...flags, maze: `${await readInput(maze, MAX_MAZE_TEXT)}\n` };
}
