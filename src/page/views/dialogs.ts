import { html, render, type TemplateResult } from "lit-html";
import { SnakelineError } from "../../engine/error.js";
import { localDayAt } from "../../formats/day.js";
import { formatShare } from "../../formats/phrases.js";
import { formatBackup } from "../../play/backup.js";
import { describeRules, isPublic } from "../../play/describe.js";
import { restore } from "../../play/files.js";
import type { BestScore } from "../../play/records.js";
import { enter, openPaste } from "../router.js";
import { controller, focusGameAfterPointer, element as game, readFile, saveFile } from "../site.js";
import { button } from "./controls.js";

interface Dialog {
  close(): void;
  say(text: string): void;
  text(): string;
  redraw(): void;
}

/** Shows a modal dialog, which is removed when it closes. */
function showDialog(title: string, content: (dialog: Dialog) => TemplateResult): void {
  const element = document.createElement("dialog");
  const dialog: Dialog = {
    close: () => element.close(),
    say: (text) => element.querySelector("output")?.replaceChildren(text),
    text: () => element.querySelector("textarea")?.value ?? "",
    redraw: () =>
      render(
        html`<h2>${title}</h2>${content(dialog)}<output></output><div class="row end">${button("Close", dialog.close)}</div>`,
        element,
      ),
  };
  const stop = controller.listen(() => {
    const { progress } = controller.state;
    if (progress) dialog.say(`${progress.label}: ${formatShare(progress.share)}. Close to cancel.`);
  });
  element.ariaLabel = title;
  element.addEventListener("close", () => {
    stop();
    controller.jobs.cancel();
    element.remove();
    focusGameAfterPointer();
  });
  dialog.redraw();
  document.body.append(element);
  element.showModal();
}

/** Closes the dialog if the input opens. If not, it stays with its text, and says why. */
async function tryToOpen(dialog: Dialog, open: () => unknown): Promise<void> {
  try {
    await open();
    dialog.close();
    game.focus();
  } catch (error) {
    if (!(error instanceof SnakelineError)) throw error;
    dialog.say(`That did not open: ${error.message}.`);
  }
}

function filePicker(dialog: Dialog, label: string, use: (text: string) => unknown): TemplateResult {
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await tryToOpen(dialog, async () => use(await readFile(file)));
    input.value = "";
  };
  return html`<label class="chip"><input type="file" @change=${open}><span>${label}</span></label>`;
}

/** What was typed and not opened, by the text that the dialog began with. Closing loses nothing. */
const drafts = new Map<string, string>();

/** A maze that is typed replaces `edited` among the player's own. */
export function showOpenDialog(text = "", edited?: string): void {
  const open = async (typed: string): Promise<void> => {
    await openPaste(typed, edited);
    drafts.delete(text);
  };
  showDialog(
    edited ? "Edit your maze" : "Open a replay or a maze",
    (dialog) => html`
      <label>Paste a replay code, a link or a case for the lab, or draw a maze: # is a wall, @ the start and . an empty cell.
        <textarea rows="12" spellcheck="false" wrap="off" .value=${drafts.get(text) ?? text} @input=${() => drafts.set(text, dialog.text())}></textarea></label>
      <div class="row">
        ${button("Open", () => tryToOpen(dialog, () => open(dialog.text())))}
        ${edited ? "" : filePicker(dialog, "Open a file…", openPaste)}
      </div>`,
  );
}

function sharingHelp(text: string): string {
  const [link] = /https?:\S+/.exec(text) ?? [];
  if (link === undefined) {
    return "This page's address is of no use to a friend, so here is the code. They paste it under Open.";
  }
  return isPublic(link)
    ? "The link holds it all: nothing is uploaded."
    : "This link works only where Snakeline is served at the same local address. For anyone else, save the file.";
}

export function showShareDialog(
  title: string,
  text: string,
  fileName: string,
  fileText: string = text,
): void {
  showDialog(title, (dialog) => {
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text);
        dialog.say("Copied.");
      } catch {
        dialog.say("This browser would not copy it: select the text, and copy it yourself.");
      }
    };
    return html`
      <label>${sharingHelp(text)}<textarea rows="5" readonly .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
      <div class="row">${button("Copy", copy)}${button("Save as a file", () => saveFile(fileName, `${fileText}\n`))}</div>`;
  });
}

export function showScoresDialog(): void {
  showDialog("Best scores", (dialog) => {
    const remove = (question: string, kind?: string) => (): void => {
      if (!confirm(`${question} This cannot be undone.`)) return;
      controller.records.remove(kind);
      controller.sync();
      dialog.redraw();
    };
    const row = ({ score, replay, time, kind }: BestScore): TemplateResult => {
      const open = (as: "watch" | "race") => () =>
        tryToOpen(dialog, () => enter(controller.open({ kind: as, replay })));
      return html`<li>
        <b>${score}</b><span>${describeRules(replay).join(" · ")}<small>${localDayAt(time)}</small></span>
        ${button("Watch", open("watch"))}${button("Race", open("race"))}${button("Remove", remove(`Remove your best score of ${score}?`, kind))}
      </li>`;
    };
    const saveBackup = (): void => {
      const { text, isWhole } = formatBackup(controller.store);
      saveFile("snakeline-backup.json", text);
      if (!isWhole)
        dialog.say("Storage cannot be read, so that file holds only what this visit knows.");
    };
    const bests = controller.records.all();
    return html`
      ${bests.length > 0 ? html`<ul class="scores">${bests.map(row)}</ul>` : html`<p>None yet. Each set of rules and speed keeps its best game here.</p>`}
      <div class="row">
        ${button("Export scores and settings", saveBackup)}${filePicker(dialog, "Import…", (text) => restore(controller, text))}
        ${bests.length > 0 ? button("Remove all", remove("Remove all your best scores, and with them your streak?")) : ""}
      </div>`;
  });
}
