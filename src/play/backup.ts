import * as v from "valibot";
import { plainText, SnakelineError } from "../engine/error.js";
import { MAX_BACKUP_TEXT } from "../formats/limits.js";
import { formatMaze, parseMaze } from "../formats/maze.js";
import { formatCount } from "../formats/phrases.js";
import { type Job, part } from "./jobs.js";
import { readOptions } from "./options.js";
import { playOutSolo } from "./playback.js";
import { parseStoredGame, Records, type ScoredGame } from "./records.js";
import { changeSettings, readSettings, type Settings, settingsSchema } from "./settings.js";
import { STORED_VERSION, type VersionedStore } from "./store.js";

const headerSchema = v.object({ format: v.literal("snakeline"), version: v.number() });
const contentSchema = v.object({ settings: settingsSchema, scores: v.array(v.unknown()) });

export const isBackup = (text: string): boolean => /"format"\s*:\s*"snakeline"/.test(text);

/** Scores and settings as the text of one file. It is not whole if the store could not be read. */
export function formatBackup(store: VersionedStore): { text: string; isWhole: boolean } {
  const { failedReads } = store;
  const records = new Records(store);
  const games = [...records.all(), ...records.unranked()];
  const backup = {
    format: "snakeline",
    version: STORED_VERSION,
    settings: readSettings(store),
    scores: games.map(({ code, time }) => ({ replay: code, time })),
  };
  return {
    text: `${JSON.stringify(backup, null, 2)}\n`,
    isWhole: store.failedReads === failedReads,
  };
}

/**
 * Takes a backup's settings, adds its mazes, and keeps the better of two scores. A faulty file
 * changes nothing. The result says what was done, unless not all of it could be stored.
 */
export function* importBackup(text: string, store: VersionedStore): Job<string | undefined> {
  if (text.length > MAX_BACKUP_TEXT)
    throw new SnakelineError(`a backup is at most ${MAX_BACKUP_TEXT / 1e6} MB`);
  if (!isBackup(text)) {
    throw new SnakelineError("this is not a Snakeline backup, such as Export makes");
  }
  const { settings, games } = yield* readBackup(text);
  const records = new Records(store);
  yield* records.rankAll();
  changeSettings(store, ({ ownMazes = [] }) => ({
    ...settings,
    ownMazes: [...new Set([...ownMazes, ...(settings.ownMazes ?? [])])],
  }));
  const added = games.filter(records.batch());
  const summary = `Imported the settings and ${formatCount(added.length, "new best score")}.`;
  return store.isAllStored ? summary : undefined;
}

function* readBackup(text: string): Job<{ settings: Settings; games: ScoredGame[] }> {
  let place = "text, which may be cut off,";
  try {
    const data: unknown = JSON.parse(text);
    place = "content";
    const { version } = v.parse(headerSchema, data);
    if (version > STORED_VERSION) throw new SnakelineError("it needs a newer Snakeline");
    const { settings, scores } = v.parse(contentSchema, data);
    place = "settings";
    readOptions(settings);
    const ownMazes = settings.ownMazes?.map((maze) => formatMaze(parseMaze(maze)));
    const games: ScoredGame[] = [];
    for (const [index, entry] of scores.entries()) {
      place = `score ${index + 1}`;
      const game = parseStoredGame(entry);
      const { view } = yield* part(playOutSolo(game.replay), index, scores.length);
      games.push({ ...game, score: view.score });
      yield (index + 1) / scores.length;
    }
    return { settings: { ...settings, ownMazes }, games };
  } catch (error) {
    const cause = plainText((error as Error).message.slice(0, 200));
    throw new SnakelineError(`the backup's ${place} cannot be read: ${cause}`);
  }
}
