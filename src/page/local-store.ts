import type { Store } from "../play/shelf.js";

/** Other sites on the same host share this storage. */
const PREFIX = "snakeline/";

export const localStore: Store = {
  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  get: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
  set: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
};
