import { safeJson } from "../../core/safe-text.js";

interface Field {
  readonly label: string;
  value: unknown;
  text: string;
}

/**
 * Writes objects as `safeJson` does, and reuses the text of each field whose value is the one that it had last time.
 * So no value may be undefined, or be changed in place.
 */
export class RepeatingJson {
  private readonly fields = new Map<string, Field>();

  of<Data extends object>(data: Data): string {
    let line = "";
    for (const key in data) line += (line === "" ? "" : ",") + this.fieldText(key, data[key]);
    return `{${line}}`;
  }

  private fieldText(key: string, value: unknown): string {
    let field = this.fields.get(key);
    if (field === undefined) {
      field = { label: `${safeJson(key)}:`, value: undefined, text: "" };
      this.fields.set(key, field);
    }
    if (field.value !== value) {
      field.value = value;
      field.text = field.label + (Array.isArray(value) && value.length === 0 ? "[]" : safeJson(value));
    }
    return field.text;
  }
}
