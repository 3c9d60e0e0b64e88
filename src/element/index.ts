import type { SnakeEventMap } from "./events.js";
import { SnakeGameElement } from "./snake-game.js";

export { type SnakeEventMap, SnakeGameElement };

declare global {
  interface HTMLElementTagNameMap {
    "snake-game": SnakeGameElement;
  }
  interface GlobalEventHandlersEventMap extends SnakeEventMap {}
}

// A server has no registry, and a page may well load the script twice.
if (globalThis.customElements && !customElements.get("snake-game")) {
  customElements.define("snake-game", SnakeGameElement);
}
