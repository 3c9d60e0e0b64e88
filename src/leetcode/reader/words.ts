import type { Direction } from "../../engine/vocabulary.js";
import type { Token } from "./tokens.js";

/** The words that mean something in a paste. Any other word is prose. */
const WORDS = {
  game: /^(?:snake_?game(?:create)?|snake|constructor)$/i,
  move: /^(?:move|make_a_move|snakegamemove)$/i,
  nothing: /^(?:null|none|nil|undefined)$/i,
  width: /^(?:width|wide|columns|cols|ancho|ширина)$|(?:宽度?|寬度?|幅|너비)[为為是]?$/i,
  height: /^(?:height|high|tall|rows|alto|высота)$|(?:高度?|高さ|높이)[为為是]?$/i,
  food: /^(?:foods?|comida|еда)$|(?:食物|餌|먹이|음식)[为為是]?$/i,
  moves: /^(?:moves|directions|operations|commands|movimientos|ходы)$|(?:操作|移动|移動|이동)$/i,
  expected:
    /^(?:expect|want$|correct$|esperad|erwartet|attendu|attes[oa]|oczekiwan|beklenen|ожида)|预期|預期|期望|期待|予想|예상|기대/i,
  output:
    /^(?:outputs?|results?|scores|answers?|salida|saída|ausgabe|sortie|вывод|выход|результат)$|输出|輸出|出力|출력/i,
  returns:
    /^(?:returns?|score|prints?|gives|be|to_?be|(?:to_?|is)?(?:strict)?equals?(?:to)?|eq|devuelve|retorna|renvoie|возвра.*|верн.*)$|返回|返す|得分|반환/i,
  explanation: /^(?:expla|explica|erklärung|объяснение|пояснение)|解释|解釋|説明|설명/i,
};

export type Meaning = keyof typeof WORDS;

/** A long paste repeats a few words, so each is matched against the patterns once. */
const known = new Map<string, readonly Meaning[]>();
const MOST_KNOWN = 10_000;

export function means(token: Token | undefined, meaning: Meaning): boolean {
  if (token?.kind !== "word") return false;
  const { text } = token;
  let meanings = known.get(text);
  if (meanings === undefined) {
    meanings = (Object.keys(WORDS) as Meaning[]).filter((each) => WORDS[each].test(text));
    if (known.size === MOST_KNOWN) known.clear();
    known.set(text, meanings);
  }
  return meanings.includes(meaning);
}

/** One direction: a letter in either case, or its English name. */
export function directionOf(token: Token | undefined): Direction | undefined {
  const isDirection = token?.kind === "word" && /^(?:[udlr]|up|down|left|right)$/i.test(token.text);
  return isDirection ? (token.text.charAt(0).toUpperCase() as Direction) : undefined;
}

/** One direction, or a run of letters such as RDRULU. */
export function directionsOf(token: Token | undefined): Direction[] | undefined {
  const single = directionOf(token);
  if (single !== undefined) return [single];
  const isRun = token?.kind === "word" && /^[udlr]+$/i.test(token.text);
  return isRun ? (token.text.toUpperCase().split("") as Direction[]) : undefined;
}
