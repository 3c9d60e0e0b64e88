import { decodeReplay } from "../formats/replay.js";
import { type Activity, activityWith } from "../play/activity.js";
import { readOptions } from "../play/options.js";

const VALUES = [
  "mode",
  "size",
  "speed",
  "seed",
  "foods",
  "twists",
  "maze",
  "sprint",
  "versus",
  "rules",
  "replay",
] as const;
const SWITCHES = ["accelerate", "autopilot", "pad", "sound"] as const;

/** A change to one of these makes a new game. */
export const RULE_ATTRIBUTES: readonly string[] = [...VALUES, "accelerate"];
export const ATTRIBUTES: readonly string[] = [...VALUES, "theme", ...SWITCHES];

/** Each attribute is a property too. One with a value may be set to a number. */
export type AttributeProperties = Record<
  (typeof VALUES)[number] | "theme",
  string | number | null | undefined
> &
  Record<(typeof SWITCHES)[number], boolean>;

/** The base class of the element. Outside a browser it is empty, so that importing is harmless. */
export const ElementWithAttributes = class extends (globalThis.HTMLElement ??
  Object) {} as new () => HTMLElement & AttributeProperties;

for (const name of ATTRIBUTES) {
  const isSwitch = (SWITCHES as readonly string[]).includes(name);
  Object.defineProperty(ElementWithAttributes.prototype, name, {
    get(this: HTMLElement) {
      return isSwitch ? this.hasAttribute(name) : this.getAttribute(name);
    },
    set(this: HTMLElement, value: unknown) {
      if (isSwitch) this.toggleAttribute(name, Boolean(value) || value === "");
      else if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, `${value}`);
    },
  });
}

/** @internal */
export function activityOf(element: AttributeProperties): Activity {
  const texts = Object.fromEntries(VALUES.map((name) => [name, `${element[name] ?? ""}`]));
  if (element.versus === "") texts.rules ||= "party";
  if (texts.replay) return { kind: "watch", replay: decodeReplay(texts.replay) };
  return activityWith(readOptions({ ...texts, accelerate: element.accelerate }));
}
