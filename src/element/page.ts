import type { Controller } from "../play/controller.js";
import type { Size } from "../play/setup.js";
import type { Fruit } from "./draw/food.js";
import type { Skin } from "./palette.js";
import type { Theme } from "./themes.js";

/** What the site hands to its element, which then takes input from the whole page. */
export interface Page {
  readonly controller: Controller;
  /** Added to those of the shadow root. */
  readonly styles: string;
  /** False for a key or a pointer that is meant for something else, such as a dialog. */
  isForGame(event: Event): boolean;
  /** Whether a board may be drawn turned, where that makes it larger. */
  mayTurn(board: Size): boolean;
  looks(theme: Theme): { skin: Skin | undefined; fruit: Fruit | undefined };
}
