import type { Direction } from "../../engine/vocabulary.js";
import type { Look } from "../screen/canvas.js";
import { BOLD, DIM, INVERSE, ink, PLAIN, paper, type Style } from "../screen/style.js";

/** How one cell of the board looks. Each differs from the others without colour too. */
export interface Sprite {
  /** Two columns of text: in colour, without colour, and in ASCII. */
  readonly texts: readonly [colour: string, mono: string, ascii: string];
  readonly style: Style;
  readonly monoStyle?: Style;
  /** Its colour as half a character. */
  readonly dot: number;
  /** Where half blocks cannot show it: a character for the top half, the bottom half and both. */
  readonly halves: readonly [mono: string, ascii: string];
  /** Written beside it when it is too small to carry its text. */
  readonly label?: string;
}

/** Under half blocks. Like the snake there, it is one of the colours that have short codes. */
export const FLOOR_COLOUR = 0;
export const WALL_COLOUR = 244;
/** All lettering on the board has one ink, so that a move spends no bytes on changing it. */
export const BLACK = ink(16) | BOLD;
const SQUARES = [234, 235];
const SOLID = ["▀▄█", '"o8'] as const;
const ROUND = ["*•0", "*+0"] as const;

export const same = (text: string): Sprite["texts"] => [text, text, text];

export const floor = (colour: number, texts: Sprite["texts"], style: Style): Sprite => ({
  texts,
  style: paper(colour) | style,
  monoStyle: DIM,
  dot: FLOOR_COLOUR,
  halves: ["   ", "   "],
});

/** The two squares of a chequerboard, bare and with the autopilot's route on them. */
export const FLOORS = SQUARES.map((colour) => floor(colour, ["  ", " ·", " ."], ink(239)));
export const ROUTES = SQUARES.map((colour) => floor(colour, same("::"), ink(65)));

/** Bands along the body, by which the eye can follow it through a tight coil. */
export const BODIES = [40, 41, 42, 43, 37, 36, 35, 34].map(
  (colour, band): Sprite => ({
    texts: ["  ", band < 4 ? "▓▓" : "▒▒", band < 4 ? "[]" : "{}"],
    style: paper(colour) | BLACK,
    dot: 2,
    halves: SOLID,
  }),
);

/** Faint, and never a solid block, so that it is not taken for an obstacle. */
const ghost = (texts: Sprite["texts"]): Sprite => ({
  ...floor(237, texts, ink(250)),
  dot: 239,
  halves: ["'.:", "'.:"],
});

export const GHOST = ghost(["  ", "░░", "~~"]);
export const GHOST_HEAD = ghost(same("oo"));

const head = (eyes: string, arrow: string): Sprite => ({
  texts: [eyes, eyes, arrow],
  style: paper(190) | BLACK,
  monoStyle: INVERSE | BOLD,
  dot: 11,
  halves: ["°o@", "^v@"],
});

export const HEADS: Readonly<Record<Direction, Sprite>> = {
  U: head("''", "/\\"),
  D: head("..", "\\/"),
  L: head(": ", "<:"),
  R: head(" :", ":>"),
};

export const CRASH: Sprite = {
  ...head("XX", "XX"),
  style: paper(196) | BLACK,
  dot: 196,
  halves: ["XXX", "XXX"],
};

export const WALL: Sprite = {
  texts: ["▒▒", "##", "##"],
  style: paper(240) | ink(247),
  dot: WALL_COLOUR,
  halves: ["=_#", "=_#"],
};

export const RISING_WALL: Sprite = {
  ...WALL,
  texts: same("^^"),
  style: paper(255) | BLACK,
  monoStyle: INVERSE,
  dot: 255,
  label: "^",
};

export const FOOD: Sprite = {
  texts: same("()"),
  style: paper(203) | BLACK,
  monoStyle: BOLD,
  dot: 9,
  halves: ROUND,
};

const marked = (text: string, label: string, colour: number): Sprite => ({
  ...FOOD,
  texts: same(text),
  style: paper(colour) | BLACK,
  dot: colour,
  label,
});

export const POISON = marked("><", "x", 171);

export function bonusSprite(movesLeft: number): Sprite {
  const count = String(movesLeft);
  return marked(count.length > 2 ? "$$" : count.padStart(2, "$"), count, 214);
}

const PORTAL_COLOURS = [39, 213, 123, 147];

/** Both ends of a pair carry the same letter. */
export function portalSprite(pair: number): Sprite {
  const letter = String.fromCharCode(65 + (pair % 26));
  return marked(`@${letter}`, letter, PORTAL_COLOURS[pair % PORTAL_COLOURS.length] as number);
}

export const textOf = ({ texts }: Sprite, { hasColour, isAscii }: Look): string =>
  texts[isAscii ? 2 : hasColour ? 0 : 1];

export const styleOf = ({ style, monoStyle = PLAIN }: Sprite, { hasColour }: Look): Style =>
  hasColour ? style : monoStyle;
