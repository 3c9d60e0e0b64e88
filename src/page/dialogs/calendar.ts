import { html, type TemplateResult } from "lit-html";
import { dayAt } from "../../formats/day.js";
import { formatCount } from "../../formats/phrases.js";
import { dailySetup, medalFor, timeToNextDaily } from "../../play/daily.js";
import { go } from "../router.js";
import { controller } from "../site.js";
import { medalIcon } from "../views/icons.js";
import { type Dialog, showDialog } from "./dialog.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** A month of daily challenges, any of which that is out can be played. Its days are UTC's. */
export function showCalendar(): void {
  const first = new Date(`${controller.state.setup.day?.slice(0, 7)}-01`);
  showDialog("Daily challenges", (dialog) => {
    const { today } = controller.state;
    const [year, month] = [first.getUTCFullYear(), first.getUTCMonth()];
    const length = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
    const days = Array.from({ length }, (_, index) => dayAt(Date.UTC(year, month, index + 1)));
    const turn = (by: number, label: string, sign: string, isEnd: boolean): TemplateResult => {
      const run = (): void => {
        if (!isEnd) first.setUTCMonth(month + by);
        dialog.redraw();
      };
      return html`<button type="button" aria-label=${label} aria-disabled=${isEnd} @click=${run}>${sign}</button>`;
    };
    const name = first.toLocaleDateString("en", {
      month: "long",
      year: "numeric",
      timeZone: "UTC",
    });
    return {
      tabs: html`<div class="month">${turn(-1, "Previous month", "‹", first.getTime() === 0)}<b>${name}</b>${turn(1, "Next month", "›", days.includes(today))}</div>`,
      body: html`<div class="days">
        ${WEEKDAYS.map((weekday) => html`<small aria-hidden="true">${weekday}</small>`)}
        ${Array.from({ length: (first.getUTCDay() + 6) % 7 }, () => html`<i></i>`)}
        ${days.map((day) => dayButton(dialog, day, today))}
      </div>`,
      buttons: html`<p class="hint">Next challenge in <b>${timeToNextDaily(Date.now())}</b>. Streak: <b>${formatCount(controller.records.streak(), "day")}</b>.</p>`,
    };
  });
}

function dayButton(dialog: Dialog, day: string, today: string): TemplateResult {
  const setup = dailySetup(day);
  const best = controller.records.bestScore(setup);
  const medal = medalFor(setup, best);
  const open = (): void => {
    dialog.close();
    go({ kind: "daily", day });
  };
  return html`<button type="button" title=${best > 0 ? `${day}: ${best}` : day} aria-current=${day === today ? "date" : "false"} ?disabled=${day > today} @click=${open}>
    ${Number(day.slice(8))}${medal ? medalIcon(medal) : html`<small>${best > 0 ? `${best} pt` : ""}</small>`}</button>`;
}
