import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainText, SnakelineError } from "../engine/error.js";
import { MAX_REASON_LENGTH } from "../formats/limits.js";
import { capitalised } from "../formats/phrases.js";
import { encodeReplay, type GameSetup } from "../formats/replay.js";
import { reasonOf } from "../system/reason.js";
import type { Entrant } from "./entrant.js";

const LONGEST_STEM = 80;

const stemOf = ({ name }: Entrant): string =>
  (name.match(/[\p{L}\p{N}_]+/gu) ?? ["bot"]).join("-").slice(-LONGEST_STEM);

/** Writes games to a folder, as `BOT-SEED.txt` and perhaps `BOT-SEED.jsonl`. */
export class Saver {
  count = 0;
  /** The first code's path, safe to print. */
  first: string | undefined;

  /** It makes the folder now, so that a bad one is found before the games are played. */
  constructor(
    private readonly folder: string,
    private readonly bots: readonly Entrant[],
    readonly keepsAll: boolean,
    readonly keepsLogs: boolean,
  ) {
    this.attempt(() => mkdirSync(folder, { recursive: true }));
  }

  save(bot: Entrant, setup: GameSetup, moves?: string, fault?: string, log?: string): void {
    const { seed } = setup.rules;
    if (moves === undefined) {
      console.error(`The game of ${bot.name} on seed ${seed} is too long for a replay.`);
      return;
    }
    const told = fault?.slice(0, MAX_REASON_LENGTH);
    const reason = told && !setup.versus ? capitalised(told) : told;
    const code = encodeReplay({ ...setup, moves, assisted: true, reason });
    const { bots } = this;
    const isShared = bots.some((other) => other !== bot && stemOf(other) === stemOf(bot));
    const stem = join(
      this.folder,
      `${stemOf(bot)}${isShared ? `.${bots.indexOf(bot) + 1}` : ""}-${seed}`,
    );
    this.attempt(() => writeFileSync(`${stem}.txt`, `${code}\n`));
    if (log) this.attempt(() => writeFileSync(`${stem}.jsonl`, log));
    this.count++;
    this.first ??= plainText(`${stem}.txt`);
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new SnakelineError(`cannot save to ${plainText(this.folder)}: ${reasonOf(error)}`);
    }
  }
}
