import { onBadInput } from "../../../../core/input-error.js";
import type { TomlData, TomlTable } from "../../../../formats/toml/patch.js";
import { capitalised } from "../../../../text/names.js";
import type { App } from "../../../app/app.js";
import { INK } from "../../../palette.js";
import { askText, showMenu } from "../../../widgets/dialogs.js";
import type { MenuItem } from "../../../widgets/menu.js";

/** A value that is being edited. `set` throws an `InputError` to refuse, and `back` returns to the form it is in. */
export interface FormSlot {
  readonly app: App;
  readonly title: string;
  get(): TomlData | undefined;
  set(value: TomlData | undefined): void;
  back(problem?: string): void;
}

/** One key of the map format, and how to edit it. */
export interface Field {
  readonly key: string;
  readonly label: string;
  show(value: TomlData | undefined): string;
  edit(slot: FormSlot): void;
}

const DETAIL_WIDTH = 50;

/** Sets a value and returns to its form, with the reason if it was refused. */
export function settle(slot: FormSlot, value: TomlData | undefined): void {
  slot.back(
    onBadInput(
      () => void slot.set(value),
      ({ reason }) => reason,
    ),
  );
}

/** A menu that comes back after each change. `problem` is why the last, to the selected row, was refused. */
export function showRows(slot: FormSlot, rows: readonly MenuItem[], selected: number, problem?: string): void {
  const detail = { text: `${capitalised(problem ?? "")}.`, ...INK.danger };
  const items = rows.map((row, index) => (problem && index === selected ? { ...row, detail } : row));
  const leastWidth = rows.some((row) => row.detail) ? DETAIL_WIDTH : 0;
  const hints = [
    ["enter", "change"],
    ["escape", "done"],
  ] as const;
  showMenu(slot.app, { title: slot.title, items, selected, leastWidth, hints, onCancel: () => slot.back() });
}

function tableIn(slot: FormSlot): TomlTable {
  return (slot.get() ?? {}) as TomlTable;
}

/** A menu of a table's fields. Each change takes effect at once, and the menu comes back. */
export function showForm(
  slot: FormSlot,
  fieldsOf: (table: TomlTable) => readonly Field[],
  extras: readonly MenuItem[] = [],
  selected = 0,
  problem?: string,
): void {
  const table = tableIn(slot);
  const items = fieldsOf(table).map((field, index) => ({
    label: field.label,
    note: field.show(table[field.key]),

    run: () =>
      field.edit({
        app: slot.app,
        title: field.label,
        get: () => tableIn(slot)[field.key],
        set: (value) => slot.set({ ...tableIn(slot), [field.key]: value }),
        back: (refusal) => showForm(slot, fieldsOf, extras, index, refusal),
      }),
  }));
  showRows(slot, [...items, ...extras], selected, problem);
}

export const shortened = (text: string): string => text.replace(/^(.{40}).+/, "$1…");

function typedField(key: string, label: string, usual: string, parse: (text: string) => TomlData): Field {
  return {
    key,
    label,
    show: (value) => (value === undefined ? usual : shortened(`${value}`)),
    edit: (slot) =>
      askText(slot.app, {
        title: label,
        prompt: `${typeof slot.get() === "number" ? `It is ${slot.get()}. ` : ""}Leave it empty for ${usual}.`,
        initial: typeof slot.get() === "string" ? `${slot.get()}` : "",
        limit: 1000,
        onCancel: () => slot.back(),
        onSubmit(text) {
          slot.set(text.trim() === "" ? undefined : parse(text));
          slot.back();
        },
      }),
  };
}

export function numberField(key: string, label: string, usual = "the usual"): Field {
  return typedField(key, label, usual, Number);
}

export function textField(key: string, label: string): Field {
  return typedField(key, label, "none", (text) => text);
}

export function numbersField(key: string, label: string): Field {
  return typedField(key, label, "none", (text) =>
    text
      .trim()
      .split(/[\s,]+/)
      .map(Number),
  );
}

export function flagField(key: string, label: string, usual = false): Field {
  return {
    key,
    label,
    show: (value) => ((value ?? usual) ? "yes" : "no"),
    edit: (slot) => settle(slot, !(slot.get() ?? usual)),
  };
}

export function tableField(key: string, label: string, fields: readonly Field[]): Field {
  return {
    key,
    label,
    show: (value) => Object.keys(value ?? {}).join(", ") || "none",
    edit: (slot) => showForm(slot, () => fields),
  };
}
