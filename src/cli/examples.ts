/** The closing section of a command's `--help`: pairs of a command line and what it does. */
export function examples(...pairs: (readonly [command: string, effect: string])[]): string {
  const entries = pairs.map(([command, effect]) => `  ${command}\n      ${effect}`);
  return `\nExamples:\n${entries.join("\n")}`;
}
