/** Ends a line for the reader but not for the user, whose file has `\n` or `<br>` written there. */
const SOFT_BREAK = "\v";

const ENTITIES: Record<string, string> = {
  ...{ quot: '"', apos: "'", ldquo: '"', rdquo: '"', lsquo: "'", rsquo: "'", lt: "<", gt: ">" },
  ...{ rarr: "→", minus: "-", ndash: "-", times: "×", hellip: "…" },
  ...{ lbrack: "[", rbrack: "]", lsqb: "[", rsqb: "]" },
};

/** Spellings of a type or an array's maker in Java, C++, C#, Go, Rust and Kotlin. */
const TYPE_NAMES = [
  /(?:\bnew )?\b(?:int|Integer|String|string|char) ?(?:\[,?\]){1,2}/,
  /\bnew ?\[\]|(?:\[\]){1,2}(?:int|string)\b|\b\w{1,30}!(?=\[)/,
  /\b(?:std\.)?vector<(?:(?:std\.)?(?:vector|pair)<)?[\w., ]{1,12}(?: ?>){1,2}/,
];

/** What a solution printed, in LeetCode's panel or the judge's report, up to the next heading. */
const PRINTS =
  /^[ #*]*(?:stdout|标准输出|It printed, last)[ :*]*$[\s\S]*?(?=^[ #*]*(?:(?:Output|Expected|Input|输出|预期结果)[ :*]*(?:$|\[n)|Last Executed|To step through|\["SnakeGame")|(?![\s\S]))/gim;

const lineEndsOf = (text: string): string => text.replace(/[^\n]+/g, " ");

const character = (code: number): string => {
  const text = code <= 0xffff ? String.fromCharCode(code) : " ";
  return text === "\n" ? SOFT_BREAK : text;
};

/** In order: escapes, then markup, then typography, then programming languages. */
const REWRITES: [RegExp, string | ((match: string, ...groups: string[]) => string)][] = [
  [/\r\n?/g, "\n"],
  [/[¤⟦⟧\f]|(?<=\b_)_(?=\d)/g, ""],
  [/\\u([\da-f]{4})/gi, (_, hex) => character(Number.parseInt(hex, 16))],
  [/\\n(?=["'] ?[;,)<+])/g, " "],
  [/\\n|<br ?\/?>|<\/(?:p|div|li|pre|tr)>|[\u2028\u2029]/g, SOFT_BREAK],
  [/\\[rt]/g, " "],
  [/\p{Cc}\[[\d;]{0,20}m|[\\\p{Cf}]/gu, ""],
  [/<[a-z]\w*(?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[\w%#]+))+\s*\/?>|<style>[^<]*/gi, lineEndsOf],
  [/<\/?(?:[abipu]|em|strong|code|pre|span|div|font|li|t[dr])>|https?:\/\/[\w./?&=%#-]+/g, " "],
  [/<sup>/g, "^"],
  [/&(?:amp;)?#(x[\da-f]{1,6}|\d{1,7});/gi, (_, code) => character(Number(`0${code}`))],
  [/&(?:amp;)?([a-z]{2,6});/g, (_, name) => ENTITIES[name] ?? " "],
  [/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")],
  [/[“”„‟‘’‚«»「」『』″′]/g, '"'],
  [/[−–—‑]/g, "-"],
  [/(?<=\w)->(?=\w+\()|::|。/g, "."],
  [/[⇒➔➜⟶]|[-=]{1,2}>/g, "→"],
  [/、/g, ","],
  [/:(?==)|\b(?:self|this)\.(?=\w)/g, ""],
  [/[^\S\n\v ]/g, " "],
  [PRINTS, lineEndsOf],
  [/^ *#if 0\b[\s\S]*?(?:^ *#e(?:ndif|lse)|(?![\s\S]))/gm, lineEndsOf],
  [/#(?=expect\(|require\()|\br#(?=move)|\$(?=[a-z])|(?<=\d)i32|^irb\S+>/gm, ""],
  // A list of checks, as in JUnit's assertAll, is a row of statements.
  [/(?<=\)),(?=\s{0,99}\(\) ?→)/g, ";"],
  [/(?<=\) ===? -?\d{1,9}) (?:and|&&) (?=\w+\.move)/g, "; assert "],
  [/#?\[(test|testmethod|fact|setup|testinitialize)\]/gi, "@$1"],
  [/\bnew int ?\[0\] ?\[\d?\]/g, " []"],
  [new RegExp(TYPE_NAMES.map(({ source }) => source).join("|"), "g"), " "],
  [/\b(?:intArrayOf|arrayOf|listOf|List\.of|Arrays\.asList)\(/g, " ("],
  [/(?:: ?(?:number|string|int|i32|SnakeGame|[lL]ist)[\w[\]]{0,20}|(?<=\w)\[\]\[\]) ?=/g, " ="],
  [/(= *)\{([^{};]{0,99}\.move\([^{};]{0,999})\}/gi, "$1[$2]"],
  [/(SnakeGame \w+)\{(\w+, ?\w+, ?\w+)\}/g, "$1($2)"],
];

/** Undoes what pages, editors and languages do to a case. Every line keeps its number. */
export function tidy(text: string): string {
  return REWRITES.reduce((result, [pattern, by]) => result.replace(pattern, by as string), text);
}
