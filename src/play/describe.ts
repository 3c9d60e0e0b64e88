import type { TwistName } from "../engine/vocabulary.js";
import type { Replay } from "../formats/replay.js";
import { MODES, modeOf } from "./modes.js";

export const TWIST_HINTS: Readonly<Record<TwistName, string>> = {
  walls: "A block rises after every second food",
  portal: "Enter one food, come out of its twin",
  reverse: "Head and tail swap after each meal",
  poison: "A bad food costs points and length",
  bonus: "A rich food appears for a short while",
  zen: "Nothing kills: a blocked snake waits",
};

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A game's rules as short phrases, such as "Classic 17x15", "Portal" and "speed 8". */
export function describeRules({ rules, speed, accelerates, day, name }: Replay): string[] {
  const { width, height, walls, twists, foodCount } = rules;
  return [
    ...(day ? [`Daily ${day}`] : []),
    `${MODES[modeOf(rules)].title} ${width}x${height}`,
    ...(walls.length > 0 || name ? [`${(name ?? "Custom").replace(/ maze$/i, "")} maze`] : []),
    ...twists.map(capitalised),
    ...(foodCount > 1 ? [`${foodCount} foods`] : []),
    `speed ${speed}${accelerates ? " and rising" : ""}`,
  ];
}
