import { unlessRefused } from "../engine/error.js";
import { changeOptions, type OptionTexts, readOptions, writeOptions } from "./options.js";
import type { Settings } from "./settings.js";
import { DEFAULT_OPTIONS, mazeOf, type Options, setupOf } from "./setup.js";
import { SPRINTS } from "./sprint.js";

// How the player's options are kept in the settings. The free game and the sprint have a set each.

/** The changes to the settings that make some options the player's own. */
export function settingsFor(options: Options, { grid }: Settings): Settings {
  const texts = writeOptions(options);
  if (options.sprint) return { sprintOptions: { ...texts, sprint: `${options.sprint}` } };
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
  if (options.mode === "applet") return options;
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

const playable = (read: () => Options): Options | undefined =>
  unlessRefused(() => {
    const options = read();
    setupOf(options, 0);
    return options;
  });
