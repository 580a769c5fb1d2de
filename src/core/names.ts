import { closest, distance } from "fastest-levenshtein";
import { InputError } from "./input-error.js";
import { LONGEST_QUOTE, quote } from "./safe-text.js";

/** Letter case and spacing never matter in a name. */
export function foldName(name: string): string {
  return name.trim().replace(/\s+/g, " ").toLowerCase();
}

/** Says that `name` is not one of `choices`, and suggests the nearest. */
export function unknownName(what: string, name: string, choices: readonly string[]): string {
  const typed = foldName(name.slice(0, LONGEST_QUOTE));
  const nearest = choices.length === 0 ? "" : closest(typed, choices);
  const isNear = nearest !== "" && distance(typed, foldName(nearest)) <= Math.max(2, nearest.length / 2);
  const guess = isNear ? nearest : choices.find((choice) => typed.length > 2 && foldName(choice).includes(typed));
  if (guess !== undefined) return `unknown ${what} ${quote(name)}; did you mean "${guess}"?`;
  const list = choices.length > 0 && choices.length <= 16 ? `; choose from ${choices.join(", ")}` : "";
  return `unknown ${what} ${quote(name)}${list}`;
}

/** Things that people call by name, however they type it. */
export class NameIndex<T> {
  readonly names: readonly string[];
  private readonly byName: Map<string, T>;

  constructor(
    private readonly what: string,
    entries: readonly (readonly [string, T])[],
  ) {
    this.names = entries.map(([name]) => name);
    this.byName = new Map(entries.map(([name, value]) => [name.toLowerCase(), value]));
  }

  static of<T extends { readonly name: string }>(what: string, things: readonly T[]): NameIndex<T> {
    const entries = things.map((thing) => [thing.name, thing] as const);
    return new NameIndex(what, entries);
  }

  static ofWords<T extends string>(what: string, words: readonly T[]): NameIndex<T> {
    const entries = words.map((word) => [word, word] as const);
    return new NameIndex(what, entries);
  }

  find(name: string): T | undefined {
    return this.byName.get(name) ?? this.byName.get(foldName(name));
  }

  /** Throws an `InputError` that suggests the nearest name. */
  get(name: string): T {
    const found = this.find(name);
    if (found === undefined) throw new InputError(unknownName(this.what, name, this.names));
    return found;
  }
}
