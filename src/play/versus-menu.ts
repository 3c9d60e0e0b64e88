import { LEVELS } from "../bots/rival/levels.js";
import { MAX_SNAKES, RULE_SETS } from "../engine/match/vocabulary.js";
import { capitalised } from "../formats/phrases.js";
import { countPeople, MAX_PEOPLE, type Seat, type Versus } from "../formats/versus.js";
import { RULE_SET_LABELS } from "./describe.js";
import type { Choice, MenuRow } from "./menu.js";

/** Menus seat the people first, and then rivals of one level. */
interface Table {
  readonly people: number;
  readonly rivals: number;
  readonly level: Seat;
}

const LEVEL_HINTS = { easy: "Makes mistakes", normal: "A fair fight", hard: "Thinks far ahead" };

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

function tableOf({ seats }: Versus): Table {
  const people = countPeople(seats);
  const level = seats.find((seat) => seat !== "you") ?? "normal";
  return { people, rivals: seats.length - people, level };
}

/** A row that changes one thing about the seats. Rivals come or go to keep a match possible. */
function seatRow<Name extends keyof Table>(
  name: Name,
  label: string,
  hint: string,
  valuesFor: (table: Table) => readonly Table[Name][],
): MenuRow {
  const choice = (table: Table, value: Table[Name]): Choice => {
    const changed: Table = { ...table, [name]: value };
    const { people, rivals, level } = changed;
    const count = Math.max(2 - people, Math.min(rivals, MAX_SNAKES - people));
    return {
      label: capitalised(`${value}`),
      hint: LEVEL_HINTS[value as keyof typeof LEVEL_HINTS] ?? hint,
      isChosen: value === table[name],
      changes: { versus: [...Array(people).fill("you"), ...Array(count).fill(level)].join() },
    };
  };
  return {
    label,
    hint,
    choices({ versus }) {
      const table = versus && tableOf(versus);
      return table ? valuesFor(table).map((value) => choice(table, value)) : [];
    },
  };
}

/** The rows that only a match has. */
export const VERSUS_MENU: Readonly<Record<keyof Table | "rules", MenuRow>> = {
  people: seatRow("people", "People", "Friends who share this screen", ({ people }) =>
    range(Math.min(people, 1), MAX_PEOPLE),
  ),
  rivals: seatRow("rivals", "Rivals", "Snakes that the computer steers", ({ people }) =>
    range(Math.max(0, 2 - people), MAX_SNAKES - people),
  ),
  level: seatRow("level", "Level", "How well the rivals play", ({ rivals }) =>
    rivals > 0 ? LEVELS : [],
  ),
  rules: {
    label: "Rules",
    hint: "What a match is played by",
    choices: ({ versus }) =>
      (versus ? RULE_SETS : []).map((rules) => ({
        ...RULE_SET_LABELS[rules],
        isChosen: rules === versus?.rules,
        changes: { rules },
      })),
  },
};
