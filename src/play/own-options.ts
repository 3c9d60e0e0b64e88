import { unlessRefused } from "../engine/error.js";
import { DEFAULT_VERSUS } from "../formats/versus.js";
import { changeOptions, type OptionTexts, readOptions, writeOptions } from "./options.js";
import type { Settings } from "./settings.js";
import { DEFAULT_OPTIONS, mazeOf, type Options, setupOf } from "./setup.js";
import { SPRINTS } from "./sprint.js";

// How the player's options are kept in the settings. The free game, the sprint and versus have a set each.

/** The changes to the settings that make some options the player's own. */
export function settingsFor(options: Options, { grid }: Settings): Settings {
  const texts = writeOptions(options);
  // A bot from outside is there for one visit.
  if (options.versus)
    return { versusOptions: { ...texts, versus: texts.versus?.replaceAll("bot", "normal") } };
  if (options.sprint) return { sprintOptions: texts };
  if (options.mode === "applet") return texts;
  return {
    ...texts,
    grid: { size: mazeOf(options) ? grid?.size : texts.size, speed: texts.speed },
  };
}

/** As `changeOptions`, but leaving a maze or Applet mode brings back the size and speed from before. */
export function changeOwnOptions(
  before: Options,
  changes: OptionTexts,
  { grid }: Settings,
): Options {
  const options = changeOptions(before, changes);
  if (options.mode === "applet" || options.versus) return options;
  const wasApplet = before.mode === "applet";
  const hasLostBoard =
    (wasApplet || mazeOf(before)) && !options.board && changes.size === undefined;
  const size = hasLostBoard ? grid?.size : undefined;
  const speed = wasApplet && options.speed === undefined ? grid?.speed : undefined;
  return playable(() => changeOptions(options, { size, speed })) ?? options;
}

/** The first sprint has the free game's size and speed. One with no room gets the usual board. */
export function sprintOptions({ sprintOptions: own, grid }: Settings, goal?: number): Options {
  const texts = { ...(own ?? grid), sprint: `${goal ?? own?.sprint ?? SPRINTS[0]}` };
  return (
    playable(() => readOptions(texts)) ??
    playable(() => readOptions({ ...texts, size: "", maze: "" })) ?? {
      ...DEFAULT_OPTIONS,
      sprint: SPRINTS[0],
    }
  );
}

/** The first match has the free game's speed, unless that is a step at a time. */
export function versusOptions({ versusOptions: own, grid }: Settings): Options {
  const { versus, rules, mode, size, maze, speed }: OptionTexts = own ?? { speed: grid?.speed };
  const options = playable(() => readOptions({ versus, rules, mode, size, maze, speed }));
  const isFit = options && options.speed !== "step" && options.mode !== "applet";
  return { ...(isFit ? options : DEFAULT_OPTIONS), versus: options?.versus ?? DEFAULT_VERSUS };
}

const playable = (read: () => Options): Options | undefined =>
  unlessRefused(() => {
    const options = read();
    setupOf(options, 0);
    return options;
  });
