import { writeFileSync } from "node:fs";
import { plainText, SnakelineError } from "../engine/error.js";
import { dayAt } from "../formats/day.js";
import { formatCount } from "../formats/phrases.js";
import { formatBackup, importBackup, MAX_BACKUP_TEXT } from "../play/backup.js";
import { describeRules } from "../play/describe.js";
import { Scores } from "../play/scores.js";
import { shareReplay } from "../play/share.js";
import { DATA_FOLDER, openShelf } from "../terminal/folder-shelf.js";
import { readInput, reasonOf } from "./read-input.js";

/** The stored scores, as `snakeline scores` lists, exports and imports them. */
export class ScoreBook {
  private readonly shelf = openShelf((notice) => console.error(`snakeline: ${notice}`));
  private readonly scores = new Scores(this.shelf);

  table(hasCodes: boolean): string {
    const bests = this.scores.all();
    if (bests.length === 0) return "No scores yet. Run snakeline to play.";
    const row = (
      score: number | string,
      moves: number | string,
      date: string,
      game: string,
    ): string =>
      `${String(score).padStart(5)}  ${String(moves).padStart(7)}  ${date.padEnd(10)}  ${game}`;
    const lines = bests.flatMap(({ score, replay, time }) => [
      row(score, replay.moves.length, dayAt(time), describeRules(replay).join(", ")),
      ...(hasCodes ? [shareReplay(replay, process.env.SNAKELINE_SITE)] : []),
    ]);
    const streak = this.scores.streak();
    if (streak > 0) lines.push("", `Daily streak: ${formatCount(streak, "day")}`);
    return [row("Score", "Moves", "Date", "Game"), ...lines].join("\n");
  }

  json(): string {
    const scores = this.scores.all().map(({ score, replay, time, code }) => ({
      score,
      moves: replay.moves.length,
      description: describeRules(replay).join(", "),
      time: new Date(time).toISOString(),
      replay: code,
    }));
    return JSON.stringify({ folder: DATA_FOLDER, streak: this.scores.streak(), scores });
  }

  /** Never over another file, which may be the only copy of other scores. */
  export(file: string): void {
    const backup = formatBackup(this.shelf, this.scores);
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
    const count = importBackup(backup, this.shelf, this.scores);
    if (!this.shelf.isAllStored) {
      throw new SnakelineError(
        `cannot write to ${plainText(DATA_FOLDER)}, so the import is not complete`,
      );
    }
    console.log(`Imported the settings and ${formatCount(count, "new best score")}.`);
  }
}
