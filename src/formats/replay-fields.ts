import { checkInteger, SnakelineError } from "../engine/error.js";
import type { BitReader, BitWriter } from "./bits.js";
import { MAX_SPRINT } from "./limits.js";
import type { ReplayInput } from "./replay.js";

type Fields = Pick<ReplayInput, "sprint" | "stepwise">;

interface Field {
  isUsed(replay: Fields): boolean;
  write(writer: BitWriter, replay: Fields): void;
  read(reader: BitReader): Fields;
}

const checkSprint = (goal: unknown): number => checkInteger("sprint", goal, 1, MAX_SPRINT);

/** What version 2 adds to a code. A field's tag is its place here plus one, so new ones go last. */
const FIELDS: readonly Field[] = [
  {
    isUsed: ({ sprint }) => sprint !== undefined,
    write: (writer, { sprint }) => writer.number(checkSprint(sprint)),
    read: (reader) => ({ sprint: checkSprint(reader.number("sprint")) }),
  },
  {
    isUsed: ({ stepwise }) => Boolean(stepwise),
    write: () => {},
    read: () => ({ stepwise: true }),
  },
];

/** Writes nothing, and returns false, for a game that fits version 1. */
export function writeFields(writer: BitWriter, replay: Fields): boolean {
  const used = FIELDS.filter((field) => field.isUsed(replay));
  for (const field of used) {
    writer.number(FIELDS.indexOf(field) + 1);
    field.write(writer, replay);
  }
  if (used.length > 0) writer.number(0);
  return used.length > 0;
}

export function readFields(reader: BitReader): Fields {
  const fields: Fields = {};
  for (let tag = reader.number("tag"); tag > 0; tag = reader.number("tag")) {
    const field = FIELDS[tag - 1];
    // Any field may change how the moves play, so none can be skipped.
    if (field === undefined) throw new SnakelineError("this replay needs a newer Snakeline");
    Object.assign(fields, field.read(reader));
  }
  return fields;
}
