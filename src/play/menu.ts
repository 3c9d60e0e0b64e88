import { RULE_SETS } from "../engine/match/vocabulary.js";
import { TWIST_NAMES, TWISTS } from "../engine/twists/index.js";
import { capitalised, formatCount } from "../formats/phrases.js";
import { isMazeIn, MAZES, withMazeInPlay } from "./mazes.js";
import { formatSize, type OptionName, type OptionTexts } from "./options.js";
import { MODE_NAMES, MODES, type ModeName, mazeOf, type Options, usualRules } from "./setup.js";
import { SPRINTS } from "./sprint.js";
import { VERSUS_MENU } from "./versus-menu.js";

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  readonly isChosen: boolean;
  /** What picking it, or switching it over, does. */
  readonly changes: OptionTexts;
}

export interface MenuRow {
  readonly label: string;
  readonly hint: string;
  /** Each of its choices is on or off, rather than one of them chosen. */
  readonly isSwitches?: true;
  /** The present value is among them. With none, the row is not shown. */
  choices(options: Options, ownMazes: readonly string[]): Choice[];
}

type MenuName = Exclude<OptionName, "seed" | "versus"> | keyof typeof VERSUS_MENU;

const SIZES = {
  grid: ["10x9", "11x15", "11x19", "17x15", "24x21"],
  versus: ["11x11", "17x15", "21x15", "27x19", "35x21"],
  applet: ["40x22", "60x32", "78x42"],
};
/** In eighths of the mode's own speed. */
const SPEED_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18];
const SPEED_NAMES: Readonly<Record<number, string>> = {
  5: "Slow",
  8: "Normal",
  12: "Fast",
  18: "Wild",
};

/** What the site's drawer and the terminal's menu offer, in their order. An embed has no need of it. */
export const MENU: Readonly<Record<MenuName, MenuRow>> = {
  ...VERSUS_MENU,
  sprint: {
    label: "Sprint to",
    hint: "The score to reach in the fewest moves",
    choices: ({ sprint }) =>
      (sprint ? [...new Set([...SPRINTS, sprint])] : []).map((goal) => ({
        label: `${goal}`,
        isChosen: goal === sprint,
        changes: { sprint: `${goal}` },
      })),
  },
  mode: {
    label: "Mode",
    hint: "The kind of game",
    choices: (options) =>
      modesFor(options).map((mode) => ({
        label: capitalised(mode),
        hint: MODES[mode].hint,
        isChosen: mode === options.mode,
        changes: { mode },
      })),
  },
  speed: {
    label: "Speed",
    hint: "Moves a second",
    choices(options) {
      const usual = MODES[options.mode].speed;
      const present = options.speed ?? usual;
      const speeds = new Set(SPEED_STEPS.map((eighths) => (usual * eighths) / 8));
      if (present !== "step") speeds.add(present);
      const timed = [...speeds]
        .sort((a, b) => a - b)
        .map((speed) => ({
          label: SPEED_NAMES[(8 * speed) / usual] ?? `${speed}`,
          hint: `${formatCount(speed, "move")} a second`,
          isChosen: speed === present,
          changes: { speed: speed === usual ? "" : `${speed}` },
        }));
      const hint = "One move for each key press";
      const step = {
        label: "Step",
        hint,
        isChosen: present === "step",
        changes: { speed: "step" },
      };
      return options.versus ? timed : [step, ...timed];
    },
  },
  twists: {
    label: "Twists",
    hint: "Changes to the rules",
    isSwitches: true,
    choices: ({ twists, versus }) =>
      (versus ? [] : TWIST_NAMES).map((name) => {
        const isChosen = twists.includes(name);
        const next = isChosen ? twists.filter((each) => each !== name) : [...twists, name];
        const { hint } = TWISTS[name];
        return { label: capitalised(name), hint, isChosen, changes: { twists: next.join() } };
      }),
  },
  maze: {
    label: "Maze",
    hint: "Walls to steer round",
    choices(options, ownMazes) {
      const maze = mazeOf(options);
      const texts = [...Object.values(MAZES), ...withMazeInPlay(ownMazes, maze)];
      const chosen = maze ? texts.findLastIndex((text) => isMazeIn(text, maze)) : -1;
      const firstOwn = Object.keys(MAZES).length;
      return ["", ...texts].map((text, index) => {
        const name = text ? (/^name = "(.*)"/.exec(text)?.[1] ?? "Custom") : "None";
        const label = index > firstOwn ? `${index - firstOwn}. ${name}` : name;
        return { label, isChosen: index - 1 === chosen, changes: { maze: text } };
      });
    },
  },
  size: {
    label: "Size",
    hint: "Cells across and down",
    choices(options) {
      const usual = formatSize(usualRules(options));
      const present = mazeOf(options) ? [] : [options.board ? formatSize(options.board) : usual];
      const sizes = new Set([
        ...SIZES[options.versus ? "versus" : options.mode === "applet" ? "applet" : "grid"],
        ...present,
      ]);
      return [...sizes].map((size) => ({
        label: size,
        isChosen: size === present[0],
        changes: { size: size === usual ? "" : size },
      }));
    },
  },
  accelerate: {
    label: "Pace",
    hint: "Faster with every point",
    isSwitches: true,
    choices: ({ accelerate, versus }) =>
      versus
        ? []
        : [{ label: "Speed up", isChosen: accelerate, changes: { accelerate: !accelerate } }],
  },
  foods: {
    label: "Foods",
    hint: "Foods on the board at once",
    choices: ({ foods, versus }) =>
      (versus ? [] : [...new Set([1, 3, 5, 10, foods])]).map((count) => ({
        label: `${count}`,
        isChosen: count === foods,
        changes: { foods: `${count}` },
      })),
  },
};

export const MENU_NAMES = Object.keys(MENU) as (keyof typeof MENU)[];

function modesFor({ versus }: Options): ModeName[] {
  if (versus === undefined) return MODE_NAMES;
  return versus.rules === "wrapped" ? [] : ["classic", "borderless"];
}

/** Changes that give a different game. They leave the board and the speed, which suit the player. */
export function surprise(options: Options, random: () => number): OptionTexts {
  const pick = <Item>(items: readonly Item[]): Item =>
    items[Math.floor(random() * items.length)] as Item;
  const mode = pick(["classic", "borderless"]);
  if (options.versus)
    return { mode, rules: pick(RULE_SETS.filter((name) => name !== options.versus?.rules)) };
  // Zen would take the danger away.
  const twists = TWIST_NAMES.filter((name) => name !== "zen");
  const fresh = twists.filter((name) => !options.twists.includes(name));
  return {
    mode,
    foods: pick(["1", "1", "3", "5"]),
    twists: [pick(fresh.length > 0 ? fresh : twists), pick(twists)].join(),
  };
}

/** Takes every surprise back. */
export const PLAIN: OptionTexts = {
  mode: "classic",
  maze: "",
  foods: "",
  twists: "",
  accelerate: false,
};
