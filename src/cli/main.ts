import { SnakelineError } from "../engine/error.js";
import { reasonOf } from "../system/reason.js";
import { EXIT_BAD_INPUT } from "./conventions.js";
import { startGame } from "./start-game.js";

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`snakeline: cannot write to standard output: ${reasonOf(error)}`);
  process.exit(EXIT_BAD_INPUT);
});

// With nothing to parse, the game does not wait for the parser and every command's definition.
const args = process.argv.slice(2);
const running =
  args.length === 0
    ? startGame({})
    : import("./program.js").then(({ runCommand }) => runCommand(args));

running.catch((error: unknown) => {
  if (!(error instanceof SnakelineError)) throw error;
  console.error(`snakeline: ${error.message}`);
  process.exitCode = EXIT_BAD_INPUT;
});
