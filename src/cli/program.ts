import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { EXIT_BAD_INPUT, examples } from "./conventions.js";

/** Each file defines one command, and imports what that needs only when it runs. */
const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "define",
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

/** Runs the command that some arguments name. */
export async function runCommand(args: string[]): Promise<void> {
  // Commander's own default command would take a mistyped command for an argument, and suggest nothing.
  const [first = "-"] = args;
  const isPlay = first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first);
  try {
    await program.parseAsync(isPlay ? ["play", ...args] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  }
}
