import { fileURLToPath } from "node:url";

/** The path of something that the build has made, from the folder of its programs. */
export const builtPath = (name: string): string =>
  fileURLToPath(new URL(/* @vite-ignore */ name, import.meta.url));
