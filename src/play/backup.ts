import * as v from "valibot";
import { plainText, SnakelineError } from "../engine/error.js";
import type { Scores } from "./scores.js";
import { changeSettings, ownMazesWith, parseSettings, readSettings } from "./settings.js";
import { type Shelf, STORED_VERSION } from "./shelf.js";
import { parseStoredGame } from "./stored-game.js";

export const MAX_BACKUP_TEXT = 20_000_000;

const headerSchema = v.object({ format: v.literal("snakeline"), version: v.number() });
const contentSchema = v.object({ settings: v.unknown(), scores: v.array(v.unknown()) });

/** Scores and settings as the text of one file. */
export function formatBackup(shelf: Shelf, scores: Scores): string {
  const backup = {
    format: "snakeline",
    version: STORED_VERSION,
    settings: readSettings(shelf),
    scores: scores.all().map(({ code, time }) => ({ replay: code, time })),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Merges a backup in, keeping the better of two scores. A faulty file changes nothing. */
export function importBackup(text: string, shelf: Shelf, scores: Scores): number {
  const data: unknown = readPart("text", () => JSON.parse(text));
  const { version } = readPart("heading", () => v.parse(headerSchema, data));
  if (version > STORED_VERSION) throw new SnakelineError("this backup needs a newer Snakeline");
  const content = readPart("content", () => v.parse(contentSchema, data));
  const settings = readPart("settings", () => parseSettings(content.settings));
  const games = content.scores.map((game, index) =>
    readPart(`score ${index + 1}`, () => parseStoredGame(game)),
  );
  const ownMazes = settings.ownMazes && { ownMazes: ownMazesWith(shelf, settings.ownMazes) };
  changeSettings(shelf, { ...settings, ...ownMazes });
  return games.filter(({ replay, time }) => scores.offer(replay, time)).length;
}

function readPart<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new SnakelineError(
      `the backup's ${part} cannot be read: ${plainText((error as Error).message.slice(0, 200))}`,
    );
  }
}
