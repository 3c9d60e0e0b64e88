/** Two colours of the 256-colour palette and some attributes, packed so that styles compare with `===`. */
export type Style = number;

export const PLAIN: Style = 0;
export const BOLD: Style = 1 << 18;
export const DIM: Style = 1 << 19;
export const INVERSE: Style = 1 << 20;

const INK = 0x1ff;
const PAPER = INK << 9;
const ATTRIBUTES = BOLD | DIM | INVERSE;
const ATTRIBUTE_CODES = [
  [BOLD, 1],
  [DIM, 2],
  [INVERSE, 7],
] as const;

/** Combine these and the attributes with `|`. A style with neither has the terminal's own colours. */
export const ink = (colour: number): Style => colour + 1;
export const paper = (colour: number): Style => (colour + 1) << 9;

export const withoutColour = (style: Style): Style => style & ATTRIBUTES;

/** The style nearest to `pen` in which a glyph looks as it does in `style`. */
export function nearestStyle(glyph: string, style: Style, pen: Style): Style {
  if ((style | pen) & INVERSE) return style;
  if (glyph === " ") return (pen & ~PAPER) | (style & PAPER);
  return style;
}

/** The escape sequence that changes only what differs. */
export function restyle(from: Style, to: Style): string {
  if (from === to) return "";
  const mustReset = (from & ~to & ATTRIBUTES) !== 0;
  const changed = (mustReset ? PLAIN : from) ^ to;
  const codes: (number | string)[] = mustReset ? [0] : [];
  for (const [attribute, code] of ATTRIBUTE_CODES) if (changed & attribute) codes.push(code);
  if (changed & INK) codes.push(colourCode(30, (to & INK) - 1));
  if (changed & PAPER) codes.push(colourCode(40, ((to & PAPER) >> 9) - 1));
  return `\x1b[${codes.join(";")}m`;
}

/** The first sixteen colours have short codes of their own. */
function colourCode(base: number, colour: number): number | string {
  if (colour < 0) return base + 9;
  if (colour < 16) return base + (colour < 8 ? colour : colour + 52);
  return `${base + 8};5;${colour}`;
}
