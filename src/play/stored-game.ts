import * as v from "valibot";
import { decodeReplay, type Replay } from "../formats/replay.js";

/** How a best score and a saved game are both stored. `time` is milliseconds since 1970. */
const storedGameSchema = v.object({
  replay: v.string(),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** For a saved game that was played at a link, the end of that link's code. */
  link: v.optional(v.string()),
});

export interface StoredGame {
  readonly code: string;
  readonly replay: Replay;
  readonly time: number;
  readonly link?: string | undefined;
}

export function parseStoredGame(data: unknown): StoredGame {
  const { replay: code, time, link } = v.parse(storedGameSchema, data);
  return { code, replay: decodeReplay(code), time, link };
}
