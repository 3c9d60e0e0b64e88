import { type Colours, THEMES, type Theme } from "./themes.js";

export interface Palette extends Colours {
  /** Opaque, and text shows on it, even where the panel is transparent. */
  readonly surface: string;
  /** The board's colour if that is opaque: for marks cut out of other shapes. */
  readonly cutout: string;
  readonly leaf: string;
}

export type Skin = Pick<Colours, "body" | "mark">;

/** A theme's colours under a page's overrides, also set on `target` as `--<name>` for its styles. */
export function applyPalette(theme: Theme, target: HTMLElement, skin?: Skin): Palette {
  const colours = { ...THEMES[theme] };
  const computed = getComputedStyle(target);
  for (const name of Object.keys(colours) as (keyof Colours)[]) {
    const override = computed.getPropertyValue(`--snake-${name}`).trim();
    if (CSS.supports("color", override)) colours[name] = resolve(override, target);
  }
  const { panel, board, text, body } = colours;
  const surface = isOpaque(panel) ? panel : THEMES[isLight(text) ? "dark" : "light"].panel;
  const cutout = isOpaque(board) ? board : surface;
  const palette = { ...colours, ...skin, surface, cutout, leaf: body };
  for (const [name, colour] of Object.entries(palette))
    target.style.setProperty(`--${name}`, colour);
  return palette;
}

/** A canvas knows neither `currentColor` nor `light-dark()`, so the page works them out beside `target`. */
function resolve(colour: string, target: HTMLElement): string {
  const probe = document.createElement("i");
  probe.style.color = colour;
  target.parentNode?.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Red, green, blue and opacity, from 0 to 255, however the colour is written. */
function channelsOf(colour: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/** A theme's own colours are, and need no canvas to tell. */
const isOpaque = (colour: string): boolean =>
  colour.startsWith("#") || (channelsOf(colour)[3] as number) > 250;

export function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}
