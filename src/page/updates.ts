import { controller } from "./site.js";

/** Makes the site work offline. A new version waits for a tab to ask, and reloads only that tab. */
export async function watchForUpdates(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const reload = (): void => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    if (registration.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
    else location.reload();
  };
  const offer = (): void => {
    if (!registration.waiting || !registration.active) return;
    controller.tell({ text: "A new version is ready.", action: { label: "Reload", run: reload } });
  };
  const watch = (): void => {
    registration.installing?.addEventListener("statechange", offer);
  };
  registration.onupdatefound = watch;
  watch();
  offer();
}
