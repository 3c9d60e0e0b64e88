import { existsSync } from "node:fs";
import { SnakelineError } from "../engine/error.js";
import { isLog } from "../formats/battlesnake/protocol.js";
import type { Log } from "../formats/battlesnake/read-log.js";
import { MAX_LOG_TEXT } from "../formats/limits.js";
import { decodeReplay, MAX_REPLAY_MOVES, type Replay } from "../formats/replay.js";
import { parseInteger } from "../play/options.js";
import { EXIT_FAILED_CHECK } from "./conventions.js";
import type { TurnFlags } from "./inspect-turn.js";
import { readInput } from "./read-input.js";
import { runJob } from "./run-job.js";

interface Flags extends TurnFlags {
  readonly verify?: true;
  readonly race?: true;
  readonly ascii?: true;
}

/** A code that was pasted with spaces in it arrives as several words. */
export async function openReplay(words: string[], flags: Flags): Promise<void> {
  const { verify, json, race, request, ask, turn, seat } = flags;
  const isInspection = request || ask !== undefined;
  if (!isInspection && (seat !== undefined || (json && turn !== undefined)))
    throw new SnakelineError("add --request or --ask, to say what to do with that seat or turn");
  const source = words.join(" ");
  const isCode = /snk\d+-|:\/\//i.test(source) && !existsSync(source);
  if (words.length > 1 && words.every((word) => existsSync(word))) {
    throw new SnakelineError(`name one replay at a time, not ${words.length} files`);
  }
  const text = isCode ? source : await readInput(source, MAX_LOG_TEXT);
  const isMeantAsLog = isLog(text) || (!isCode && /\.jsonl$/i.test(source));
  const reader = isMeantAsLog ? await import("../formats/battlesnake/read-log.js") : undefined;
  const log = reader && runJob("Reading", reader.readLog(text));

  if (!isInspection && (verify || json)) {
    await printVerdict(log?.replay ?? decodeReplay(text), log, Boolean(json));
    return;
  }
  const replay = reader && log ? reader.replayOf(log) : decodeReplay(text);
  if (isInspection) {
    await (await import("./inspect-turn.js")).inspectTurn(replay, log, flags);
    return;
  }
  const { runInTerminal } = await import("../terminal/app.js");
  await runInTerminal({
    activity: { kind: race ? "race" : "watch", replay },
    position: turn === undefined ? undefined : parseInteger("turn", turn, 0, MAX_REPLAY_MOVES),
    isAscii: flags.ascii ?? false,
    advice: 'Add --verify to print the result, or watch it in "snakeline web".',
  });
}

async function printVerdict(replay: Replay, log: Log | undefined, isJson: boolean): Promise<void> {
  const print = (verdict: { faults: readonly string[] }, text: string): void => {
    console.log(isJson ? JSON.stringify(verdict) : text);
    if (verdict.faults.length > 0) process.exitCode = EXIT_FAILED_CHECK;
  };
  if (replay.versus) {
    const { formatMatchVerdict, verifyMatch } = await import("./match-verdict.js");
    const verdict = verifyMatch(replay, log?.fault);
    print(verdict, formatMatchVerdict(verdict, replay.script === undefined));
  } else {
    const { formatVerdict, verifyReplay } = await import("./verdict.js");
    const verdict = verifyReplay(replay);
    print(verdict, formatVerdict(verdict));
  }
}
