import { items } from "../../../../content/items.js";
import { isStackable } from "../../../../engine/items/item.js";
import { LETTERS } from "../../../../engine/items/pack.js";
import { Property } from "../../../../engine/property.js";
import { isTable, type TomlData, type TomlTable } from "../../../../formats/toml/patch.js";
import { ITEM_CHOICES, pick } from "./choices.js";
import { type Field, type FormSlot, flagField, numberField, settle, showForm, showRows } from "./form.js";

function itemTable(item: TomlData | undefined): TomlTable {
  return isTable(item) ? item : { item };
}

function itemFieldsOf(table: TomlTable): Field[] {
  const kind = items.get(`${table.item}`);
  return [
    ...(isStackable(kind) ? [numberField("count", "Count", "1")] : []),
    ...(kind.charges === null
      ? []
      : [numberField("charges", "Charges"), numberField("recharges", "Times recharged", "0")]),
    ...(kind.gear === null
      ? []
      : [flagField("worn", "Worn"), numberField("plus", "Plus", "0"), numberField("burns", "Burns", "0")]),
    ...((kind.gear?.properties ?? 0) & Property.Reflection ? [numberField("reflections", "Rays reflected", "0")] : []),
    numberField("blessing", "Blessing (below 0 is cursed)", "0"),
    flagField("blessing_known", "Blessing known", table.identified !== false),
    flagField("identified", "Identified", true),
    flagField("bagged", "In the bag"),
  ];
}

function detailsOf(table: TomlTable): string {
  return Object.entries(table)
    .filter(([key, value]) => key !== "item" && value !== undefined)
    .map(([key, value]) => (value === true ? key : value === false ? `not ${key}` : `${key} ${value}`))
    .join(", ");
}

function editItems(slot: FormSlot, selected = 0, problem?: string): void {
  const list = () => (slot.get() ?? []) as readonly TomlData[];
  const at = (index: number): FormSlot => ({ ...slot, back: (refusal) => editItems(slot, index, refusal) });
  const editItem = (index: number): void => {
    const get = () => itemTable(list()[index]);
    const remove = { label: "Remove it", run: () => settle(at(index), list().toSpliced(index, 1)) };
    const set = (item: TomlData = {}) => slot.set(list().with(index, item));
    showForm({ ...at(index), title: `${get().item}`, get, set }, itemFieldsOf, [remove]);
  };
  const add = (): void =>
    pick(slot.app, {
      title: "Add an item",
      choices: ITEM_CHOICES,
      onPick: (name) => settle(at(list().length), [...list(), name]),
      onCancel: () => editItems(slot, list().length),
    });
  const rows = list()
    .map(itemTable)
    .map((table, index) => ({
      label: `${LETTERS.charAt(index)} - ${table.item}`,
      note: detailsOf(table),
      run: () => editItem(index),
    }));
  showRows(slot, [...rows, { key: "+", label: "Add an item", run: add }], selected, problem);
}

export function itemsField(key: string, label: string, usual = "nothing"): Field {
  const show = (value: TomlData | undefined): string => {
    if (!Array.isArray(value)) return usual;
    return value.length === 1 ? `${itemTable(value[0]).item}` : `${value.length} items`;
  };
  return { key, label, show, edit: (slot) => editItems(slot) };
}
