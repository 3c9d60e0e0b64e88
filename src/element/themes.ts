import { quote } from "../engine/error.js";
import { THEME_CHOICES, type ThemeChoice } from "../play/themes.js";

export type Theme = Exclude<ThemeChoice, "auto">;

export const THEMES = {
  light: {
    board: "#f1f5e4",
    tile: "#e7eed5",
    body: "#12856a",
    mark: "#9be8c4",
    food: "#e0402f",
    wall: "#35504a",
    portal: "#2f6fdd",
    poison: "#7c3aad",
    bonus: "#d48a00",
    text: "#1d2f2b",
    panel: "#fffdf6",
  },
  dark: {
    board: "#141c2b",
    tile: "#182235",
    body: "#3ddc97",
    mark: "#0f7a55",
    food: "#ff6b5e",
    wall: "#6b7fa3",
    portal: "#5cb2ff",
    poison: "#c58bff",
    bonus: "#ffcf4a",
    text: "#e9eff8",
    panel: "#0c111c",
  },
  lcd: {
    board: "#b1c486",
    tile: "#a9bc7e",
    body: "#24331b",
    mark: "#b1c486",
    food: "#24331b",
    wall: "#24331b",
    portal: "#24331b",
    poison: "#24331b",
    bonus: "#24331b",
    text: "#1a2613",
    panel: "#c2d29a",
  },
  contrast: {
    board: "#000000",
    tile: "#141414",
    body: "#ffe600",
    mark: "#000000",
    food: "#ffffff",
    wall: "#00e5ff",
    portal: "#00e5ff",
    poison: "#ff7bf2",
    bonus: "#7dff6b",
    text: "#ffffff",
    panel: "#000000",
  },
} satisfies Record<Theme, object>;

/** A page overrides each of these with the custom property `--snake-<name>`. */
export type Colours = Record<keyof typeof THEMES.light, string>;

export const DARK_QUERY = "(prefers-color-scheme: dark)";
export const CONTRAST_QUERY = "(prefers-contrast: more), (forced-colors: active)";
export const CALM_QUERY = "(prefers-reduced-motion: reduce)";
export const TOUCH_QUERY = "(pointer: coarse)";

type ThemeName = string | null | undefined;

const choiceOf = (name: ThemeName): ThemeChoice | undefined =>
  THEME_CHOICES.find((choice) => choice === (name?.trim().toLowerCase() || "auto"));

export const themeFault = (name: ThemeName): string | undefined =>
  choiceOf(name)
    ? undefined
    : `theme must be one of ${THEME_CHOICES.join(", ")}, not ${quote(name)}`;

/** Anything but a theme's name follows the system. */
export function resolveTheme(name: ThemeName): Theme {
  const choice = choiceOf(name);
  if (choice && choice !== "auto") return choice;
  if (matchMedia(CONTRAST_QUERY).matches) return "contrast";
  return matchMedia(DARK_QUERY).matches ? "dark" : "light";
}
