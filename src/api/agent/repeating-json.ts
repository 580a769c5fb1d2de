import { safeJson } from "../../core/safe-text.js";

/** Whether two lists or objects hold the same data. */
function isAlike(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) return false;
  if (Array.isArray(one)) {
    if (!Array.isArray(other) || one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++)
      if (one[index] !== other[index] && !isAlike(one[index], other[index])) return false;
    return true;
  }
  let keys = 0;
  for (const key in one) {
    const value = one[key as keyof object];
    const otherValue = other[key as keyof object];
    if (value !== otherValue && !isAlike(value, otherValue)) return false;
    keys++;
  }
  for (const _ in other) keys--;
  return keys === 0 && !Array.isArray(other);
}

/** One place in a line: a field, or an entry in a field's list. */
class Slot {
  private value: unknown;
  private text = "";
  private readonly entries: Slot[] = [];

  constructor(private readonly label: string) {}

  textOf(value: unknown): string {
    if (value === this.value) return this.text;
    if (!isAlike(value, this.value))
      this.text = this.label + (Array.isArray(value) ? this.listOf(value) : safeJson(value));
    this.value = value;
    return this.text;
  }

  private listOf(values: readonly unknown[]): string {
    const { entries } = this;
    while (entries.length < values.length) entries.push(new Slot(""));
    return `[${values.map((value, index) => entries[index]?.textOf(value)).join()}]`;
  }
}

/**
 * Writes objects as `safeJson` does, and reuses the text of each field, and of each entry in a list, that is as it was
 * last time. So no value may be undefined, or be changed in place.
 */
export class RepeatingJson {
  private readonly fields: Record<string, Slot> = {};

  of<Data extends object>(data: Data): string {
    let line = "";
    for (const key in data) {
      this.fields[key] ??= new Slot(`${safeJson(key)}:`);
      line += (line === "" ? "" : ",") + this.fields[key].textOf(data[key]);
    }
    return `{${line}}`;
  }
}
