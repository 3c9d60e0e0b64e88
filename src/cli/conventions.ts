// What the commands have in common.

export const EXIT_FAILED_CHECK = 1;
export const EXIT_BAD_INPUT = 2;

/** A browser keeps scores by address, so `snakeline web` keeps to this one where it can. */
export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = "3530";
export const DEFAULT_SITE = `http://${DEFAULT_HOST}:${DEFAULT_PORT}/`;

/** The closing section of a command's `--help`: pairs of a command line and what it does. */
export function examples(...pairs: (readonly [command: string, effect: string])[]): string {
  const entries = pairs.map(([command, effect]) => `  ${command}\n      ${effect}`);
  return `\nExamples:\n${entries.join("\n")}`;
}
