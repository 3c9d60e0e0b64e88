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
  half1: { label: "First half", person: 0 },
  half2: { label: "Second half", person: 1 },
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

/**
 * Who steers with what. A device that has steered someone always will, and a person may have
 * several, so a stray key can lock nobody out.
 */
export class Claims {
  /** By person, the latest first. */
  private readonly used: Device[][];
  private readonly expected: Device[];
  private readonly joined: boolean[];

  /** `saved` is this match's `toSave`, and `before` the last match's `latest`. */
  constructor(people: number, saved: readonly string[] = [], before: readonly Device[] = []) {
    const isAlike = before.length === people;
    this.expected = KEYBOARD.slice(0, people).map(
      (usual, person) => (isAlike && before[person]) || usual,
    );
    this.used = this.expected.map((_, person) => saved[person]?.match(/\S+/g) ?? []);
    this.joined = this.expected.map(() => false);
  }

  get isComplete(): boolean {
    return !this.joined.includes(false);
  }

  /** By person: the device that they used last, or are expected to take. */
  get latest(): Device[] {
    return this.expected.map((device, person) => this.used[person]?.[0] ?? device);
  }

  get toSave(): string[] {
    return this.used.map((devices) => devices.join(" "));
  }

  hasJoined(person: number): boolean {
    return this.joined[person] === true;
  }

  /** `undefined` for a device that nobody needs. */
  personWith(device: Device): number | undefined {
    const { used } = this;
    const owner = used.findIndex((devices) => devices.includes(device));
    const person = owner >= 0 ? owner : this.personFor(device);
    if (person === undefined || used[person] === undefined) return undefined;
    used[person] = [...new Set([device, ...used[person]])];
    this.joined[person] = true;
    return person;
  }

  /** Lets anyone take up another device, such as for a gamepad that has run down. */
  release(): void {
    this.joined.fill(false);
  }

  /** Someone who has yet to join, or else whoever it is usual for. */
  private personFor(device: Device): number | undefined {
    const { expected, joined } = this;
    const usual = joined.length === 1 ? 0 : KNOWN[device]?.person;
    // Spare keys take the last place, which leaves the first to the arrows.
    const others = usual === undefined ? [...joined.keys()] : [...joined.keys()].reverse();
    return (
      [expected.indexOf(device), usual, ...others].find((each) => joined[each ?? -1] === false) ??
      usual
    );
  }
}
