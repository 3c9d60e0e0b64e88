import { TOUCH_QUERY } from "../element/themes.js";
import type { MoveResult } from "../engine/vocabulary.js";
import { controller, UPRIGHT_QUERY } from "./site.js";

const UPRIGHT_PHONE = `${UPRIGHT_QUERY} and (max-width: 540px)`;
/** A screen this many times as high as it is wide has room for the taller board. */
const TALL_SCREEN = 1.9;

/** Milliseconds on, off and on again. */
const BUZZES: Partial<Record<MoveResult, number[]>> = {
  ate: [12],
  lost: [60, 40, 90],
  won: [30, 50, 30, 50, 120],
};
const RECORD_BUZZ = [20, 40, 20, 40, 40];

/** A new player's first options. They are stored, so that turning the phone keeps the best score. */
export function suitPhone(): void {
  if (!matchMedia(UPRIGHT_PHONE).matches || !controller.isFirstVisit) return;
  controller.choose({
    size: innerHeight > TALL_SCREEN * innerWidth ? "11x19" : "11x15",
    speed: "6",
  });
}

export const canBuzz = (): boolean => "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function bindHaptics(): void {
  if (!canBuzz()) return;
  controller.listen((event) => {
    const result = event === "move" && controller.steps[0]?.result;
    const buzz = event === "record" ? RECORD_BUZZ : result && BUZZES[result];
    if (!buzz) return;
    const { player, settings } = controller.state;
    if (player === "person" && settings.haptics !== false) navigator.vibrate(buzz);
  });
}

/** A thumb that was still steering at the crash lands on whatever has just appeared under it. */
export function ignoreLateTaps(): void {
  const drop = (event: Event): void => {
    if (controller.hasJustEnded && matchMedia(TOUCH_QUERY).matches) event.stopPropagation();
  };
  addEventListener("click", drop, { capture: true });
}
