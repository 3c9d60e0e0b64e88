import { html, type TemplateResult } from "lit-html";
import type { Notice } from "../../play/storing-controller.js";
import { attempt, controller } from "../site.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

/** Time to notice it, and then to read it slowly. */
const STAY_MS = 4000;
const MS_PER_LETTER = 50;
/** More for one that offers something that is found nowhere else. */
const ACTION_MS = 15_000;

/** The newest. Any others have their turn when it has gone. */
export function notices(): TemplateResult {
  const shown = controller.state.notices.at(-1);
  return html`<div class="notices" role="status">${shown ? notice(shown) : ""}</div>`;
}

function notice(shown: Notice): TemplateResult {
  const { text, action, offersUndo } = shown;
  const saved = offersUndo && controller.others.undoable;
  const undo = saved ? button("Undo", () => attempt(() => controller.reopen(saved))) : "";
  return html`<p class="notice"><span>${text}</span>${action ? button(action.label, action.run) : undo}
    <button type="button" class="bare" aria-label="Dismiss" @click=${() => controller.dismiss(shown)}>${icon("close")}</button></p>`;
}

/** A notice goes by itself, unless it is in use or nobody can see it. */
export function expireNotices(): void {
  let timed: Notice | undefined;
  let timer: number | undefined;
  const watch = (): void => {
    const shown = controller.state.notices.at(-1);
    if (shown === timed) return;
    timed = shown;
    clearInterval(timer);
    if (shown === undefined) return;
    const expire = (): void => {
      const isPointedAt =
        matchMedia("(hover: hover)").matches && document.querySelector(".notice:hover");
      const isHeld =
        document.hidden || isPointedAt || document.querySelector(".notice:focus-within");
      if (!isHeld) controller.dismiss(shown);
    };
    timer = setInterval(
      expire,
      STAY_MS + MS_PER_LETTER * shown.text.length + (shown.action ? ACTION_MS : 0),
    );
  };
  controller.listen((event) => event !== "move" && watch());
  watch();
}
