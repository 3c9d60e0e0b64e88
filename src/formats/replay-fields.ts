import { checkInteger, SnakelineError } from "../engine/error.js";
import { CHANGES, FULL_HEALTH, MAX_SNAKES, RULE_SETS } from "../engine/match/vocabulary.js";
import type { Cell } from "../engine/vocabulary.js";
import type { BitReader, BitWriter } from "./bits.js";
import {
  MAX_NAME_LENGTH,
  MAX_PLACEMENTS,
  MAX_REASON_LENGTH,
  MAX_SPRINT,
  MAX_VERSUS_SIDE,
} from "./limits.js";
import type { ReplayInput } from "./replay.js";
import { checkVersus, SEATS } from "./versus.js";

type Fields = Pick<
  ReplayInput,
  "sprint" | "stepwise" | "versus" | "bots" | "settings" | "script" | "reason"
>;

interface Field {
  readonly name: keyof Fields;
  write(writer: BitWriter, value: never): void;
  read(reader: BitReader): unknown;
}

const field = <Name extends keyof Fields>(
  name: Name,
  write: (writer: BitWriter, value: NonNullable<Fields[Name]>) => void,
  read: (reader: BitReader) => Fields[Name],
): Field => ({ name, write, read });

function writeNumbers(writer: BitWriter, name: string, ...values: number[]): void {
  for (const value of values) writer.number(checkInteger(name, value, 0, 2 ** 31));
}

const readCell = (reader: BitReader): Cell => ({ x: reader.number("x"), y: reader.number("y") });

const checkSprint = (goal: unknown): number => checkInteger("sprint", goal, 1, MAX_SPRINT);

/** What version 2 adds to a code. A field's tag is its place here plus one, so new ones go last. */
const FIELDS: readonly Field[] = [
  field(
    "sprint",
    (writer, goal) => writer.number(checkSprint(goal)),
    (reader) => checkSprint(reader.number("sprint")),
  ),
  field(
    "stepwise",
    () => {},
    () => true,
  ),
  field(
    "versus",
    (writer, versus) => {
      const { rules, wins, seats } = checkVersus(versus);
      writeNumbers(writer, "versus", RULE_SETS.indexOf(rules), wins);
      writer.list(seats, (seat) => writer.number(SEATS.indexOf(seat)));
    },
    (reader) =>
      checkVersus({
        rules: known(RULE_SETS[reader.number("rules")]),
        wins: reader.number("wins"),
        seats: reader.list("number of seats", MAX_SNAKES, () =>
          known(SEATS[reader.number("seat")]),
        ),
      }),
  ),
  field(
    "bots",
    (writer, { names, timeoutMs }) => {
      writer.list(names, (name) => writer.text("name", name, MAX_NAME_LENGTH));
      writeNumbers(writer, "timeoutMs", timeoutMs);
    },
    (reader) => ({
      names: reader.list("number of seats", MAX_SNAKES, () => reader.text("name", MAX_NAME_LENGTH)),
      timeoutMs: reader.number("timeoutMs"),
    }),
  ),
  field(
    "settings",
    (writer, { foodSpawnChance, minimumFood, hazardDamagePerTurn, shrinkEveryNTurns }) => {
      const damage = hazardDamagePerTurn + FULL_HEALTH;
      writeNumbers(writer, "settings", foodSpawnChance, minimumFood, damage, shrinkEveryNTurns);
    },
    (reader) => ({
      foodSpawnChance: reader.number("settings"),
      minimumFood: reader.number("settings"),
      hazardDamagePerTurn: reader.number("settings") - FULL_HEALTH,
      shrinkEveryNTurns: reader.number("settings"),
    }),
  ),
  field(
    "script",
    (writer, { snakes, placements }) => {
      writer.list(snakes, ({ health, cells }) => {
        writeNumbers(writer, "script", health);
        writer.list(cells, ({ x, y }) => writeNumbers(writer, "script", x, y));
      });
      let last = 0;
      writer.list(placements, ({ turn, change, x, y }) => {
        writeNumbers(writer, "script", turn - last, CHANGES.indexOf(change), x, y);
        last = turn;
      });
    },
    (reader) => {
      let turn = 0;
      return {
        snakes: reader.list("number of seats", MAX_SNAKES, () => ({
          health: reader.number("health"),
          cells: reader.list("script", MAX_VERSUS_SIDE ** 2, () => readCell(reader)),
        })),
        placements: reader.list("script", MAX_PLACEMENTS, () => {
          turn += reader.number("script");
          return { turn, change: known(CHANGES[reader.number("script")]), ...readCell(reader) };
        }),
      };
    },
  ),
  field(
    "reason",
    (writer, reason) => writer.text("reason", reason, MAX_REASON_LENGTH),
    (reader) => reader.text("reason", MAX_REASON_LENGTH),
  ),
];

/** Writes nothing, and returns false, for a game that fits version 1. */
export function writeFields(writer: BitWriter, replay: Fields): boolean {
  const used = FIELDS.filter(({ name }) => replay[name] !== undefined && replay[name] !== false);
  for (const each of used) {
    writer.number(FIELDS.indexOf(each) + 1);
    each.write(writer, replay[each.name] as never);
  }
  if (used.length > 0) writer.number(0);
  return used.length > 0;
}

export function readFields(reader: BitReader): Fields {
  const fields: Fields = {};
  for (let tag = reader.number("tag"); tag > 0; tag = reader.number("tag")) {
    // Any field may change how the moves play, so none can be skipped.
    const { name, read } = known(FIELDS[tag - 1]);
    Object.assign(fields, { [name]: read(reader) });
  }
  return fields;
}

function known<Entry>(entry: Entry | undefined): Entry {
  if (entry === undefined) throw new SnakelineError("this replay needs a newer Snakeline");
  return entry;
}
