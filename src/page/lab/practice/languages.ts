import py from "../../../../starters/snake_game.py?raw";
import js from "../../../../starters/snake-game.js?raw";
import ts from "../../../../starters/snake-game.ts?raw";

/** The first line of a starter says how to use the command. */
const inPage = (starter: string): string => starter.slice(starter.indexOf("\n") + 1);

export const LANGUAGES = {
  py: { label: "Python", file: "snake_game.py", starter: inPage(py) },
  js: { label: "JavaScript", file: "snake-game.js", starter: inPage(js) },
  ts: { label: "TypeScript", file: "snake-game.ts", starter: inPage(ts) },
};

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];
