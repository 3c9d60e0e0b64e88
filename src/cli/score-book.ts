import { writeFileSync } from "node:fs";
import { plainText, SnakelineError } from "../engine/error.js";
import { localDayAt } from "../formats/day.js";
import { MAX_BACKUP_TEXT } from "../formats/limits.js";
import { formatCount } from "../formats/phrases.js";
import { formatBackup, importBackup } from "../play/backup.js";
import { describeRules } from "../play/describe.js";
import { parseInteger } from "../play/options.js";
import { type BestScore, Records } from "../play/records.js";
import { shareCode } from "../play/share.js";
import { formatScore } from "../play/sprint.js";
import { VersionedStore } from "../play/store.js";
import { reasonOf } from "../system/reason.js";
import { DATA_FOLDER, folderStore } from "../terminal/folder-store.js";
import { readInput } from "./read-input.js";
import { runJob } from "./run-job.js";

/** The stored scores, as `snakeline scores` lists, removes, exports and imports them. */
export class ScoreBook {
  private readonly store = new VersionedStore(folderStore, Date.now, (notice) =>
    console.error(`snakeline: ${plainText(notice)}`),
  );
  private readonly records = new Records(this.store);

  table(hasCodes: boolean): string {
    const bests = this.all();
    if (bests.length === 0) return "No scores yet. Run snakeline to play.";
    const row = (...[number, score, moves, date, game]: (string | number)[]): string =>
      [
        `${number}`.padStart(3),
        `${score}`.padStart(5),
        `${moves}`.padStart(7),
        `${date}`.padEnd(10),
        game,
      ].join("  ");
    const lines = bests.flatMap(({ score, replay, time }, index) => [
      row(
        index + 1,
        score,
        replay.moves.length,
        localDayAt(time),
        describeRules(replay).join(", ") + (replay.sprint ? `: ${formatScore(replay, score)}` : ""),
      ),
      ...(hasCodes ? [shareCode(replay, process.env.SNAKELINE_SITE)] : []),
    ]);
    const streak = this.records.streak();
    if (streak > 0) lines.push("", `Daily streak: ${formatCount(streak, "day")}`);
    return [row("#", "Score", "Moves", "Date", "Game"), ...lines].join("\n");
  }

  json(): string {
    const scores = this.all().map(({ score, replay, time, code }) => ({
      score,
      moves: replay.moves.length,
      description: describeRules(replay).join(", "),
      time: new Date(time).toISOString(),
      replay: code,
    }));
    return JSON.stringify({ folder: DATA_FOLDER, streak: this.records.streak(), scores });
  }

  /** Never over another file, which may be the only copy of other scores. */
  export(file: string): void {
    const { text: backup, isWhole } = formatBackup(this.store);
    if (!isWhole) refuseFolder("read", "nothing was exported");
    if (file === "-") {
      process.stdout.write(backup);
      return;
    }
    try {
      writeFileSync(file, backup, { flag: "wx" });
    } catch (error) {
      throw new SnakelineError(`cannot write ${plainText(file)}: ${reasonOf(error)}`);
    }
    console.log(`Exported your scores and settings to ${plainText(file)}.`);
  }

  async import(file: string): Promise<void> {
    const backup = await readInput(file, MAX_BACKUP_TEXT);
    const summary = runJob("Importing", importBackup(backup, this.store));
    console.log(summary ?? refuseFolder("write to", "the import is not complete"));
  }

  /** `which` is a number from the table, or "all". */
  remove(which: string): void {
    const bests = this.all();
    if (bests.length === 0) throw new SnakelineError("there are no scores to remove");
    const isAll = which.toLowerCase() === "all";
    const one = isAll
      ? undefined
      : bests[parseInteger('--remove, unless "all",', which, 1, bests.length) - 1];
    this.records.remove(one?.kind);
    if (!this.store.isAllStored) refuseFolder("write to", "not everything was removed");
    const what = one
      ? `the score of ${one.score} in ${describeRules(one.replay).join(", ")}`
      : formatCount(bests.length, "score");
    console.log(`Removed ${what}.`);
  }

  private all(): BestScore[] {
    runJob("Reading scores", this.records.rankAll());
    const bests = this.records.all();
    return this.store.failedReads > 0 ? refuseFolder("read", "the scores are unknown") : bests;
  }
}

function refuseFolder(action: string, result: string): never {
  throw new SnakelineError(`cannot ${action} ${plainText(DATA_FOLDER)}, so ${result}`);
}
