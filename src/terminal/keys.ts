import { plainText } from "../engine/error.js";
import type { Direction } from "../engine/vocabulary.js";
import { capitalised } from "../formats/phrases.js";
import { type Command, isTurn } from "../play/commands.js";
import type { Controller } from "../play/controller.js";
import { type KeyCommand, ownCommand, STEERING_KEYS, WASD_KEYS } from "../play/keys.js";
import type { Hint } from "./draw/text.js";

const KEYS = new Map<string, Command>([
  ...STEERING_KEYS,
  ...WASD_KEYS,
  // Where AZERTY has them, in the places of W and A.
  ["z", "U"],
  ["q", "L"],
  ["space", "confirm"],
  ["enter", "confirm"],
  ["p", "pause"],
  ["r", "restart"],
  ["n", "restart"],
]);

/** What each key means, under the player's own. */
export class Keys {
  /** A terminal cannot tell a key's place, so Z is the sign that Q is meant to steer. */
  private isOnZqsd = false;

  constructor(private readonly controller: Controller) {}

  get quitHint(): Hint {
    return [this.takesQ("on the board") ? "Ctrl-C" : "Q", "quit"];
  }

  get menuHint(): Hint {
    return [this.isOwn("m") ? "Tab" : "M", "menu"];
  }

  commandOf(key: string): Command | undefined {
    const command = this.own(key) ?? KEYS.get(key);
    if (isTurn(command) && !["q", "s", "d"].includes(key)) this.isOnZqsd = key === "z";
    return command;
  }

  directionOf(key: string): Direction | undefined {
    const command = this.commandOf(key);
    return isTurn(command) ? command : undefined;
  }

  isOwn(key: string): boolean {
    return this.own(key) !== undefined;
  }

  opensMenu(key: string): boolean {
    return key === "tab" || (key === "m" && !this.isOwn(key));
  }

  takesQ(where?: "on the board"): boolean {
    const { phase, player } = this.controller.state;
    const isSteering = phase === "playing" || phase === "ready" || this.controller.hasJustEnded;
    return (
      this.isOwn("q") || (Boolean(where) && this.isOnZqsd && player === "person" && isSteering)
    );
  }

  /** The key to name for a command: the player's own, or else the `usual` one. */
  nameOf(command: KeyCommand, usual: string): string {
    return capitalised(plainText(this.controller.state.settings.keys?.[command] ?? usual));
  }

  private own(key: string): KeyCommand | undefined {
    return ownCommand(this.controller.state.settings.keys, key);
  }
}
