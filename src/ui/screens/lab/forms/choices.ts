import { ITEMS } from "../../../../content/items.js";
import { foldName } from "../../../../core/names.js";
import { propertyNames } from "../../../../engine/property.js";
import { allSpecies } from "../../../../formats/maps/all-species.js";
import { isTable } from "../../../../formats/toml/patch.js";
import type { App } from "../../../app/app.js";
import { COLOURS, INK } from "../../../palette.js";
import { keyOf } from "../../../terminal/events.js";
import { plainText } from "../../../terminal/text.js";
import { type Content, Dialog } from "../../../widgets/dialog.js";
import { MENU_HINTS, showMenu } from "../../../widgets/dialogs.js";
import { Menu, type MenuItem } from "../../../widgets/menu.js";
import { CLOSE_HINTS, type Field, type FormSlot, settle, shortened } from "./form.js";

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

export const ITEM_CHOICES: readonly FormChoice[] = ITEMS.map(({ name, itemClass, summary }) => ({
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
  const all = choices.map(({ name, note, detail }) => ({
    label: name,
    note,
    detail,
    run() {
      app.pop(dialog);
      onPick(name);
    },
  }));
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
      const place = ({ label }: MenuItem): number => foldName(plainText(label)).indexOf(foldName(wanted));
      const isExact = ({ label }: MenuItem): number => Number(foldName(plainText(label)) === foldName(wanted));
      const found = all.filter((item) => place(item) >= 0).sort((a, b) => isExact(b) - isExact(a));
      if (found.length === 0) return true;
      typed = wanted;
      menu.setItems(found, 0);
      return true;
    },
  };
  const dialog = new Dialog(app, content, { title, hints: MENU_HINTS, onCancel, leastWidth: 40 });
  app.push(dialog);
}

export function namedChoices(names: readonly string[]): FormChoice[] {
  return names.map((name) => ({ name }));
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
    showMenu(slot.app, {
      title: label,
      items,
      selected,
      leastWidth: 50,
      hints: CLOSE_HINTS,
      onCancel: () => slot.back(),
    });
  };
  return { key, label, show: (value) => shortened(((value ?? []) as readonly string[]).join(", ")) || "none", edit };
}
