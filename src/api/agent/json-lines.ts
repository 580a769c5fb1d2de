import { escapeUnprintable } from "../../core/safe-text.js";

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

const MOST_BYTES_PER_UNIT = 3;
const DELETE = "\x7f";
const OPEN = "{".charCodeAt(0);
const LINE_END = Uint8Array.from(Buffer.from("}\n"));

/** A field of the line, with the comma before it. */
class Field {
  private value: unknown;
  private room = Buffer.alloc(0);
  private bytes: Uint8Array = this.room;
  /** For a list: the entry that was last written in each place, and its text. */
  private readonly entries: unknown[] = [];
  private readonly texts: string[] = [];

  constructor(private readonly label: string) {}

  bytesOf(value: unknown): Uint8Array {
    if (value !== this.value && !isAlike(value, this.value))
      this.encode(this.label + (Array.isArray(value) ? this.listOf(value) : JSON.stringify(value)));
    this.value = value;
    return this.bytes;
  }

  private listOf(list: readonly unknown[]): string {
    const { entries, texts } = this;
    for (let index = 0; index < list.length; index++) {
      const entry = list[index];
      if (entry !== entries[index] && !isAlike(entry, entries[index])) texts[index] = JSON.stringify(entry);
      entries[index] = entry;
    }
    return `[${(texts.length === list.length ? texts : texts.slice(0, list.length)).join()}]`;
  }

  private encode(text: string): void {
    if (this.room.length < MOST_BYTES_PER_UNIT * text.length)
      this.room = Buffer.alloc(MOST_BYTES_PER_UNIT * text.length);
    const length = this.room.write(text);
    // JSON that is all ASCII has only one character left to escape, and this is far quicker than looking for any.
    const isPrintable = length === text.length && !text.includes(DELETE);
    this.bytes = isPrintable ? new Uint8Array(this.room.buffer, 0, length) : Buffer.from(escapeUnprintable(text));
  }
}

/**
 * Gathers lines as `safeJson` would write them. It reuses the text of each field, and of each entry in a list, that is
 * as it was last time. So a line must have a field, and no value may be undefined, or be changed in place.
 */
export class JsonLines {
  /** In bytes. */
  length = 0;
  private bytes = Buffer.alloc(0);
  private readonly fields: Record<string, Field> = {};

  add<Data extends object>(data: Data): void {
    const start = this.length;
    for (const key in data) {
      this.fields[key] ??= new Field(`,${JSON.stringify(key)}:`);
      this.append(this.fields[key].bytesOf(data[key]));
    }
    this.bytes[start] = OPEN;
    this.append(LINE_END);
  }

  /** Hands over the lines so far, which hold only until the next is added. */
  take(): Buffer {
    const lines = this.bytes.subarray(0, this.length);
    this.length = 0;
    return lines;
  }

  private append(part: Uint8Array): void {
    const end = this.length + part.length;
    if (end > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * end);
    this.bytes.set(part, this.length);
    this.length = end;
  }
}
