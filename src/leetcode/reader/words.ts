// The words that mean something in a paste, as parts for patterns. Any other word is prose.

/** A pattern that ignores case, and may have others put into it. */
export const pattern = (text: TemplateStringsArray, ...parts: RegExp[]): RegExp =>
  new RegExp(String.raw(text, ...parts.map(({ source }) => `(?:${source})`)), "i");

export const everywhere = ({ source, flags }: RegExp): RegExp => new RegExp(source, `${flags}g`);

/** As `matchAll`, which copies its pattern on each call, and is slow over many short texts. */
export function matchesIn(text: string, sign: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = sign.exec(text); match; match = sign.exec(text)) matches.push(match);
  return matches;
}

/** The match of the first of `signs` that has one. */
export function firstMatch(signs: readonly RegExp[], text: string): RegExpExecArray | null {
  let match = null;
  for (const sign of signs) match ??= sign.exec(text);
  return match;
}

/** The name that stands for a list once `Source` has lifted it out. */
export const LIST = /\b__\d+\b/;
export const NUMBER = /(?<![\w.])-?\d[\d_]*(?:\.\d+)?(?:e\d+)?/;
/** A string ends with its line, so that an apostrophe in prose cannot swallow a case. */
export const STRING = /"[^"\n\v]*"|(?<!\w\w|[^\Wfrb])'[^'\n\v]*'/;
export const ARGUMENTS = /(?:[^()]|\((?:[^()]|\([^()]{0,99}\)){0,99}\)){0,400}/;
export const ARGUMENT = pattern`(?:${STRING}|[^(),;]|\(${ARGUMENTS}\)){1,400}`;

export const GAME = /\b(?:snake|constructor|\w{0,30}snake_?game(?!\w*(?:move|test|free))\w*)\b/i;
export const MOVE = /\b(?:move|move\w+(?=\(["'])|make_?(?:a_)?move|snakegamemove)\b/i;
export const MOVE_CALL = pattern`(?:\b(\w+)\.)?${MOVE} ?\((${ARGUMENTS})\)`;
export const DIRECTION = /\b(?:[udlr]|up|down|left|right)\b/i;
export const WIDTH = /\b(?:width|wide|columns?|cols?|ancho)\b|ширина|[宽寬]度?|幅|너비|列/i;
export const HEIGHT = /\b(?:height|high|tall|rows?|alto)\b|высота|高[度さ]?|높이|行/i;
export const FOOD = /\b(?:foods?|comida)\b|еда|食物|餌|먹이|음식/i;
export const MOVES =
  /\b(?:moves|directions|operations|commands|movimientos)\b|ходы|操作|移动|移動|이동/i;
export const EXPECTED =
  /\b(?:expect(?:ed|s|ing)(?:_?(?:output|result|score|answer|value)s?)?|want|correct|esperad\w+|erwartet\w*|attendu\w*|attes[oa]|oczekiwan\w+|beklenen)\b|ожида[а-я]{0,9}|(?:预期|預期|期望|期待|予想|예상|기대)[^\0-~]{0,6}/i;
export const OUTPUT =
  /\b(?:outputs?|results?|scores|answers?|actual|got|yours|received|salida|saída|ausgabe|sortie)\b|вывод|выход|результат|输出|輸出|出力|출력/i;
export const RETURNS =
  /\b(?:returns?|score|prints?|gives|be|should_?be|equals|devuelve|retorna|renvoie)\b|(?:возвра|верн)[а-я]{0,9}|返回|返す|得分|반환/i;
export const EXPLANATION =
  /\b(?:expla|explica|erklärung)|объяснение|пояснение|解释|解釋|説明|설명/i;
export const ASSERTS =
  /(?:\b|XCT)(?:assert|expect|require|check|verify|BOOST_(?:CHECK|REQUIRE|TEST)|t\.(?:is\b|\w*equal))/i;
export const PRINTS = /print|\b(?:log|puts|cout|write|writeline|echo|dbg|debug)\b/i;
