import * as v from "valibot";
import { decodeReplay, type Replay } from "../formats/replay.js";

/** How a best score and a saved game are both stored. `time` is milliseconds since 1970. */
const storedGameSchema = v.object({
  replay: v.string(),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

export interface StoredGame {
  readonly code: string;
  readonly replay: Replay;
  readonly time: number;
}

export function parseStoredGame(data: unknown): StoredGame {
  const { replay: code, time } = v.parse(storedGameSchema, data);
  return { code, replay: decodeReplay(code), time };
}
