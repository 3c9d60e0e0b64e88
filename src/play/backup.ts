import * as v from "valibot";
import { plainText, SnakelineError } from "../engine/error.js";
import { formatMaze, parseMaze } from "../formats/maze.js";
import { formatCount } from "../formats/phrases.js";
import { type Job, part } from "./jobs.js";
import { readOptions } from "./options.js";
import { playOut } from "./playback.js";
import { parseStoredGame, Records } from "./records.js";
import { changeSettings, readSettings, settingsSchema } from "./settings.js";
import { STORED_VERSION, type VersionedStore } from "./store.js";

const headerSchema = v.object({ format: v.literal("snakeline"), version: v.number() });
const contentSchema = v.object({ settings: settingsSchema, scores: v.array(v.unknown()) });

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
  const data = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject(headerSchema.entries)),
    text,
  );
  if (!data.success) {
    const isDamaged = /"format":\s*"snakeline"/.test(text);
    throw new SnakelineError(
      isDamaged
        ? "the backup is cut off or damaged"
        : "this is not a Snakeline backup, such as Export makes",
    );
  }
  if (data.output.version > STORED_VERSION) {
    throw new SnakelineError("this backup needs a newer Snakeline");
  }
  const games = [];
  let place = "content";
  let settings: v.InferOutput<typeof settingsSchema>;
  try {
    const content = v.parse(contentSchema, data.output);
    place = "settings";
    readOptions(content.settings);
    const ownMazes = content.settings.ownMazes?.map((maze) => formatMaze(parseMaze(maze)));
    settings = { ...content.settings, ownMazes };
    for (const [index, entry] of content.scores.entries()) {
      place = `score ${index + 1}`;
      const game = parseStoredGame(entry);
      const { view } = yield* part(playOut(game.replay), index, content.scores.length);
      games.push({ ...game, score: view.score });
      yield (index + 1) / content.scores.length;
    }
  } catch (error) {
    const cause = plainText((error as Error).message.slice(0, 200));
    throw new SnakelineError(`the backup's ${place} cannot be read: ${cause}`);
  }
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
