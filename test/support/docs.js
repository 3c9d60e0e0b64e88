import { readFileSync } from "node:fs";

/** The text of each fenced block of a language in a Markdown file. */
export function snippets(file, language) {
  const blocks = readFileSync(file, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}
