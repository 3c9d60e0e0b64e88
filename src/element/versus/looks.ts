import type { Picture } from "../../play/session.js";
import type { Brush, Markings } from "../draw/brush.js";
import { DOTS } from "../draw/snake.js";
import { isLight, type Palette, type Skin } from "../palette.js";

/** By seat: a deep and a pale shade, and markings that tell it apart where colour does not. */
const LOOKS: readonly { deep: string; pale: string; markings: Markings }[] = [
  { deep: "#0e7a60", pale: "#5fe6ac", markings: DOTS },
  { deep: "#1a5fc4", pale: "#8cc6ff", markings: { dashes: [], width: 0.18 } },
  { deep: "#b45309", pale: "#ffc266", markings: { dashes: [0.2, 0.4], width: 0.7, cap: "butt" } },
  {
    deep: "#8434b8",
    pale: "#dcaaff",
    markings: { dashes: [], width: 0.001 },
  },
  { deep: "#c2186b", pale: "#ffa8d0", markings: { dashes: [], width: 0.46 } },
  { deep: "#3d4a5c", pale: "#dde5ef", markings: { dashes: [0.001, 1], width: 0.5 } },
  {
    deep: "#667000",
    pale: "#e8f05c",
    markings: { dashes: [0.08, 0.17], width: 0.46, cap: "butt" },
  },
  {
    deep: "#00738c",
    pale: "#6ee7f0",
    markings: { dashes: [0.55, 0.45], width: 0.24, cap: "butt" },
  },
];

type Ground = Pick<Palette, "text" | "food" | "wall" | "cutout">;

/** Telling takes a canvas. */
const darkGrounds = new Map<string, boolean>();

export const markingsOf = (seat: number): Markings => LOOKS[seat]?.markings as Markings;

/** In a theme of one ink, every snake has that ink. */
export function skinOf(seat: number, { text, food, wall, cutout }: Ground): Skin {
  if (food === wall) return { body: wall, mark: cutout };
  const isDark = darkGrounds.get(text) ?? isLight(text);
  darkGrounds.set(text, isDark);
  const { deep, pale } = LOOKS[seat] as (typeof LOOKS)[number];
  return isDark ? { body: pale, mark: deep } : { body: deep, mark: pale };
}

export const seatBrush = (brush: Brush, seat: number): Brush => ({
  ...brush,
  palette: { ...brush.palette, ...skinOf(seat, brush.palette) },
  markings: markingsOf(seat),
});

/** Whether a snake is drawn whole: while it lives, and for the move on which it crashes. */
export function isPresent({ versus }: Picture, seat: number): boolean {
  const loss = versus?.players[seat]?.snake.loss;
  return !loss || (loss.turn === versus?.match.turn && !["hunger", "hazard"].includes(loss.cause));
}

export const brushFor = (brush: Brush, picture: Picture, seat: number): Brush | undefined =>
  isPresent(picture, seat) ? seatBrush(brush, seat) : undefined;
