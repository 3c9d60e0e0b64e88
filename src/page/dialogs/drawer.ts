import { html } from "lit-html";
import { PLAIN, surprise } from "../../play/menu.js";
import type { StoringState } from "../../play/storing-controller.js";
import { attempt, controller } from "../site.js";
import { button, chip, iconButton } from "../views/controls.js";
import { controlOptions } from "./control-options.js";
import { type Dialog, mainButton, showDialog } from "./dialog.js";
import { gameOptions } from "./game-options.js";
import { lookOptions } from "./look-options.js";

const TABS: Readonly<Record<string, (state: StoringState, dialog: Dialog) => unknown>> = {
  Game: gameOptions,
  Look: lookOptions,
  Controls: controlOptions,
};

/** Every option. Each applies at once, so that the board beside the drawer shows it. */
export function showDrawer(): void {
  let shown = "Game";
  showDialog(
    "Options",
    (dialog) => {
      const tab = (label: string): unknown => {
        const pick = (): void => {
          shown = label;
          dialog.say("");
          document.querySelector(".drawer .body")?.scrollTo(0, 0);
        };
        return chip({ label, isChosen: label === shown }, pick, "tab");
      };
      const dice = iconButton("dice", "Surprise me", () =>
        attempt(() => controller.choose(surprise(controller.state.options, Math.random))),
      );
      const plain = button("Plain", () => attempt(() => controller.choose(PLAIN)));
      return {
        tabs: html`<div class="tabs" role="radiogroup" aria-label="Kind of option">${Object.keys(TABS).map(tab)}</div>`,
        body: TABS[shown]?.(controller.state, dialog),
        buttons: [shown === "Game" ? [dice, plain] : "", mainButton("Done", dialog.close)],
      };
    },
    "drawer",
  );
}
