export const THEME_LABELS = {
  auto: "System",
  light: "Light",
  dark: "Dark",
  lcd: "LCD",
  contrast: "High contrast",
};

export type ThemeChoice = keyof typeof THEME_LABELS;
export const THEME_CHOICES = Object.keys(THEME_LABELS) as ThemeChoice[];
