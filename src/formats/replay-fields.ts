import { checkInteger, SnakelineError } from "../engine/error.js";
import { MAX_SNAKES, RULE_SETS } from "../engine/match/vocabulary.js";
import type { BitReader, BitWriter } from "./bits.js";
import { MAX_SPRINT } from "./limits.js";
import type { ReplayInput } from "./replay.js";
import { checkVersus, SEATS, type Versus } from "./versus.js";

type Fields = Pick<ReplayInput, "sprint" | "stepwise" | "versus">;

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
  {
    isUsed: ({ versus }) => versus !== undefined,
    write(writer, { versus }) {
      const { rules, wins, seats } = checkVersus(versus as Versus);
      for (const value of [RULE_SETS.indexOf(rules), wins, seats.length]) writer.number(value);
      for (const seat of seats) writer.number(SEATS.indexOf(seat));
    },
    read: (reader) => ({
      versus: checkVersus({
        rules: known(RULE_SETS[reader.number("rules")]),
        wins: reader.number("wins"),
        seats: Array.from({ length: reader.number("number of seats", MAX_SNAKES) }, () =>
          known(SEATS[reader.number("seat")]),
        ),
      }),
    }),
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
    // Any field may change how the moves play, so none can be skipped.
    Object.assign(fields, known(FIELDS[tag - 1]).read(reader));
  }
  return fields;
}

function known<Entry>(entry: Entry | undefined): Entry {
  if (entry === undefined) throw new SnakelineError("this replay needs a newer Snakeline");
  return entry;
}
