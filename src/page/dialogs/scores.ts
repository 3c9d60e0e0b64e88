import { html, type TemplateResult } from "lit-html";
import { localDayAt } from "../../formats/day.js";
import { formatBackup } from "../../play/backup.js";
import { describeRules } from "../../play/describe.js";
import { restore } from "../../play/files.js";
import type { BestScore } from "../../play/records.js";
import { formatScore } from "../../play/sprint.js";
import { enter } from "../router.js";
import { controller, saveFile } from "../site.js";
import { resumeName, shareButton } from "../views/actions.js";
import { button, iconButton } from "../views/controls.js";
import { icon } from "../views/icons.js";
import { filePicker, showDialog } from "./dialog.js";

export function showScores(): void {
  let bests = controller.records.all();
  showDialog("Best scores", (dialog) => {
    const remove = (question: string, kind?: string) => (): void => {
      if (!confirm(`${question} This cannot be undone.`)) return;
      controller.records.remove(kind);
      bests = controller.records.all();
      controller.sync();
    };
    const opens = (open: () => Promise<boolean>) => () => dialog.tryToOpen(() => enter(open()));
    const row = ({ score, replay, time, kind }: BestScore): TemplateResult => {
      const figure = formatScore(replay, score);
      return html`<li>
        <b>${figure}</b><span>${describeRules(replay).join(" · ")}<small>${localDayAt(time)}</small></span>
        <div class="row">
          ${iconButton(
            "ghost",
            "Race",
            opens(() => controller.open({ kind: "race", replay })),
          )}
          ${iconButton(
            "watch",
            "Watch",
            opens(() => controller.open({ kind: "watch", replay })),
          )}
          ${shareButton(replay, "own")}
          <button type="button" class="bare" aria-label="Remove" title="Remove" @click=${remove(`Remove your best score of ${figure}?`, kind)}>${icon("bin")}</button>
        </div>
      </li>`;
    };
    const saveBackup = (): void => {
      const { text, isWhole } = formatBackup(controller.store);
      saveFile("snakeline-backup.json", text);
      if (!isWhole)
        dialog.say("Storage cannot be read, so that file holds only what this visit knows.");
    };
    const unfinished = controller.others.waiting.map((saved) =>
      iconButton(
        "play",
        resumeName(saved),
        opens(() => controller.reopen(saved)),
      ),
    );
    return {
      body: html`${unfinished.length > 0 ? html`<div class="row">${unfinished}</div>` : ""}
        ${bests.length > 0 ? html`<ul class="scores">${bests.map(row)}</ul>` : html`<p>None yet. Each set of rules and speed keeps its best game here.</p>`}`,
      buttons: [
        bests.length > 0
          ? button("Remove all", remove("Remove all your best scores, and with them your streak?"))
          : "",
        filePicker(dialog, "Import…", (text) => restore(controller, text)),
        button("Export", saveBackup),
      ],
    };
  });
}
