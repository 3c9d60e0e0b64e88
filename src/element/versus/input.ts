import { isTurn } from "../../play/commands.js";
import { type OwnKeys, ownCommand } from "../../play/keys.js";
import type { Device } from "../../play/live-clock.js";
import { steeringOf } from "../../play/versus/devices.js";
import { type Input, isChord, keyName } from "../input/keyboard.js";

/** A key in a match, given what it is to someone alone. Letters and the pad go by their places. */
export function keyOf(
  event: KeyboardEvent,
  alone: Input | undefined,
  own: OwnKeys | undefined,
): [Input | undefined, Device?] {
  if (isChord(event)) return [undefined];
  const name = keyName(event);
  if (ownCommand(own, name)) return isTurn(alone) ? [alone, "own"] : [alone];
  const [, place = name] = /^(?:Key|Numpad)(.)$/.exec(event.code) ?? [];
  return steeringOf(place.toLowerCase()) ?? [isTurn(alone) ? undefined : alone];
}

const isWide = (): boolean => innerWidth >= innerHeight;

/** The halves as the screen lies just now. */
export const halfLabels = (): Readonly<Record<Device, string>> =>
  isWide()
    ? { half1: "Left half", half2: "Right half" }
    : { half1: "Bottom half", half2: "Top half" };

/** The half in which a swipe began. The screen is cut across its longer side. */
export function halfOf({ clientX, clientY }: PointerEvent, stage: Element): Device {
  const { x, y, width, height } = stage.getBoundingClientRect();
  if (isWide()) return clientX < x + width / 2 ? "half1" : "half2";
  return clientY < y + height / 2 ? "half2" : "half1";
}
