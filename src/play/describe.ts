import { type MatchSettings, type RuleSet, usualSettings } from "../engine/match/vocabulary.js";
import { capitalised, formatCount } from "../formats/phrases.js";
import type { GameSetup } from "../formats/replay.js";
import type { Versus } from "../formats/versus.js";
import { isTrueDaily } from "./daily.js";
import { isBuiltInMaze, isMazeIn, MAZES } from "./mazes.js";
import { formatSize } from "./options.js";
import { centreOf, MODES, modeOf } from "./setup.js";

export const RULE_SET_LABELS: Readonly<Record<RuleSet, { label: string; hint: string }>> = {
  party: { label: "Party", hint: "Eat: the longer wins a head-on" },
  constrictor: { label: "Light cycles", hint: "No food, and no tail ever moves" },
  standard: { label: "Standard", hint: "Battlesnake's rules: eat or starve" },
  wrapped: { label: "Wrapped", hint: "Standard, and the edges wrap" },
  royale: { label: "Royale", hint: "Standard, and a storm closes in" },
};

/** A mode and a size, then every rule that differs: "Classic 17x15", "Portal", "speed 8". */
export function describeRules(setup: GameSetup): string[] {
  const { rules, speed, accelerates, day, name, sprint, stepwise, versus, settings } = setup;
  const { edges, start, startLength, growth, foodCount, foodSize } = rules;
  const mode = modeOf(rules);
  const usual = MODES[mode].rules;
  const centre = centreOf(rules);
  const isMaze = rules.walls.length > 0 || Boolean(name);
  return [
    day && (isTrueDaily(setup) ? `Daily ${day}` : `Not the daily of ${day}`),
    sprint !== undefined && `Sprint to ${sprint}`,
    versus && `${RULE_SET_LABELS[versus.rules].label} match`,
    versus && describeSeats(versus) + (settings ? "" : `, first to ${versus.wins}`),
    ...(versus && settings ? describeSettings(versus, settings) : []),
    `${capitalised(mode)} ${formatSize(rules)}`,
    isMaze && describeMaze(setup),
    edges !== usual.edges && "deadly edges",
    !isMaze && (start.x !== centre.x || start.y !== centre.y) && `from (${start.x}, ${start.y})`,
    startLength !== usual.startLength && `start length ${startLength}`,
    growth !== usual.growth && `growth ${growth}`,
    foodSize !== usual.foodSize && `${foodSize}x${foodSize} food`,
    ...rules.twists.map(capitalised),
    foodCount > 1 && `${foodCount} foods`,
    stepwise && "step by step",
    (!stepwise || accelerates || speed !== MODES[mode].speed) &&
      `speed ${speed}${accelerates ? " and rising" : ""}`,
  ].filter((phrase) => typeof phrase === "string");
}

/** Such as "2 players + 1 hard rival". */
function describeSeats({ seats }: Versus): string {
  const groups = [...new Set(seats)].map((kind) => {
    const count = seats.filter((seat) => seat === kind).length;
    return formatCount(count, kind === "you" ? "player" : kind === "bot" ? kind : `${kind} rival`);
  });
  return groups.join(" + ");
}

function describeSettings({ rules, seats }: Versus, settings: MatchSettings): string[] {
  const usual = usualSettings(rules, seats.length);
  const phrases: Record<keyof MatchSettings, string> = {
    foodSpawnChance: "food chance",
    minimumFood: "minimum food",
    hazardDamagePerTurn: "hazard damage",
    shrinkEveryNTurns: "shrinks every",
  };
  return (Object.keys(phrases) as (keyof MatchSettings)[])
    .filter((name) => settings[name] !== usual[name])
    .map((name) => `${phrases[name]} ${settings[name]}`);
}

function describeMaze({ rules, name = "Custom" }: GameSetup): string {
  const title = name.replace(/ maze$/i, "");
  const isEdited =
    isBuiltInMaze(title) && !isMazeIn(MAZES[title.toLowerCase()], { ...rules, name });
  return `${title} maze${isEdited ? " (edited)" : ""}`;
}
