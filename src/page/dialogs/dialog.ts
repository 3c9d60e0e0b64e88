import { html, render, type TemplateResult } from "lit-html";
import { SnakelineError } from "../../engine/error.js";
import { formatShare } from "../../formats/phrases.js";
import { controller, element as game, readFile } from "../site.js";
import { icon } from "../views/icons.js";
import { notices } from "../views/notices.js";

export interface Dialog {
  close(): void;
  say(text: string): void;
  redraw(): void;
  /** Closes the dialog if `open` succeeds. If not, it stays as it is, and says why. */
  tryToOpen(open: () => unknown): Promise<void>;
}

/** Only the body scrolls, so the tabs and the buttons are always in view. */
interface Content {
  readonly tabs?: unknown;
  readonly body: unknown;
  readonly buttons?: unknown;
}

/** Shows a modal dialog in place of any other. It is drawn again whenever the state changes. */
export function showDialog(
  title: string,
  content: (dialog: Dialog) => Content,
  className = "",
): void {
  const element = Object.assign(document.createElement("dialog"), { className, ariaLabel: title });
  let said = "";
  let isOpening = false;
  const dialog: Dialog = {
    close: () => element.close(),
    say(text) {
      said = text;
      dialog.redraw();
    },
    redraw() {
      const { tabs, body, buttons } = content(dialog);
      const { progress } = controller.state;
      const message = progress
        ? `${progress.label}: ${formatShare(progress.share)}. Close to cancel.`
        : said;
      render(
        html`<div class="top"><h2>${title}</h2><button type="button" class="bare" aria-label="Close" @click=${dialog.close}>${icon("close")}</button></div>
          ${tabs}<div class="body" tabindex="0" autofocus>${body}</div>
          <div class="bottom"><output>${message}</output>${notices()}<div class="row">${buttons}</div></div>`,
        element,
      );
    },
    async tryToOpen(open) {
      isOpening = true;
      try {
        await open();
        dialog.close();
      } catch (error) {
        if (!(error instanceof SnakelineError)) throw error;
        dialog.say(`That did not open: ${error.message}.`);
      } finally {
        isOpening = false;
      }
    },
  };
  const stop = controller.listen((event) => event !== "move" && queueMicrotask(dialog.redraw));
  element.addEventListener("close", () => {
    stop();
    if (isOpening) controller.jobs.cancel();
    element.remove();
    game.takeFocus();
  });
  // Its content fills it, so only the backdrop gives it as the target. A drag that ends there is no click.
  let isOnBackdrop = false;
  element.addEventListener("pointerdown", ({ target }) => {
    isOnBackdrop = target === element;
  });
  element.addEventListener(
    "click",
    ({ target }) => isOnBackdrop && target === element && dialog.close(),
  );
  for (const other of document.querySelectorAll("dialog")) other.close();
  dialog.redraw();
  document.body.append(element);
  element.showModal();
}

export function filePicker(
  dialog: Dialog,
  label: string,
  use: (text: string) => unknown,
): TemplateResult {
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await dialog.tryToOpen(async () => use(await readFile(file)));
    input.value = "";
  };
  return html`<label class="chip"><input type="file" @change=${open}><span>${label}</span></label>`;
}

export const mainButton = (label: string, run: () => unknown): TemplateResult =>
  html`<button type="button" class="main" @click=${run}>${label}</button>`;
