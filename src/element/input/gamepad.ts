import type { Command } from "../../play/commands.js";
import { listen } from "../browser.js";
import type { Obey } from "./keyboard.js";
import { mainDirection } from "./swipe.js";

const POLL_MS = 8;
const STICK_PUSH = 0.6;

/** By their numbers in the standard layout: A, Back, Start and the cross. */
const BUTTONS: Readonly<Record<number, Command>> = {
  0: "confirm",
  8: "restart",
  9: "pause",
  12: "U",
  13: "D",
  14: "L",
  15: "R",
};

/** Each at its index, with `null` where one has gone. */
function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // An insecure page or a frame's permissions policy withholds gamepads.
    return [];
  }
}

function held({ mapping, buttons, axes: [across = 0, down = 0] }: Gamepad): Command[] {
  // In any other layout a number may be any button, but the first two axes are still a stick.
  const known = mapping === "standard" ? buttons : [];
  const pressed = known.flatMap((button, index) => (button.pressed && BUTTONS[index]) || []);
  const isPushed = Math.max(Math.abs(across), Math.abs(down)) > STICK_PUSH;
  return isPushed ? [...pressed, mainDirection(across, down)] : pressed;
}

/** Gamepads send no events, so they are polled: only while one is there and `root` has focus. */
export function bindGamepads(root: HTMLElement, signal: AbortSignal, obey: Obey): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let before: Command[][] = [];
  const poll = (): void => {
    clearTimeout(timer);
    const pads = root.matches(":focus-within") ? connectedPads() : [];
    const last = before;
    before = pads.map((pad) => (pad ? held(pad) : []));
    if (pads.some(Boolean)) timer = setTimeout(poll, POLL_MS);
    for (const [index, now] of before.entries()) {
      for (const command of now)
        if (!last[index]?.includes(command)) obey(command, false, `${index}`);
    }
  };
  listen(window, "gamepadconnected", signal, poll);
  listen(root, "focusin", signal, poll);
  signal.addEventListener("abort", () => clearTimeout(timer));
}
