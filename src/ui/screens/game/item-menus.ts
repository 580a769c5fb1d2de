import { LETTERS } from "../../../engine/items/pack.js";
import type { SeenItem } from "../../../engine/view.js";
import { describeItem } from "../../../text/describe/item.js";
import { itemName, withoutArticle } from "../../../text/names.js";
import type { App } from "../../app/app.js";
import { Dialog, type DialogOptions } from "../../widgets/dialog.js";
import { type Refill, showMenu } from "../../widgets/dialogs.js";
import { Menu, type MenuItem } from "../../widgets/menu.js";

/** Wide enough that an item's description takes only a few lines. */
const LEAST_WIDTH = 60;

/** A menu row for an item, with its description below. An item that is not carried gets a letter by its `index`. */
export function itemRow(item: SeenItem, run: () => void, index?: number): MenuItem {
  return {
    key: index === undefined ? item.letter : LETTERS[index],
    label: `${withoutArticle(itemName(item))}${item.worn ? " (in use)" : item.bagged ? " (in bag)" : ""}`,
    detail: describeItem(item).join(" "),
    run,
  };
}

/** A menu whose rows have descriptions. */
export function showItems(app: App, items: readonly MenuItem[], options: DialogOptions): Refill {
  return showMenu(app, { ...options, items, leastWidth: LEAST_WIDTH });
}

/** A menu in which any number of rows can be ticked. */
export function showChecklist(
  app: App,
  title: string,
  rows: readonly MenuItem[],
  onDone: (keys: string[]) => void,
): void {
  const ticked = new Set<string>();
  const items = (): MenuItem[] =>
    rows.map(({ key = "", label, ...row }) => ({
      ...row,
      key,
      label: [ticked.has(key) ? "[x] " : "[ ] ", label].flat(),
      run: () => {
        if (!ticked.delete(key)) ticked.add(key);
        menu.setItems(items());
      },
    }));
  const menu = new Menu(items(), 0, "space");

  const hints = [
    ["space", "tick"],
    ["enter", "done"],
    ["escape", "cancel"],
  ] as const;
  const enter = () => {
    if (ticked.size > 0) onDone([...ticked]);
  };
  app.push(new Dialog(app, menu, { title, hints, keys: { enter }, leastWidth: LEAST_WIDTH }));
}
