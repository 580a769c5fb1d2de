import { ITEMS } from "../../../../content/items.js";
import { RUNED_WANDS } from "../../../../content/runes.js";
import { foldName, type NameIndex } from "../../../../core/names.js";
import { propertyNames } from "../../../../engine/property.js";
import { allSpecies } from "../../../../formats/maps/all-species.js";
import { isTable } from "../../../../formats/toml/patch.js";
import type { App } from "../../../app/app.js";
import { COLOURS, INK } from "../../../palette.js";
import { keyOf } from "../../../terminal/events.js";
import { type Content, Dialog } from "../../../widgets/dialog.js";
import { MENU_HINTS } from "../../../widgets/dialogs.js";
import { Menu, type MenuItem } from "../../../widgets/menu.js";
import { type Field, type FormSlot, settle, shortened, showRows } from "./form.js";

export interface FormChoice extends Pick<MenuItem, "note" | "detail"> {
  readonly name: string;
}

export const monsterChoices = (): FormChoice[] =>
  allSpecies()
    .names.map((name) => allSpecies().get(name))
    .map(({ name, glyph, colour, level, ac, properties }) => ({
      name,
      note: [`level ${level}  AC ${`${ac}`.padStart(3)}  `, { text: glyph, fg: COLOURS[colour], bold: true }],
      detail: propertyNames(properties).join(", ") || "No resistances.",
    }));

export const ITEM_CHOICES: readonly FormChoice[] = [...ITEMS, ...RUNED_WANDS].map(({ name, itemClass, summary }) => ({
  name,
  note: itemClass,
  detail: summary,
}));

interface PickOptions {
  readonly title: string;
  readonly choices: readonly FormChoice[];
  readonly current?: unknown;
  readonly onPick: (name: string) => void;
  readonly onCancel?: () => void;
}

/** A list that typing narrows. An exact name comes first, so that "lich" need not mean "arch-lich". */
export function pick(app: App, { title, choices, current, onPick, onCancel }: PickOptions): void {
  const choose = (name: string) => {
    app.pop(dialog);
    onPick(name);
  };
  const all = choices.map(({ name, note, detail }) => ({ label: name, note, detail, run: () => choose(name) }));
  const selected = choices.findIndex(({ name }) => name === current);
  const menu = new Menu(all, selected);
  // The dialog keeps the size of the whole list as it narrows.
  const whole = new Menu(all);
  let typed = "";
  const content: Content = {
    width: whole.width,
    heightAt: (across) => whole.heightAt(across) + 2,
    draw(canvas) {
      canvas.text(0, 0, typed === "" ? { text: "Type to narrow the list.", ...INK.muted } : `Find: ${typed}_`);
      menu.draw(canvas.region(0, 2));
    },
    handle(event) {
      const key = keyOf(event) === "space" ? " " : keyOf(event);
      if (key.length !== 1 && key !== "backspace") return menu.handle(event);
      const wanted = key === "backspace" ? typed.slice(0, -1) : (typed + key).trimStart();
      const isExact = (label: string): number => Number(foldName(label) === foldName(wanted));
      const found = all.filter(({ label }) => foldName(label).includes(foldName(wanted)));
      if (found.length === 0) return true;
      typed = wanted;
      menu.setItems(
        found.sort((a, b) => isExact(b.label) - isExact(a.label)),
        0,
      );
      return true;
    },
  };
  const dialog = new Dialog(app, content, { title, hints: MENU_HINTS, onCancel, leastWidth: 40 });
  app.push(dialog);
}

export function choicesOf<T>(index: NameIndex<T>, detailOf?: (thing: T) => string): FormChoice[] {
  return index.names.map((name) => ({ name, detail: detailOf?.(index.get(name)) }));
}

/** Choosing `usual` leaves the key out. */
export function choiceField(key: string, label: string, choices: readonly FormChoice[], usual = "none"): Field {
  return {
    key,
    label,
    show: (value) => `${isTable(value) ? (value.name ?? "its own") : (value ?? usual)}`,
    edit: (slot) =>
      pick(slot.app, {
        title: label,
        choices: choices.some(({ name }) => name === usual) ? choices : [{ name: usual }, ...choices],
        current: slot.get(),
        onPick: (name) => settle(slot, name === usual ? undefined : name),
        onCancel: () => slot.back(),
      }),
  };
}

/** Any number of names. */
export function setField(key: string, label: string, choices: readonly FormChoice[]): Field {
  const edit = (slot: FormSlot, selected = 0): void => {
    const chosen = (slot.get() ?? []) as readonly string[];
    const items = choices.map(({ name, detail }, index) => ({
      label: `[${chosen.includes(name) ? "x" : " "}] ${name}`,
      detail,
      run() {
        slot.set(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
        edit(slot, index);
      },
    }));
    showRows(slot, items, selected);
  };
  return { key, label, show: (value) => shortened(((value ?? []) as readonly string[]).join(", ")) || "none", edit };
}
