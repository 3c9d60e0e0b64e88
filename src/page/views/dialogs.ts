import { html, render, type TemplateResult } from "lit-html";
import { SnakelineError } from "../../engine/error.js";
import { dayAt } from "../../formats/day.js";
import { describeRules } from "../../play/describe.js";
import type { BestScore } from "../../play/scores.js";
import { publicLink } from "../../play/share.js";
import { openFile, openText, saveBackup, saveFile } from "../exchange.js";
import { focusGameAfterPointer } from "../focus.js";
import type { Site } from "../site.js";
import { button } from "./controls.js";

interface Dialog {
  close(): void;
  say(text: string): void;
  text(): string;
}

/** Shows a modal dialog, which is removed when it closes. */
function showDialog(title: string, content: (dialog: Dialog) => TemplateResult): void {
  const element = document.createElement("dialog");
  const dialog: Dialog = {
    close: () => element.close(),
    say: (text) => element.querySelector("output")?.replaceChildren(text),
    text: () => element.querySelector("textarea")?.value ?? "",
  };
  element.ariaLabel = title;
  element.addEventListener("close", () => {
    element.remove();
    focusGameAfterPointer();
  });
  render(
    html`<h2>${title}</h2>${content(dialog)}<output></output><div class="row end">${button("Close", dialog.close)}</div>`,
    element,
  );
  document.body.append(element);
  element.showModal();
}

/** Closes the dialog if the input opens. If not, it stays with its text, and says why. */
async function tryToOpen(site: Site, dialog: Dialog, open: () => unknown): Promise<void> {
  try {
    await open();
    dialog.close();
    site.element.focus();
  } catch (error) {
    if (!(error instanceof SnakelineError)) throw error;
    dialog.say(`That did not open: ${error.message}.`);
  }
}

function filePicker(site: Site, dialog: Dialog, label: string): TemplateResult {
  const open = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await tryToOpen(site, dialog, () => openFile(site, file));
    input.value = "";
  };
  return html`<label class="chip"><input type="file" @change=${open}><span>${label}</span></label>`;
}

/** What was typed and not opened, by the text that the dialog began with. Closing loses nothing. */
const drafts = new Map<string, string>();

export function showOpenDialog(site: Site, text = ""): void {
  const open = (typed: string): void => {
    openText(site, typed);
    drafts.delete(text);
  };
  showDialog(
    "Open a replay or a maze",
    (dialog) => html`
      <label>Paste a replay code or link, or draw a maze: # is a wall, @ the start and . an empty cell.
        <textarea rows="12" spellcheck="false" wrap="off" .value=${drafts.get(text) ?? text} @input=${() => drafts.set(text, dialog.text())}></textarea></label>
      <div class="row">
        ${button("Open", () => tryToOpen(site, dialog, () => open(dialog.text())))}
        ${filePicker(site, dialog, "Open a file…")}
      </div>`,
  );
}

function sharingHelp(text: string): string {
  const [link] = /https?:\S+/.exec(text) ?? [];
  if (link === undefined) {
    return "This page's address is of no use to a friend, so here is the code. They paste it under Open.";
  }
  return publicLink(link, "")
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

export function showScoresDialog(site: Site): void {
  showDialog("Best scores", (dialog) => {
    const row = ({ score, replay, time }: BestScore): TemplateResult => html`<li>
      <b>${score}</b><span>${describeRules(replay).join(" · ")}<small>${dayAt(time)}</small></span>
      ${button("Watch", () => tryToOpen(site, dialog, () => site.begin({ kind: "watch", replay })))}
      ${button("Race", () => tryToOpen(site, dialog, () => site.begin({ kind: "race", replay })))}
    </li>`;
    const bests = site.scores.all();
    return html`
      ${bests.length > 0 ? html`<ul class="scores">${bests.map(row)}</ul>` : html`<p>None yet. Each set of rules and speed keeps its best game here.</p>`}
      <div class="row">${button("Export scores and settings", () => saveBackup(site))}${filePicker(site, dialog, "Import…")}</div>`;
  });
}
