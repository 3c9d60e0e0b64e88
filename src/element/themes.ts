import { quote } from "../engine/error.js";
import { THEME_CHOICES, type ThemeChoice } from "../play/options.js";

const COLOURS = [
  "board",
  "tile",
  "body",
  "mark",
  "food",
  "wall",
  "portal",
  "poison",
  "bonus",
  "text",
  "panel",
] as const;

/** A page overrides each colour with the custom property `--snake-<name>`. */
export type Palette = Record<(typeof COLOURS)[number], string>;

// Each row lists the COLOURS in order.
const THEMES: Record<Theme, string> = {
  light: "f1f5e4 e7eed5 12856a 9be8c4 e0402f 35504a 2f6fdd 7c3aad d48a00 1d2f2b fffdf6",
  dark: "141c2b 182235 3ddc97 0f7a55 ff6b5e 6b7fa3 5cb2ff c58bff ffcf4a e9eff8 0c111c",
  lcd: "b1c486 a9bc7e 24331b b1c486 24331b 24331b 24331b 24331b 24331b 1a2613 c2d29a",
  contrast: "000000 141414 ffe600 000000 ffffff 00e5ff 00e5ff ff7bf2 7dff6b ffffff 000000",
};

export type Theme = Exclude<ThemeChoice, "auto">;

export const DARK_QUERY = "(prefers-color-scheme: dark)";
export const CONTRAST_QUERY = "(prefers-contrast: more), (forced-colors: active)";
export const CALM_QUERY = "(prefers-reduced-motion: reduce)";

export function themeFault(name: string | null | undefined): string | undefined {
  if (!name || THEME_CHOICES.includes(name as Theme)) return undefined;
  return `theme must be one of ${THEME_CHOICES.join(", ")}, not ${quote(name)}`;
}

/** Anything but a theme's name follows the system. */
export function resolveTheme(name: string | null | undefined): Theme {
  if (name && Object.hasOwn(THEMES, name)) return name as Theme;
  if (matchMedia(CONTRAST_QUERY).matches) return "contrast";
  return matchMedia(DARK_QUERY).matches ? "dark" : "light";
}

/** A theme's colours under a page's overrides, also set on `target` as `--<name>` for its styles. */
export function applyPalette(theme: Theme, target: HTMLElement): Palette {
  const computed = getComputedStyle(target);
  const defaults = THEMES[theme].split(" ");
  const colours = COLOURS.map((name, index) => {
    const override = computed.getPropertyValue(`--snake-${name}`).trim();
    return [name, override || `#${defaults[index]}`] as const;
  });
  for (const [name, colour] of colours) target.style.setProperty(`--${name}`, colour);
  return Object.fromEntries(colours) as Palette;
}
