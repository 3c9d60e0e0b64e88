import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { resolveTheme, THEMES } from "../../element/themes.js";
import { capitalised } from "../../formats/phrases.js";
import type { Settings } from "../../play/settings.js";
import type { StoringState } from "../../play/storing-controller.js";
import { THEME_CHOICES, THEME_LABELS } from "../../play/themes.js";
import { FRUITS, SKINS, skinOf } from "../looks.js";
import { controller } from "../site.js";
import { group } from "../views/controls.js";

function swatch(
  set: keyof Settings,
  value: string,
  label: string,
  isChosen: boolean,
  picture: TemplateResult,
): TemplateResult {
  return html`<label class="chip swatch"><input type="radio" name=${set} .checked=${live(isChosen)} @change=${() => controller.prefer({ [set]: value })}><span>${picture}${label}</span></label>`;
}

const snakeOn = (board: string, { body, mark }: { body: string; mark: string }): TemplateResult =>
  html`<svg viewBox="0 0 48 32" aria-hidden="true" stroke-linecap="round"><rect width="48" height="32" rx="7" fill=${board} />
    <path d="M9 22h9q5 0 5-6t5-6h9" fill="none" stroke=${body} stroke-width="8" />
    <path d="M12 22h0m11-6h0m7-6h0" stroke=${mark} stroke-width="2.5" /><path d="M38 8h0m0 4h0" stroke=${board} stroke-width="2.5" /></svg>`;

/** The choices that leave the game as it is. */
export function lookOptions({ settings }: StoringState): TemplateResult[] {
  const theme = resolveTheme(settings.theme);
  const colours = THEMES[theme];
  const themes = THEME_CHOICES.map((name) => {
    const its = THEMES[resolveTheme(name)];
    return swatch(
      "theme",
      name,
      THEME_LABELS[name],
      name === (settings.theme ?? "auto"),
      snakeOn(its.board, its),
    );
  });
  const skin = SKINS.has(settings.skin ?? "") ? settings.skin : "plain";
  const skins = ["plain", ...SKINS.keys()].map((name) =>
    swatch(
      "skin",
      name,
      capitalised(name),
      name === skin,
      snakeOn(colours.board, skinOf(name, theme) ?? colours),
    ),
  );
  const fruit = FRUITS.has(settings.fruit ?? "") ? settings.fruit : "apple";
  const fruits = [...FRUITS].map(([name, { flesh, leaf, shine }]) => {
    const picture = html`<svg viewBox="-12 -4 48 32" aria-hidden="true"><rect x="-12" y="-4" width="48" height="32" rx="7" fill=${colours.board} />
      <path d=${flesh} fill=${colours.food} /><path d=${leaf} fill=${colours.body} /><path d=${shine} fill="#fffb" /></svg>`;
    return swatch("fruit", name, capitalised(name), name === fruit, picture);
  });
  return [group("Theme", themes), group("Snake", skins), group("Food", fruits)];
}
