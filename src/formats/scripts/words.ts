import type { Point } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import type { NameIndex } from "../../core/names.js";
import { quote } from "../../core/safe-text.js";
import { QUOTED, unquoted } from "../actions/quoting.js";

const WORD = new RegExp(`${QUOTED.source}|"[^"]*$|\\d+\\s*,\\s*\\d+|[<>=!]+|[^\\s<>=!]+`, "gsu");
/** Words that only make a line read well. */
const FILLERS = new Set(["is", "at"]);
const LONGEST_NAME = 5;

export type Comparison = (value: number) => boolean;

type Operator = (value: number, limit: number) => boolean;

const equals: Operator = (value, limit) => value === limit;

const OPERATORS = new Map<string, Operator>([
  ["=", equals],
  ["==", equals],
  ["!=", (value, limit) => value !== limit],
  ["not", (value, limit) => value !== limit],
  ["<", (value, limit) => value < limit],
  ["<=", (value, limit) => value <= limit],
  [">", (value, limit) => value > limit],
  [">=", (value, limit) => value >= limit],
]);

/** The words of an expectation, read from left to right. A method that finds nothing of its kind takes nothing. */
export class Words {
  private readonly left: RegExpExecArray[];

  constructor(private readonly line: string) {
    this.left = [...line.matchAll(WORD)].filter(([word]) => !FILLERS.has(word.toLowerCase()));
  }

  get isEmpty(): boolean {
    return this.left.length === 0;
  }

  peek(ahead = 0): string {
    return this.left[ahead]?.[0] ?? "";
  }

  /** Complains that the next word is not what is needed. */
  lack(what: string): never {
    throw new InputError(`${quote(this.line)} needs ${what}${this.isEmpty ? "" : `, not ${quote(this.peek())}`}`);
  }

  take(pattern: RegExp): string | undefined {
    return pattern.test(this.peek()) ? this.left.shift()?.[0] : undefined;
  }

  /** Takes "not", "no", "!=" or "=", and tells whether what follows is denied. */
  negation(): boolean {
    this.take(/^==?$/);
    return this.take(/^(not?|!=)$/i) !== undefined;
  }

  square(): Point | undefined {
    const [x, y] = this.take(/^\d+\s*,\s*\d+$/)?.split(",") ?? [];
    return x === undefined ? undefined : { x: Number(x), y: Number(y) };
  }

  /** "< 20", or "20" for "= 20". */
  comparison(): Comparison | undefined {
    const { operator, number } = this.relation(/^-?\d{1,9}$/, "a whole number") ?? {};
    return operator && ((value) => operator(value, Number(number)));
  }

  /** "> 0.9" or "= 96.7%". For `=` and `!=`, a value is first rounded to as many places as were typed. */
  roundedComparison(isChance: boolean): Comparison | undefined {
    const isOrder = /^[<>]/.test(this.peek());
    const { operator, number = "" } = this.relation(/^(\d{1,9}(\.\d{1,12})?|\.\d{1,12})%?$/, "a number") ?? {};
    const typed = Number.parseFloat(number);
    const scale = number.endsWith("%") ? 100 : 1;
    if (isChance && typed > scale)
      throw new InputError(`no chance is as high as ${number}${scale === 1 ? `; did you mean ${number}%?` : ""}`);
    const places = /\.(\d+)/.exec(number)?.[1]?.length ?? 0;
    // A bare 0 or 1 means never or always, and not whatever rounds to it.
    const isExact = isOrder || /^[01]$|^(0|100)%$/.test(number);
    return operator && ((value) => operator(Number((value * scale).toFixed(isExact ? 9 : places)), typed));
  }

  private relation(numeral: RegExp, what: string): { operator: Operator; number: string } | undefined {
    const operator = OPERATORS.get(this.peek().toLowerCase());
    if (operator !== undefined) {
      if (this.peek().toLowerCase() === "not" && !/^-?\d/.test(this.peek(1))) return undefined;
      this.left.shift();
    }
    const number = this.take(numeral);
    if (number === undefined) return operator === undefined ? undefined : this.lack(what);
    return { operator: operator ?? equals, number };
  }

  /** The longest name that comes next, in quotes or not. */
  findName<T>(index: NameIndex<T>): T | undefined {
    for (let count = Math.min(LONGEST_NAME, this.left.length); count > 0; count--) {
      const found = index.find(unquoted(this.joined(count)));
      if (found === undefined) continue;
      this.left.splice(0, count);
      return found;
    }
    return undefined;
  }

  /** As `findName`, but a name must come next. One that is misspelt is taken to run up to a number, a sign or a `sequel`. */
  name<T>(index: NameIndex<T>, what: string, sequel?: NameIndex<unknown>): T {
    const found = this.findName(index);
    if (found !== undefined) return found;
    const end = this.left.findIndex(([word]) => /^[-\d<>=!]/.test(word) || sequel?.find(word));
    const typed = this.joined(end === -1 ? this.left.length : end);
    return typed === "" ? this.lack(what) : index.get(unquoted(typed));
  }

  /** All the rest of the line. */
  text(): string {
    const [first] = this.left.splice(0);
    if (first === undefined) return "";
    const rest = this.line.slice(first.index);
    const text = unquoted(rest);
    if (text === rest && rest.startsWith('"')) throw new InputError(`${quote(rest)} should be one text in quotes`);
    return text;
  }

  private joined(count: number): string {
    return this.left
      .slice(0, count)
      .map(([word]) => word)
      .join(" ");
  }
}
