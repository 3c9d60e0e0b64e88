import { isFixedKey, KEY_COMMANDS, KEY_LABELS, type KeyCommand, withKey } from "../../play/keys.js";
import type { Hint } from "../draw/text.js";
import { Menu, type Row } from "./menu.js";

/** Gives commands keys of the player's own. Each is stored at once. */
export class KeysMenu extends Menu {
  protected readonly title = "Keys";
  private listening: KeyCommand | undefined;

  override press(key: string): unknown {
    const {
      listening,
      context: { controller },
    } = this;
    if (listening === undefined) return super.press(key);
    this.listening = undefined;
    if (isFixedKey(key) || key.startsWith("ctrl+")) return undefined;
    this.selected++;
    return controller.prefer({ keys: withKey(controller.state.settings.keys, listening, key) });
  }

  override takesQ(): boolean {
    return this.listening !== undefined || super.takesQ();
  }

  protected rows(): Row[] {
    const { keys, controller } = this.context;
    const rows = KEY_COMMANDS.map((command) => ({
      label: KEY_LABELS[command],
      value: command === this.listening ? "Press a key" : (keys.nameOf(command) ?? "None"),
      hint: "The usual keys work too, unless you take them",
      enter: () => {
        this.listening = command;
      },
    }));
    const reset = (): void => controller.prefer({ keys: undefined });
    return [...rows, { label: "Reset", hint: "Back to the usual keys", enter: reset }];
  }

  protected override hints(): Hint[] {
    return [
      ["Enter", "change"],
      ["Arrows", "choose"],
    ];
  }
}
