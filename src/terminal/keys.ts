import type { Direction } from "../engine/vocabulary.js";
import { countPeople } from "../formats/versus.js";
import { type Command, isTurn } from "../play/commands.js";
import type { Controller } from "../play/controller.js";
import { type KeyCommand, keyFor, ownCommand, STEERING_KEYS, WASD_KEYS } from "../play/keys.js";
import type { Device } from "../play/live-clock.js";
import { steeringOf } from "../play/versus/devices.js";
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
  /**
   * A terminal cannot tell a key's place, so the steering keys used so far say whether Q is meant
   * to steer: Z that it is, S or D that it may be, and any other that it is not.
   */
  private onZqsd: "yes" | "maybe" | "no" | undefined;

  constructor(private readonly controller: Controller) {}

  /** Q and M lie beside one person's keys, and a slip would stop the match for all. */
  private get isCrowded(): boolean {
    const { setup, phase, player } = this.controller.state;
    return player === "person" && phase === "playing" && countPeople(setup.versus?.seats ?? []) > 1;
  }

  get quitHint(): Hint {
    return [this.takesQ("on the board") ? "Ctrl-C" : "Q", "quit"];
  }

  get menuHint(): Hint {
    return [this.isOwn("m") || this.isCrowded ? "Tab" : "M", "menu"];
  }

  commandOf(key: string): Command | undefined {
    const command = this.own(key) ?? KEYS.get(key);
    if (key === "s" || key === "d") this.onZqsd ??= "maybe";
    else if (isTurn(command) && key !== "q") this.onZqsd = key === "z" ? "yes" : "no";
    return command;
  }

  /** As `commandOf`, in a match, with the set of keys that a turn belongs to. */
  matchCommandOf(key: string): [Command | undefined, Device?] {
    if (this.isOwn(key)) return isTurn(this.own(key)) ? [this.own(key), "own"] : [this.own(key)];
    const [turn, device] = steeringOf(key) ?? [];
    // Another person's keys say nothing of Q.
    if (device && device !== "wasd") return [turn, device];
    const isStray = key === "h" || (key === "q" && this.onZqsd === "no");
    const command = isStray ? undefined : this.commandOf(key);
    return isTurn(command) ? [command, "wasd"] : [command];
  }

  directionOf(key: string): Direction | undefined {
    const command = this.commandOf(key);
    return isTurn(command) ? command : undefined;
  }

  isOwn(key: string): boolean {
    return this.own(key) !== undefined;
  }

  opensMenu(key: string): boolean {
    return key === "tab" || (key === "m" && !this.isOwn(key) && !this.isCrowded);
  }

  takesQ(where?: "on the board"): boolean {
    const { phase, player } = this.controller.state;
    const isRunning = phase === "playing" || this.controller.hasJustEnded;
    const steers = { yes: isRunning || phase !== "over", maybe: isRunning, no: false }[
      this.onZqsd ?? "no"
    ];
    return this.isOwn("q") || (Boolean(where) && player === "person" && (steers || this.isCrowded));
  }

  /** See `keyFor`. */
  nameOf(command: KeyCommand, usual?: string): string | undefined {
    return keyFor(this.controller.state.settings.keys, command, usual);
  }

  private own(key: string): KeyCommand | undefined {
    return ownCommand(this.controller.state.settings.keys, key);
  }
}
