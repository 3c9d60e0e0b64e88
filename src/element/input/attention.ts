import type { Controller } from "../../play/controller.js";
import { listen } from "../browser.js";

const LEAST_SHARE_IN_VIEW = 0.3;

/**
 * A person's game pauses when focus leaves it. Out of sight everything pauses, and a bot or a
 * replay goes on when it is seen again. The function that is returned says whether it is in sight.
 */
export function bindAttention(
  root: HTMLElement,
  signal: AbortSignal,
  controller: Controller,
): () => boolean {
  const blurred = (): unknown => controller.state.player === "person" && controller.pause();
  listen(root, "focusout", signal, (event: FocusEvent) => {
    if (!root.contains(event.relatedTarget as Node | null)) blurred();
  });
  listen(window, "blur", signal, blurred);

  let isOnScreen = true;
  /** The game that was paused only for being out of sight. */
  let unseen: unknown;
  const look = (): void => {
    const { phase, player, game } = controller.state;
    if (isOnScreen && !document.hidden) {
      const wasUnseen = unseen === game;
      unseen = undefined;
      if (wasUnseen && player !== "person") controller.play();
    } else if (phase === "playing") {
      unseen = game;
      controller.pause();
    }
  };
  listen(document, "visibilitychange", signal, look);
  const observer = new IntersectionObserver(
    (entries) => {
      isOnScreen = (entries.at(-1)?.intersectionRatio ?? 0) >= LEAST_SHARE_IN_VIEW;
      look();
    },
    { threshold: LEAST_SHARE_IN_VIEW },
  );
  observer.observe(root);
  const stop = controller.listen((event) => (event === "start" || event === "resume") && look());
  signal.addEventListener("abort", () => {
    observer.disconnect();
    stop();
    controller.pause();
  });
  return () => isOnScreen;
}
