import { type Command, isTurn } from "../../play/commands.js";
import type { Controller } from "../../play/controller.js";
import { type OwnKeys, ownCommand, STEERING_KEYS, WASD_KEYS } from "../../play/keys.js";
import type { Device } from "../../play/live-clock.js";
import { listen, versusScreen } from "../browser.js";

export type Input = Command | "mute";

/** Carries an input out, and says whether it meant anything in the present state. */
export type Obey = (input: Input, isRepeat?: boolean, device?: Device) => boolean;

const KEYS = new Map<string, Input>([
  ...STEERING_KEYS,
  ["space", "confirm"],
  ["enter", "confirm"],
  ["escape", "pause"],
  ["p", "pause"],
  ["r", "restart"],
  ["m", "mute"],
]);

export const keyName = ({ key }: KeyboardEvent): string =>
  key === " " ? "space" : key.toLowerCase().replace("arrow", "");

export const isChord = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;

/** Reads one player's keys. WASD goes by a key's place, so that it suits any layout. */
export class KeyReader {
  private mayBeOnWasd = true;

  inputOf(event: KeyboardEvent, own?: OwnKeys): Input | undefined {
    if (isChord(event)) return undefined;
    const name = keyName(event);
    const place = event.code.replace("Key", "").toLowerCase();
    const byLetter = KEYS.get(name.charCodeAt(0) < 0x250 ? name : place);
    // Colemak has R in the place of S. It restarts only for someone who steers with other keys.
    const isCommand = byLetter !== undefined && !isTurn(byLetter) && !this.mayBeOnWasd;
    const byPlace = isCommand ? undefined : WASD_KEYS.get(place);
    const input = ownCommand(own, name) ?? byPlace ?? byLetter;
    if (isTurn(input)) this.mayBeOnWasd = input === byPlace;
    return input;
  }
}

export function bindKeyboard(
  area: EventTarget,
  signal: AbortSignal,
  isForGame: (event: Event) => boolean,
  controller: Controller,
  obey: Obey,
): void {
  const reader = new KeyReader();
  listen(area, "keydown", signal, (event: KeyboardEvent) => {
    // On a button, Space and Enter are the button's own.
    const isPress =
      /^( |Enter)$/.test(event.key) && event.composedPath()[0] instanceof HTMLButtonElement;
    if (isPress || !isForGame(event)) return;
    const { settings, versus } = controller.state;
    const alone = reader.inputOf(event, settings.keys);
    const [input, device] = (versus && versusScreen?.keyOf(event, alone, settings.keys)) ?? [alone];
    if (input && obey(input, event.repeat, device)) event.preventDefault();
  });
}
