import type { TemplateResult } from "lit-html";
import type { Replay } from "../../formats/replay.js";
import type { SavedGame } from "../../play/autosave.js";
import { describeRules } from "../../play/describe.js";
import { enter } from "../router.js";
import { attempt, controller, element, loaded } from "../site.js";
import { iconButton } from "./controls.js";
import type { IconName } from "./icons.js";

// Buttons that more than one view has.

/** It puts something else on the board. */
export const opener = (
  picture: IconName,
  label: string,
  open: () => Promise<boolean> | undefined,
  name?: string,
): TemplateResult => iconButton(picture, label, () => attempt(() => enter(open())), name);

/** Runs a command, and hands the keys back to the board. */
export const onBoard = (command: () => unknown) => (): Promise<void> =>
  attempt(command).then(() => element.takeFocus());

export const watchButton = (replay: Replay): TemplateResult =>
  opener("watch", "Watch", () => controller.open({ kind: "watch", replay }));

export const shareButton = (replay: Replay, whose: "own" | "anyone's"): TemplateResult =>
  iconButton("share", "Share", () =>
    attempt(async () => (await loaded(import("../share.js"))).shareGame(replay, whose)),
  );

/** Such as "Resume your Classic 17x15 race". */
export function resumeName({ kind, game }: SavedGame): string {
  const noun = kind === "race" || kind === "practice" ? kind : "game";
  if (game.versus) return `Resume your ${describeRules(game)[0]}`;
  return `Resume your ${game.day ?? describeRules(game)[0]} ${noun}`;
}
