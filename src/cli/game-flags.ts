import { existsSync } from "node:fs";
import type { Command } from "commander";
import { TWIST_NAMES } from "../engine/twists/index.js";
import { MAX_MAZE_TEXT } from "../formats/maze.js";
import { isBuiltInMaze, MAZES } from "../play/mazes.js";
import { type OptionTexts, readOptions } from "../play/options.js";
import { MODE_NAMES, type Options } from "../play/setup.js";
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

/** The options that some flags ask for, where a maze may be a file. */
export async function readFlags(flags: OptionTexts): Promise<Options> {
  const { maze } = flags;
  // A bare word that names no file was meant as a built-in maze, and is refused with their list.
  const isName = !maze || isBuiltInMaze(maze) || (/^\w+$/.test(maze) && !existsSync(maze));
  // The line break marks it as a map, so that an empty file is not taken for no maze.
  return readOptions(
    isName ? flags : { ...flags, maze: `${await readInput(maze, MAX_MAZE_TEXT)}\n` },
  );
}
