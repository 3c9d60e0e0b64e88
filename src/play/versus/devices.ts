import type { Direction } from "../../engine/vocabulary.js";
import { STEERING_KEYS, steering, WASD_KEYS } from "../keys.js";
import type { Device } from "../live-clock.js";

/** Each device but the gamepads, with the person who has it unless another does. */
const KNOWN: Readonly<Record<Device, { readonly label: string; readonly person: number }>> = {
  arrows: { label: "Arrows", person: 0 },
  wasd: { label: "WASD", person: 1 },
  ijkl: { label: "IJKL", person: 2 },
  numpad: { label: "Numeric pad", person: 3 },
  own: { label: "Own keys", person: 0 },
  buttons: { label: "Buttons", person: 0 },
  left: { label: "Left half", person: 0 },
  right: { label: "Right half", person: 1 },
  bottom: { label: "Bottom half", person: 0 },
  top: { label: "Top half", person: 1 },
};

const KEYBOARD: readonly Device[] = ["arrows", "wasd", "ijkl", "numpad"];
const IJKL_KEYS = steering("i", "j", "k", "l");

/** A gamepad is named by its index alone. */
export function labelOf(device: Device): string {
  if (Object.hasOwn(KNOWN, device)) return KNOWN[device]?.label as string;
  return /^\d+$/.test(device) ? `Gamepad ${Number(device) + 1}` : "Any key";
}

/** The turn that a key makes, and the set of keys that it is in. IJKL takes the place of vi's. */
export function steeringOf(key: string): [Direction, Device] | undefined {
  const sets = [
    [WASD_KEYS.get(key), "wasd"],
    [IJKL_KEYS.get(key), "ijkl"],
    [key === "h" ? undefined : STEERING_KEYS.get(key), key.length > 1 ? "arrows" : "numpad"],
  ];
  return sets.find(([turn]) => turn) as [Direction, Device] | undefined;
}

/** Who steers with what. A device's first turn claims a person who has none. */
export class Claims {
  /** By person: the device that they have, had last, or are expected to take. */
  readonly devices: Device[];
  private readonly claimed: boolean[];

  constructor(people: number, before: readonly Device[] = []) {
    this.devices = KEYBOARD.slice(0, people).map((usual, person) => before[person] ?? usual);
    this.claimed = this.devices.map(() => false);
  }

  get isComplete(): boolean {
    return !this.claimed.includes(false);
  }

  hasJoined(person: number): boolean {
    return this.claimed[person] === true;
  }

  /** Someone who plays alone may use anything. `undefined` if everyone has another device. */
  personWith(device: Device): number | undefined {
    const { devices, claimed } = this;
    const owner = devices.findIndex((each, person) => each === device && claimed[person]);
    if (owner >= 0) return owner;
    if (devices.length === 1) claimed[0] = false;
    const person = [devices.indexOf(device), KNOWN[device]?.person, ...devices.keys()].find(
      (each) => claimed[each ?? -1] === false,
    );
    if (person === undefined) return undefined;
    // Whoever was expected to take this device is now expected to take the other.
    const expected = devices.indexOf(device);
    if (expected >= 0) devices[expected] = devices[person] as Device;
    devices[person] = device;
    claimed[person] = true;
    return person;
  }

  /** Lets anyone change devices. One that is used again goes back to the same person. */
  release(): void {
    this.claimed.fill(false);
  }
}
