import { browserHost } from "../element/browser.js";
import { SnakeGameElement } from "../element/index.js";
import { TOUCH_QUERY } from "../element/themes.js";
import { plainText, SnakelineError } from "../engine/error.js";
import { MAX_LOG_TEXT } from "../formats/limits.js";
import { decodeText } from "../formats/text.js";
import type { Size } from "../play/setup.js";
import type { Store } from "../play/store.js";
import type { Notice } from "../play/storing-controller.js";
import { StoringController } from "../play/storing-controller.js";
import { looksOf } from "./looks.js";
import styles from "./styles/game.css?inline";

/** Other sites on the same host share this storage. */
const PREFIX = "snakeline/";

export const UPRIGHT_QUERY = "(orientation: portrait)";
export const TEXT_FIELDS = "input:not([type]), [type=text], textarea, [contenteditable]";

const localStore: Store = {
  keys: () =>
    Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    ),
  get: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
  set: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
};

export const controller = new StoringController({
  ...browserHost,
  store: localStore,
  hasLinks: true,
});

/** Whether an event came from inside something that a selector matches. */
export const isFrom = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Only to lie as the screen does. Beside a keyboard, a tall board is tall because that was asked for. */
export const mayTurn = ({ width, height }: Size): boolean =>
  matchMedia(UPRIGHT_QUERY).matches
    ? width > height
    : height > width && matchMedia(TOUCH_QUERY).matches;

export const element = new SnakeGameElement({
  controller,
  styles,
  isForGame(event) {
    // From a button, Escape only leads back to the board.
    const isWayBack = (event as KeyboardEvent).key === "Escape" && isFrom(event, "button");
    return !isWayBack && !isFrom(event, "dialog, input, .in-lab");
  },
  mayTurn,
  looks: (theme) => looksOf(controller.state.settings, theme),
});

/** Where shared links point: the address given at build time, or this page's own. */
export const siteAddress = (): string => import.meta.env.SNAKELINE_SITE || location.href;

let complaint: Notice | undefined;

/** Runs a command, and shows its refusal if it has one. */
export async function attempt(command: () => unknown): Promise<void> {
  if (complaint) controller.dismiss(complaint);
  try {
    await command();
  } catch (error) {
    if (!(error instanceof SnakelineError)) throw error;
    complaint = { text: `That did not work: ${error.message}.` };
    controller.tell(complaint);
  }
}

/** Code that is loaded on demand may be gone, once another tab has taken a new version. */
export const loaded = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch(() => {
    throw new SnakelineError("a part of the site did not load, so reload the page");
  });

export async function readFile(file: File): Promise<string> {
  const name = plainText(file.name);
  if (file.size > MAX_LOG_TEXT)
    throw new SnakelineError(`${name} is over ${MAX_LOG_TEXT / 1e6} MB`);
  return decodeText(new Uint8Array(await file.arrayBuffer()), name);
}

export function saveFile(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type: "text/plain" }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
