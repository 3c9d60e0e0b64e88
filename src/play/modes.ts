import type { Rules } from "../engine/vocabulary.js";

export type ModeName = "classic" | "borderless" | "applet";

type ModeRules = Pick<Rules, "width" | "height" | "edges" | "startLength" | "foodSize" | "growth">;

export interface Mode {
  readonly title: string;
  readonly speed: number;
  readonly rules: ModeRules;
}

const GRID = { width: 17, height: 15, startLength: 3, foodSize: 1, growth: 1 };

export const MODES: Readonly<Record<ModeName, Mode>> = {
  classic: { title: "Classic", speed: 8, rules: { ...GRID, edges: "walls" } },
  borderless: { title: "Borderless", speed: 8, rules: { ...GRID, edges: "wrap" } },
  // Food is about a second and a half away, and twenty meals make a line three boards wide.
  applet: {
    title: "Applet",
    speed: 18,
    rules: { width: 78, height: 42, edges: "wrap", startLength: 12, foodSize: 2, growth: 12 },
  },
};

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

/** The mode that some rules resemble, which decides how they are drawn and named. */
export function modeOf({ edges, foodSize }: Pick<Rules, "edges" | "foodSize">): ModeName {
  if (foodSize > 1) return "applet";
  return edges === "wrap" ? "borderless" : "classic";
}
