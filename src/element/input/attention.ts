import { listen } from "./listen.js";

interface Watcher {
  /** Focus has left the game, or the window. */
  blurred(): void;
  /** The tab was hidden or shown, or the game scrolled out of view or back. */
  sighted(isInView: boolean): void;
}

const LEAST_SHARE_IN_VIEW = 0.3;

export function bindAttention(root: HTMLElement, signal: AbortSignal, watcher: Watcher): void {
  listen(root, "focusout", signal, (event: FocusEvent) => {
    if (!root.contains(event.relatedTarget as Node | null)) watcher.blurred();
  });
  listen(window, "blur", signal, watcher.blurred);

  let isOnScreen = true;
  const report = (): void => watcher.sighted(isOnScreen && !document.hidden);
  listen(document, "visibilitychange", signal, report);
  const observer = new IntersectionObserver(
    (entries) => {
      isOnScreen =
        (entries.at(-1) as IntersectionObserverEntry).intersectionRatio >= LEAST_SHARE_IN_VIEW;
      report();
    },
    { threshold: LEAST_SHARE_IN_VIEW },
  );
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
}
