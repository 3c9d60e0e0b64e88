import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { SnakelineError } from "../engine/error.js";
import { EXIT_BAD_INPUT, examples } from "./conventions.js";
import { reasonOf } from "./read-input.js";

/** Each file defines one command, and imports what that needs only when it runs. */
const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "define",
});

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`snakeline: cannot write to standard output: ${reasonOf(error)}`);
  process.exit(EXIT_BAD_INPUT);
});

const program = new Command("snakeline")
  .description("Snake in the terminal and the browser, with tools for learners and bot writers.")
  .version(manifest.version)
  .addHelpText(
    "after",
    examples(
      ["snakeline", "Play in this terminal. It takes the flags of play too."],
      ["snakeline web", "Play in a browser."],
      ["snakeline help play", "The flags and examples of one command."],
    ),
  )
  .exitOverride();
for (const define of Object.values(commands)) define(program);

// Commander's own default command would take a mistyped command for an argument, and suggest nothing.
const args = process.argv.slice(2);
const [first = "-"] = args;
if (first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first)) {
  args.unshift("play");
}

program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
  if (error instanceof SnakelineError) console.error(`snakeline: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
});
