import { quote, SnakelineError } from "../engine/error.js";
import { isLog } from "../formats/battlesnake/protocol.js";
import { hasCode } from "../formats/envelope.js";
import { formatMaze, parseMaze } from "../formats/maze.js";
import { decodeReplay, type Replay } from "../formats/replay.js";
import { activityIn } from "./activity.js";
import { importBackup, isBackup } from "./backup.js";
import { andThen } from "./jobs.js";
import { readSettings } from "./settings.js";
import { gives } from "./setup.js";
import type { StoringController } from "./storing-controller.js";

// What a player brings to the game as text. Each refuses bad text with nothing changed.

/** A maze's name or comments may look like a code, but no message has a row like this. */
const START_ROW = /^[ \u00a0#.]*@[ \u00a0#.]*$/m;

/** Whether a text is surely a log, a backup, a replay or a maze. */
export const isGameFile = (text: string): boolean =>
  isLog(text) || isBackup(text) || hasCode(text) || START_ROW.test(text);

/** Opens a log, a backup, a replay or a maze. A maze replaces `edited` among the player's own. */
export async function openText(
  controller: StoringController,
  text: string,
  edited?: string,
): Promise<boolean> {
  if (isLog(text)) return openLog(controller, text);
  if (text.trimStart().startsWith("{")) return restore(controller, text);
  const hasStart = START_ROW.test(text);
  if (hasCode(text) && !hasStart) return controller.open(activityIn(decodeReplay(text)));
  if (!hasStart && !/^[ \u00a0]*[#.@]{2}|^[ #.]*@/m.test(text)) {
    throw new SnakelineError(`${quote(text.trim())} is not a replay code, a maze or a backup`);
  }
  const maze = formatMaze(parseMaze(text));
  controller.choose({ maze });
  keepMaze(controller, maze, edited);
  return true;
}

async function openLog(controller: StoringController, text: string): Promise<boolean> {
  const { jobs } = controller;
  const loading = import("../formats/battlesnake/read-log.js").catch(() => {
    throw new SnakelineError("the reader of logs did not load, so reload the page");
  });
  return jobs.after("Reading", loading, async () => {
    const { readLog, replayOf } = await loading;
    let replay: Replay | undefined;
    const reading = andThen(readLog(text), (log) => {
      replay = replayOf(log);
    });
    await jobs.run("Reading", reading);
    return replay !== undefined && controller.open({ kind: "watch", replay });
  });
}

/** Adds a maze, as `formatMaze` writes it, to the player's own. */
export function keepMaze(controller: StoringController, maze: string, edited?: string): void {
  const kept = readSettings(controller.store).ownMazes?.map((old) => (old === edited ? maze : old));
  controller.prefer({ ownMazes: [...new Set([...(kept ?? []), maze])] });
}

/** Takes the maze in play off the board, and its text out of the player's own. */
export function removeMaze(controller: StoringController, text: string): void {
  controller.choose({ maze: "" });
  const { ownMazes } = readSettings(controller.store);
  controller.prefer({ ownMazes: ownMazes?.filter((old) => old !== text) });
}

export function restore(controller: StoringController, backup: string): Promise<boolean> {
  const report = (summary: string | undefined): void => {
    controller.takeImport();
    const [{ activity, setup }, { options }] = [controller.state, controller.home];
    const text =
      summary ?? "Storage is blocked or full, so the import may last only until you leave.";
    const waits = activity.kind === "free" && !gives(options, setup);
    controller.tell({ text: waits ? `${text} The options apply from your next game.` : text });
  };
  return controller.jobs.run("Importing", andThen(importBackup(backup, controller.store), report));
}
