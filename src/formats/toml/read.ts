import { parse, TomlError } from "smol-toml";
import { InputError, onBadInput } from "../../core/input-error.js";
import { foldName, type NameIndex, unknownName } from "../../core/names.js";
import { printable, quote } from "../../core/safe-text.js";
import { lineOfPath, type TomlPath } from "./lines.js";

interface Document {
  readonly text: string;
  readonly file: string | undefined;
  /** Data that came from no text has no lines. */
  readonly isData?: boolean;
  /** Set once the top of the file has been read. */
  topKeys?: readonly string[];
}

/** A value in a TOML file. Each way of reading it throws an `InputError` with its line if it is something else. */
export class TomlValue {
  constructor(
    private readonly document: Document,
    private readonly path: TomlPath,
    readonly raw: unknown,
  ) {}

  /** The line on which this value starts. */
  line(): number {
    return lineOfPath(this.document.text, this.path);
  }

  fail(reason: string): never {
    throw new InputError(reason, { file: this.document.file, line: this.document.isData ? undefined : this.line() });
  }

  text(longest = 1000): string {
    if (typeof this.raw !== "string") return this.mustBe("text in quotes");
    return this.raw.length <= longest ? this.raw : this.mustBe(`at most ${longest} characters long`);
  }

  whole(lowest: number, highest: number): number {
    const { raw } = this;
    const fits = typeof raw === "number" && Number.isInteger(raw) && raw >= lowest && raw <= highest;
    return fits ? raw : this.mustBe(`a whole number from ${lowest} to ${highest}`);
  }

  flag(): boolean {
    return typeof this.raw === "boolean" ? this.raw : this.mustBe("true or false");
  }

  name<T>(index: NameIndex<T>): T {
    return this.parsed((text) => index.get(text));
  }

  /** Reads text with another parser, and gives its errors this value's line. */
  parsed<T>(parseText: (text: string) => T): T {
    const text = this.text();
    return onBadInput(
      () => parseText(text),
      ({ reason }) => this.fail(reason),
    );
  }

  list(longest = 1000): TomlValue[] {
    if (!Array.isArray(this.raw)) return this.mustBe("a list in [ ]");
    if (this.raw.length > longest) return this.mustBe(`a list of at most ${longest}`);
    return this.raw.map((raw: unknown, index) => new TomlValue(this.document, [...this.path, index], raw));
  }

  /** A table's keys exactly as written. */
  entries(): [string, TomlValue][] {
    const { raw } = this;
    if (typeof raw !== "object" || raw === null || Array.isArray(raw) || raw instanceof Date) {
      return this.mustBe("a table");
    }
    return Object.entries(raw).map(([key, inner]) => [key, new TomlValue(this.document, [...this.path, key], inner)]);
  }

  /** A table that may hold only these keys, in any letter case. */
  table<Key extends string>(keys: readonly Key[]): Partial<Record<Key, TomlValue>> {
    if (this.path.length === 0) this.document.topKeys = keys;
    const fields: Partial<Record<Key, TomlValue>> = {};
    for (const [written, value] of this.entries()) {
      if (value.raw === undefined) continue;
      const key = keys.find((known) => known.toLowerCase() === foldName(written));
      if (key === undefined) return value.fail(this.strayKey(written, keys));
      if (fields[key] !== undefined) return value.fail(`${quote(key)} is given twice`);
      fields[key] = value;
    }
    return fields;
  }

  /** A key that is typed at the end of a file falls into the last table. */
  private strayKey(key: string, keys: readonly string[]): string {
    const isOfTop = this.document.topKeys?.includes(foldName(key));
    return isOfTop ? `${quote(key)} must come above the first [table]` : unknownName("key", key, keys);
  }

  private mustBe(expected: string): never {
    const key = this.path.findLast((part) => typeof part === "string") ?? "the file";
    return this.fail(
      `${typeof this.path.at(-1) === "number" ? "each entry of " : ""}${quote(key)} must be ${expected}`,
    );
  }
}

/** Text without a BOM, and with plain line ends. */
export function unixText(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Data that came from no file, to be read and checked as if it had. */
export function tomlValueOf(data: unknown): TomlValue {
  return new TomlValue({ text: "", file: undefined, isData: true }, [], data);
}

/** Why a value is commonly invalid. */
const SLIPS = [
  [/[“”‘’]/, '; use straight quotes, as in "this"'],
  [/=\s*(true|false)\s*(#|$)/i, "; true and false are written in lower case"],
  [/[=[,]\s*\p{L}/u, "; put text in quotes"],
] as const;

export function readToml(source: string, file: string | undefined): TomlValue {
  const text = unixText(source);
  try {
    return new TomlValue({ text, file }, [], parse(text, { maxDepth: 16 }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [cause = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    const line = text.split("\n", error.line).at(-1) ?? "";
    const slip = SLIPS.find(([pattern]) => pattern.test(line))?.[1] ?? "";
    const where = /[^\S \t]/.test(line)
      ? "; this line has a no-break or other special space"
      : `, in ${quote(line.trim())}${cause === "invalid value" ? slip : ""}`;
    throw new InputError(`not valid TOML: ${printable(cause)}${line === "" ? "" : where}`, { file, line: error.line });
  }
}
