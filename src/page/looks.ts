import { APPLE, type Fruit } from "../element/draw/food.js";
import type { Skin } from "../element/palette.js";
import type { Theme } from "../element/themes.js";
import type { Settings } from "../play/settings.js";

/** A deep and a pale shade. The body takes the one that shows on the board, and its marks the other. */
export const SKINS = new Map([
  ["ocean", { deep: "#1668b8", pale: "#7cc8ff" }],
  ["plum", { deep: "#8b2f8f", pale: "#f0a8f0" }],
  ["rose", { deep: "#c2185b", pale: "#ffa3c4" }],
  ["amber", { deep: "#a35a00", pale: "#ffc766" }],
  ["slate", { deep: "#3d4a5c", pale: "#d5deea" }],
]);

/** None is a ring, a triangle or a star, which are the shapes of the other kinds of food. */
export const FRUITS = new Map<string, Fruit>([
  ["apple", APPLE],
  [
    "cherries",
    {
      flesh: "M6.5 12a5.5 5.5 0 1 0 .01 0zM18 11a5.5 5.5 0 1 0 .01 0z",
      leaf: "M6 13Q7 5 14 1q5-1 8 3-4 1-6.5-.5Q18 7 19 12h-2q-.5-5-3-8.5Q9 7 8 13z",
      shine: "M4.5 14.5a1.3 1.3 0 1 0 .01 0zM16 13.5a1.3 1.3 0 1 0 .01 0z",
    },
  ],
  [
    "strawberry",
    {
      flesh: "M12 6C5 3 1.5 8 3 13s6 10 9 10 7.5-5 9-10-2-10-9-7z",
      leaf: "M11 1h2v3l6-.5-3 3 1.5 3L13 8l-1 3-1-3-4.5 1.5L8 6.5l-3-3 6 .5z",
      shine: "M6 12h1.5v2H6zm5.2 1h1.5v2h-1.5zm5.3-1H18v2h-1.5zm-8 4.5H10v2H8.5zm5.5 0h1.5v2H14z",
    },
  ],
  [
    "melon",
    {
      flesh: "M2.5 7h19a9.5 10.5 0 0 1-19 0z",
      leaf: "M0 7h2.5a9.5 10.5 0 0 0 19 0H24a12 13.5 0 0 1-24 0z",
      shine: "M6.5 9.5H8v2.2H6.5zm4.7 2.5h1.6v2.2h-1.6zM16 9.5h1.5v2.2H16z",
    },
  ],
  [
    "carrot",
    {
      flesh: "M1.5 22.5C3 17 6 9 10 6.5c4-2 9.5 3.5 7.5 7.5C15 18 7 21 1.5 22.5z",
      leaf: "M15 8c-1-4 0-7 2-8l1.5 4L23 1l-3 4.5L24 7c-1 2-4 3-8 2z",
      shine: "m8 11 3 3-1 1-3-3zm3 5 2 2-1 .7-2-1.7z",
    },
  ],
]);

/** `undefined` for the theme's own. */
export function skinOf(name: string | undefined, theme: Theme): Skin | undefined {
  const shades = SKINS.get(name ?? "");
  if (shades === undefined) return undefined;
  const { deep, pale } = shades;
  return theme === "dark" || theme === "contrast"
    ? { body: pale, mark: deep }
    : { body: deep, mark: pale };
}

export const looksOf = (
  { skin, fruit = "" }: Settings,
  theme: Theme,
): { skin: Skin | undefined; fruit: Fruit | undefined } => ({
  skin: skinOf(skin, theme),
  fruit: FRUITS.get(fruit),
});
