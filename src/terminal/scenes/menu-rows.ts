import { TWIST_NAMES } from "../../engine/twists/index.js";
import type { TwistName } from "../../engine/vocabulary.js";
import { isBuiltInMaze, parseTwists } from "../../play/choices.js";
import { capitalised, TWIST_HINTS } from "../../play/describe.js";
import { MAZES } from "../../play/mazes.js";
import { MODE_NAMES } from "../../play/modes.js";
import type { Order } from "../order.js";

/** One line of the menu: something about a game that can be stepped through its values. */
export interface MenuRow {
  readonly label: string;
  readonly value: string;
  readonly help: string;
  /** The order with the next value, or with -1 the one before. */
  step(by: number): Order;
}

const MODE_HELP: Readonly<Record<string, string>> = {
  classic: "The edges are walls",
  borderless: "Leave by one edge, enter by the other",
  applet: "A thin, fast snake on a fine board",
  daily: "Today's challenge, the same for everyone",
};

function after<T>(values: readonly T[], value: T, by: number): T {
  return values.at((values.indexOf(value) + by) % values.length) as T;
}

/** `first` is the order that the menu opened with. The daily challenge has nothing to choose. */
export function menuRows(order: Order, today: string, first: Order = order): MenuRow[] {
  const mode = order.day ? "daily" : order.mode?.trim().toLowerCase() || "classic";
  const modeRow: MenuRow = {
    label: "Mode",
    value: capitalised(mode),
    help: MODE_HELP[mode] ?? "",
    step(by) {
      const next = after([...MODE_NAMES, "daily"], mode, by);
      return next === "daily" ? { ...order, day: today } : { ...order, mode: next, day: undefined };
    },
  };
  if (order.day) return [modeRow];

  const pick = (
    key: "maze" | "size" | "speed" | "foods",
    values: string[],
    unset: string,
    help: string,
  ): MenuRow => ({
    label: capitalised(key),
    value: describeChoice(key, order[key]) ?? unset,
    help,
    step: (by) => ({
      ...order,
      // A maze has a size of its own, so choosing either drops the other.
      ...((key === "maze" || key === "size") && { maze: undefined, size: undefined }),
      [key]: after([...new Set([undefined, ...values, first[key]])], order[key], by),
    }),
  });
  return [
    modeRow,
    pick("maze", Object.keys(MAZES), "None", "Walls to steer round"),
    pick("size", ["10x9", "24x18", "39x19"], "Auto", "Cells across and down"),
    pick("speed", ["4", "6", "10", "12", "16", "24"], "Auto", "Moves a second"),
    pick("foods", ["3", "5", "10"], "1", "Foods on the board at once"),
    toggle("Speed up", "Faster with every point", order.accelerate ?? false, (accelerate) => ({
      ...order,
      accelerate,
    })),
    ...TWIST_NAMES.map((twist) => twistRow(order, twist)),
  ];
}

function describeChoice(key: string, value: string | undefined): string | undefined {
  if (!value) return undefined;
  return key === "maze" && !isBuiltInMaze(value) ? "Your own" : capitalised(value);
}

function toggle(label: string, help: string, isOn: boolean, set: (on: boolean) => Order): MenuRow {
  return { label, help, value: isOn ? "On" : "Off", step: () => set(!isOn) };
}

function twistRow(order: Order, twist: TwistName): MenuRow {
  const chosen = parseTwists(order.twists ?? "");
  const others = chosen.filter((name) => name !== twist);
  return toggle(capitalised(twist), TWIST_HINTS[twist], chosen.includes(twist), (isOn) => ({
    ...order,
    twists: (isOn ? [...others, twist] : others).join(),
  }));
}
