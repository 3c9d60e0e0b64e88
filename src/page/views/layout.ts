import { html, render, type TemplateResult } from "lit-html";
import { showDrawer } from "../dialogs/drawer.js";
import { showMore } from "../dialogs/more.js";
import { go, lab } from "../router.js";
import { controller, element } from "../site.js";
import { bar } from "./bar.js";
import { cardExtras } from "./card.js";
import { iconButton, stepOfKey } from "./controls.js";
import { notices } from "./notices.js";
import { tiles } from "./tiles.js";

const extras = element.appendChild(Object.assign(document.createElement("div"), { slot: "card" }));

function stepReplay(event: KeyboardEvent): void {
  const { player, position } = controller.state;
  const step = stepOfKey(event, {});
  if (step && player === "replay") controller.seek(position + step);
}

export function layout(xray: HTMLElement): TemplateResult {
  const { state } = controller;
  render(cardExtras(state), extras);
  return html`
    <header>
      <h1><img src="./icon.svg" alt="" width="32" height="32"><span>Snakeline</span></h1>
      ${lab ? iconButton("back", "Play", () => go(controller.home)) : ""}
    </header>
    <main @keydown=${stepReplay}>${lab}${element}</main>
    <section class="xray" aria-label="The line queue" ?hidden=${!state.settings.xray}>${xray}</section>
    <section class="bar" aria-label="This game" @keydown=${stepReplay}>${bar(state)}</section>
    <nav aria-label="Site">
      ${tiles(state)}
      ${iconButton("options", "Options", showDrawer)}${iconButton("more", "More", showMore)}
    </nav>
    ${notices()}`;
}
