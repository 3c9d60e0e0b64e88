import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import envPaths from "env-paths";
import type { Store } from "../play/store.js";

const SUFFIX = ".json";
/** On Windows a virus scanner holds new files for a moment. Elsewhere a refusal is final. */
const RETRY_MS = process.platform === "win32" ? 100 : 0;

export const DATA_FOLDER = envPaths("snakeline", { suffix: "" }).data;

const fileOf = (key: string): string => join(DATA_FOLDER, key + SUFFIX);

/** A file for each key. One that was being written when a game was killed lacks the suffix. */
export const folderStore: Store = {
  keys: () =>
    (unlessMissing(() => readdirSync(DATA_FOLDER)) ?? [])
      .filter((name) => name.endsWith(SUFFIX))
      .map((name) => name.slice(0, -SUFFIX.length)),
  get: (key) => unlessMissing(() => readFileSync(fileOf(key), "utf8")),
  set(key, text) {
    // A record is always a new file, and waits for the disk. A running game's saves must not.
    const fsync = !existsSync(fileOf(key));
    writeFileSync(fileOf(key), text, { fsync, timeout: RETRY_MS });
  },
  remove: (key) => rmSync(fileOf(key), { force: true }),
};

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return undefined;
  }
}
