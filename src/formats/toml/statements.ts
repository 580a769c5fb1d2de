import { foldName } from "../../core/names.js";
import { keyOfToken, TOKEN } from "./lines.js";

/** A table's header, a key with its value, or a line with neither. Its three texts together are what the file says. */
export interface Statement {
  readonly kind: "header" | "pair" | "remark";
  /** The table that it opens or lies in. */
  readonly table: readonly string[];
  /** What it defines. For anything in an array of tables, that is the whole array. */
  readonly path: readonly string[];
  /** The keys of `path` in the letter case that the file gives them. */
  readonly spelling: readonly string[];
  readonly isInArray: boolean;
  /** Up to the value, or the whole of a header. */
  readonly head: string;
  readonly value: string;
  /** Any comment after it, and the line's end. */
  readonly tail: string;
  /** Every comment in it, that of the tail last. */
  readonly comments: readonly string[];
}

interface Token {
  readonly text: string;
  readonly start: number;
}

export function startsWith(path: readonly string[], prefix: readonly string[]): boolean {
  return prefix.every((key, index) => key === path[index]);
}

function keysOf(tokens: readonly Token[]): string[] {
  return tokens.filter(({ text }) => !["[", "]", "."].includes(text)).map(({ text }) => keyOfToken(text));
}

/** Keys of one character keep their letter case, since a legend tells `a` from `A`. */
function folded(keys: readonly string[]): string[] {
  return keys.map((key) => ([...key].length === 1 ? key : foldName(key)));
}

/** The tokens of each statement, ending with its line break. */
function* tokenRuns(text: string): Generator<Token[]> {
  let run: Token[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    run.push({ text: token, start: index });
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
    else if (token === "\n" && depth === 0) {
      yield run;
      run = [];
    }
  }
}

/** Splits valid TOML that ends with a line break. */
export function statementsOf(text: string): Statement[] {
  let table: string[] = [];
  let array: string[] | undefined;
  let start = 0;
  return Array.from(tokenRuns(text), (run) => {
    const words = run.filter((token) => token.text !== "\n" && !token.text.startsWith("#"));
    const last = words.at(-1);
    const kind = last === undefined ? "remark" : words[0]?.text === "[" ? "header" : "pair";
    const equals = words.findIndex((token) => token.text === "=");
    if (kind === "header") {
      table = keysOf(words);
      if (array === undefined || !startsWith(table, array)) array = words[1]?.text === "[" ? table : undefined;
    }
    const valueEnd = last === undefined ? start : last.start + last.text.length;
    const valueStart = kind === "pair" ? (words[equals + 1]?.start ?? valueEnd) : valueEnd;
    const head = text.slice(start, valueStart);
    start = (run.at(-1)?.start ?? 0) + 1;
    const spelling = array ?? (kind === "pair" ? [...table, ...keysOf(words.slice(0, equals))] : table);
    return {
      kind,
      table: folded(table),
      path: folded(spelling),
      spelling,
      isInArray: array !== undefined,
      head,
      value: text.slice(valueStart, valueEnd),
      tail: text.slice(valueEnd, start),
      comments: run.map((token) => token.text).filter((token) => token.startsWith("#")),
    };
  });
}
